# for (; a != end; a++) sum += *a;
top:
	vaddss	(%rdi), %xmm0, %xmm0
	addq	$4, %rdi
	cmpq	%rdi, %rsi
	jne	top
