// Makes a sound louder or softer.
void apply_gain(float *restrict out, const float *in, float gain, long n) {
  for (long i = 0; i < n; i++)
    out[i] = in[i] * gain;
}

// How loud it is. n is a multiple of 4.
float energy(const float *in, long n) {
  float sum = 0;
  for (long i = 0; i < n; i++)
    sum += in[i] * in[i];
  return sum;
}

// Its highest sample.
int peak(const short *in, long n) {
  int most = 0;
  for (long i = 0; i < n; i++)
    if (in[i] > most) most = in[i];
  return most;
}
