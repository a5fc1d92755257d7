	.intel_syntax noprefix
	.type	sum, @function
sum:
	.p2align 6
.L2:
	vaddss	xmm0, xmm0, [rdi]
	add	rdi, 4
	cmp	rdi, rsi
	jne	.L2
	ret
