/* Ordinary loops, for `mcasim calibrate` to check its model on. lists.py compiles them in several ways. */
#include <math.h>
#include <stdint.h>
#define EACH for (long i = 0; i < n; i++)
#define R restrict

void axpy(float *R y, const float *x, float a, long n) { EACH y[i] += a * x[i]; }
double dot(const double *a, const double *b, long n) { double s = 0; EACH s += a[i] * b[i]; return s; }
void stencil(double *R y, const double *x, long n) { EACH y[i] = 0.25 * (x[i] + x[i + 2]) + 0.5 * x[i + 1]; }
void horner(float *R y, const float *x, long n) {
  EACH { float v = x[i]; y[i] = (((0.1f * v + 0.3f) * v - 0.7f) * v + 1.1f) * v + 2; }
}
void normalise(float *R x, float *R y, long n) {
  EACH { float k = 1 / sqrtf(x[i] * x[i] + y[i] * y[i]); x[i] *= k; y[i] *= k; }
}
void complex_product(float *R c, const float *a, const float *b, long n) {
  EACH {
    c[2 * i] = a[2 * i] * b[2 * i] - a[2 * i + 1] * b[2 * i + 1];
    c[2 * i + 1] = a[2 * i] * b[2 * i + 1] + a[2 * i + 1] * b[2 * i];
  }
}
float low_pass(float *R y, const float *x, float k, long n) { float s = 0; EACH y[i] = s += k * (x[i] - s); return s; }
void to_samples(int16_t *R y, const float *x, long n) { EACH y[i] = (int16_t)(int)(x[i] * 32767); }
void from_bytes(float *R y, const uint8_t *x, long n) { EACH y[i] = x[i] * (1 / 255.f); }
void widen(double *R y, const float *x, const int *k, long n) { EACH y[i] = (double)x[i] * k[i]; }
void grey(uint8_t *R y, const uint8_t *x, long n) {
  EACH y[i] = (77 * x[4 * i] + 150 * x[4 * i + 1] + 29 * x[4 * i + 2]) >> 8;
}
void blend(uint8_t *R y, const uint8_t *a, const uint8_t *b, uint8_t k, long n) {
  EACH y[i] = (a[i] * k + b[i] * (255 - k) + 128) >> 8;
}
int differences(const uint8_t *a, const uint8_t *b, long n) {
  int s = 0; EACH s += __builtin_abs(a[i] - b[i]); return s;
}
int correlate(const int16_t *a, const int16_t *b, long n) { int s = 0; EACH s += a[i] * b[i]; return s; }
void clamp(int *R y, const int *x, int low, int high, long n) {
  EACH { int v = x[i] < low ? low : x[i]; y[i] = v > high ? high : v; }
}
long largest(const long *x, long n) { long m = 0; EACH m = x[i] > m ? x[i] : m; return m; }
long count_equal(const int *x, int v, long n) { long s = 0; EACH s += x[i] == v; return s; }
void prefix_sum(int *R y, const int *x, long n) { int s = 0; EACH y[i] = s += x[i]; }
void by_seven(unsigned *R y, const unsigned *x, long n) { EACH y[i] = x[i] / 7 + x[i] % 10; }
void swap_bytes(uint32_t *R y, const uint32_t *x, long n) { EACH y[i] = __builtin_bswap32(x[i]) ^ 0x5a5a5a5a; }
void reverse(float *R y, const float *x, long n) { EACH y[i] = x[n - i]; }
uint64_t hash(const uint8_t *x, long n) { uint64_t h = 7; EACH h = (h ^ x[i]) * 0x100000001b3; return h; }
void scramble(uint64_t *R y, const uint64_t *x, long n) {
  EACH { uint64_t v = (x[i] ^ x[i] >> 30) * 0xbf58476d1ce4e5b9; y[i] = v ^ v >> 27; }
}
void shifts(uint32_t *y, uint32_t s, long n) { EACH { s ^= s << 13; s ^= s >> 17; y[i] = s ^= s << 5; } }
void rotations(uint32_t *R a, uint32_t *R b, long n) {
  EACH { uint32_t u = a[i] + b[i], v = b[i] ^ u; b[i] = v << 7 | v >> 25; a[i] = u; }
}
uint64_t scale_limbs(uint64_t *R y, const uint64_t *x, uint64_t k, long n) {
  uint64_t carry = 0;
  EACH { unsigned __int128 p = (unsigned __int128)x[i] * k + carry; y[i] = p; carry = p >> 64; }
  return carry;
}
uint32_t checksum(const uint8_t *x, long n) { uint32_t a = 1, b = 0; EACH b += a += x[i]; return a ^ b; }
void translate(uint8_t *R y, const uint8_t *x, const uint8_t *table, long n) { EACH y[i] = table[x[i]]; }
void move_bodies(float *R p, float *R v, float t, long n) { EACH { v[i] = 0.99f * v[i] - 9.8f * t; p[i] += v[i] * t; } }
void lower_case(char *R y, const char *x, long n) { EACH y[i] = x[i] + ((unsigned char)(x[i] - 'A') < 26) * 32; }
