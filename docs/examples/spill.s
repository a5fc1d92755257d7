# A running product that the compiler keeps on the stack.
        .intel_syntax noprefix
.Lloop:
        vmovaps xmm0, [rsp + 32]
        vmovaps xmm1, xmm2
        vmulps  xmm1, xmm1, [rdi]
        vmulps  xmm0, xmm0, xmm1
        vmovaps [rsp + 32], xmm0
        add     rdi, 16
        cmp     rdi, rsi
        jne     .Lloop
