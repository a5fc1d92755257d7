	.file	"kernels.c"
	.text
	.p2align 4
	.globl	dot
	.type	dot, @function
dot:
	testq	%rdx, %rdx
	jle	.L4
	xorl	%eax, %eax
	vxorps	%xmm0, %xmm0, %xmm0
	.p2align 4,,10
	.p2align 3
.L3:
	vmovss	(%rdi,%rax,4), %xmm1
	vfmadd231ss	(%rsi,%rax,4), %xmm1, %xmm0
	addq	$1, %rax
	cmpq	%rax, %rdx
	jne	.L3
	ret
	.p2align 4,,10
	.p2align 3
.L4:
	vxorps	%xmm0, %xmm0, %xmm0
	ret
	.size	dot, .-dot
	.p2align 4
	.globl	hash
	.type	hash, @function
hash:
	testq	%rsi, %rsi
	jle	.L10
	addq	%rdi, %rsi
	movl	$-2128831035, %eax
	.p2align 4,,10
	.p2align 3
.L9:
	movzbl	(%rdi), %edx
	addq	$1, %rdi
	xorl	%edx, %eax
	imull	$16777619, %eax, %eax
	cmpq	%rdi, %rsi
	jne	.L9
	ret
	.p2align 4,,10
	.p2align 3
.L10:
	movl	$-2128831035, %eax
	ret
	.size	hash, .-hash
	.p2align 4
	.globl	horner
	.type	horner, @function
horner:
	testq	%rsi, %rsi
	jle	.L15
	leaq	(%rdi,%rsi,8), %rax
	vxorpd	%xmm1, %xmm1, %xmm1
	.p2align 4,,10
	.p2align 3
.L14:
	vfmadd213sd	(%rdi), %xmm0, %xmm1
	addq	$8, %rdi
	cmpq	%rax, %rdi
	jne	.L14
	vmovsd	%xmm1, %xmm1, %xmm0
	ret
	.p2align 4,,10
	.p2align 3
.L15:
	vxorpd	%xmm1, %xmm1, %xmm1
	vmovsd	%xmm1, %xmm1, %xmm0
	ret
	.size	horner, .-horner
	.section	.note.GNU-stack,"",@progbits
