"""A few thousand lines of C for measuring how much of a compiler's output a model knows: kernels, for many types."""

# Each type, with the wider one that its sums take.
INTEGERS = {
    "signed char": "int",
    "unsigned char": "unsigned",
    "short": "int",
    "unsigned short": "unsigned",
    "int": "long",
    "unsigned": "unsigned long",
    "long": "__int128",
    "unsigned long": "unsigned __int128",
}
FLOATS = {"_Float16": "float", "float": "double", "double": "double"}
PARAMETERS = "T *restrict a, const T *b, const T *c, const int *at, T k, long n"
EACH = "for (long i = 0; i < n; i++) "
FOR_ALL = (
    EACH + "a[i] += k * b[i];",
    EACH + "s += (W)b[i] * c[i];",
    EACH + "s += b[i] > c[i] ? b[i] - c[i] : c[i] - b[i];",
    EACH + "k = b[i] > k ? b[i] : k; s = k;",
    EACH + "if (b[i] < k) { k = b[i]; s = i; }",
    EACH + "if (b[i] > 0) a[i] = c[i] - k;",
    EACH + "a[i] = b[i] / c[i];",
    EACH + "a[i] = b[at[i]];",
    EACH + "a[at[i]] = b[i];",
    EACH + "a[i] = b[n - i];",
    EACH + "a[i] = b[2 * i] - b[2 * i + 1];",
    EACH + "{ a[3 * i] = b[3 * i + 2]; a[3 * i + 1] = b[3 * i] * k; a[3 * i + 2] = c[i]; }",
    EACH + "{ a[4 * i] = b[i]; a[4 * i + 1] = c[i]; a[4 * i + 2] = -b[i]; a[4 * i + 3] = k; }",
    EACH + "{ a[2 * i] = b[2 * i] * c[2 * i] - b[2 * i + 1] * c[2 * i + 1]; a[2 * i + 1] = b[2 * i] * c[2 * i + 1]; }",
    EACH + "a[i] = (b[i - 1] + 2 * b[i] + b[i + 1]) / 4;",
    EACH + "a[i] = a[i - 1] + b[i];",
    EACH + "a[i] = b[i] < 3 ? 3 : b[i] > 100 ? 100 : b[i];",
    EACH + "a[i] = at[i] + i;",
    EACH + "a[i] = (float)b[i] * 0.3f + (double)c[i];",
    EACH + "((int *)a)[i] = b[i];",
    EACH + "s += b[i] == k || c[i] != 0;",
    EACH + "if (b[i] == k) return i;",
    EACH + "for (long j = 0; j < n; j++) for (long l = 0; l < n; l++) a[i * n + l] += b[i * n + j] * c[j * n + l];",
    EACH + "for (long j = i; j > 0 && a[j - 1] > a[j]; j--) { T t = a[j]; a[j] = a[j - 1]; a[j - 1] = t; }",
    "while (n > 1) { long half = n / 2; b += b[half] < k ? half : 0; n -= half; } s = *b;",
    EACH + "switch (at[i]) { case 0: s += k; break; case 1: s *= 3; break; case 2: s -= b[i]; break; default: s = 1; }",
    "T local[64]; extern void fill(void *); fill(local); " + EACH + "s += local[at[i] & 63];",
    "struct node { struct node *next; T value; } *p = (void *)a; for (; p; p = p->next) s += p->value;",
)
FOR_INTEGERS = (
    EACH + "a[i] = ((W)b[i] + c[i] + 1) >> 1;",
    EACH + "a[i] = (W)b[i] * c[i] >> 8 * sizeof(T);",
    EACH + "a[i] = b[i] << (c[i] & 7) ^ ~b[i] >> 3;",
    EACH + "a[i] = b[i] % 7 + c[i] % k;",
    EACH + "s += __builtin_popcountl(b[i]) + __builtin_clz(c[i]) + __builtin_ctzl(b[i]);",
    EACH + "a[i] = __builtin_bswap32(b[i]);",
    EACH + "{ s ^= b[i]; s = s * 1099511628211 + (s >> 29); }",
    EACH + "s |= __builtin_add_overflow(b[i], c[i], a + i);",
    EACH + "a[i] = (b[i] & k) | (c[i] & ~k);",
    EACH + "((int *)a)[b[i] & 255]++;",
    "struct { int low : 3; unsigned high : 9; } *p = (void *)a; " + EACH + "p[i].high = p[i].low + b[i];",
    EACH + "s += __atomic_fetch_add(a, b[i], __ATOMIC_ACQ_REL) + __atomic_load_n(c, __ATOMIC_ACQUIRE);",
)
FOR_FLOATS = (
    EACH + "a[i] = 1 / __builtin_sqrtf(b[i]);",
    EACH + "a[i] = __builtin_floor(b[i]) + __builtin_roundf(c[i]);",
    EACH + "a[i] = __builtin_copysignf(b[i], c[i]) - __builtin_fabs(k);",
    EACH + "a[i] = ((b[i] * 0.1 + 0.2) * b[i] - 0.7) * b[i] + 1;",
    EACH + "s = __builtin_fmin(s, b[i]);",
    EACH + "((long *)a)[i] = __builtin_lround(b[i]);",
)


def varied_c() -> str:
    kernels = [(*types, body) for types in INTEGERS.items() for body in FOR_ALL + FOR_INTEGERS]
    kernels += [(*types, body) for types in FLOATS.items() for body in FOR_ALL + FOR_FLOATS]
    return "".join(
        f"#define T {narrow}\n#define W {wide}\nW kernel{number}({PARAMETERS}) {{\n"
        f"    W s = 0;\n    {body}\n    return s;\n}}\n#undef T\n#undef W\n"
        for number, (narrow, wide, body) in enumerate(kernels)
    )
