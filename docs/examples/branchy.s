	.intel_syntax noprefix
	.type	mix, @function
mix:
	xor	eax, eax
.Lrow:
	xor	ecx, ecx
	.p2align 6
.Lcell:
	mov	r8d, [rdi + 4*rcx]
	test	r8d, r8d
	js	.Ldone
	test	r8b, 1
	jz	.Leven
	imul	eax, r8d
.Leven:
	add	eax, r8d
	inc	rcx
	cmp	rcx, rsi
	jb	.Lcell
	lea	rdi, [rdi + 4*rsi]
	dec	rdx
	jnz	.Lrow
.Ldone:
	ret
