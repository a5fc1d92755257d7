	.intel_syntax noprefix
	.type	sum, @function
sum:
	.p2align 6
.L7:
	vaddps	ymm2, ymm2, [rax]
	vaddps	ymm3, ymm3, [rax + 32]
	add	rax, 64
	cmp	rax, rdx
	jne	.L7
	ret
