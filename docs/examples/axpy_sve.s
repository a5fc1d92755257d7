// a[i] += k * b[i], for any vector length
axpy:
    ld1w    z1.s, p0/z, [x0, x3, lsl #2]
    ld1w    z2.s, p0/z, [x1, x3, lsl #2]
    fmla    z1.s, p0/m, z0.s, z2.s
    st1w    z1.s, p0, [x0, x3, lsl #2]
    incw    x3
    whilelo p0.s, x3, x2
    b.first axpy
