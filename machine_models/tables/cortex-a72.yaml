# Generated; do not edit. Corrections belong in the model that uses this table.
format: 1
generator: python -m machine_models.generator
sources:
  insn_bench: Measured by Hajime Suzuki (github.com/ocxtal/insn_bench_aarch64); ports from LLVM 22
  related: 'Not measured itself: the figures of the same operation with another width or addressing mode'
  llvm: 'Not measured: LLVM 22''s scheduling model'
timings:
- {uops: [V0/V1], slots: 1, latency: 3, source: related,
   forms: ['abs d, d', 'abs v.2s, v.2s', 'abs v.4h, v.4h', 'abs v.8b, v.8b', 'add d, d, d', 'add v.2s, v.2s, v.2s', 'add v.4h, v.4h, v.4h', 'add v.8b, v.8b, v.8b', 'addp v.2s, v.2s, v.2s', 'addp v.4h, v.4h, v.4h', 'addp v.8b, v.8b, v.8b', 'and v.8b, v.8b, v.8b', 'bic v.2s, i', 'bic v.4h, i', 'bic v.8b, v.8b, v.8b', 'cls v.2s, v.2s', 'cls v.4h, v.4h', 'cls v.8b, v.8b', 'clz v.2s, v.2s', 'clz v.4h, v.4h', 'clz v.8b, v.8b', 'cmeq d, d, d', 'cmeq d, d, i', 'cmeq v.2s, v.2s, i', 'cmeq v.2s, v.2s, v.2s', 'cmeq v.4h, v.4h, i', 'cmeq v.4h, v.4h, v.4h', 'cmeq v.8b, v.8b, i', 'cmeq v.8b, v.8b, v.8b', 'cmge d, d, d', 'cmge d, d, i', 'cmge v.2s, v.2s, i', 'cmge v.2s, v.2s, v.2s', 'cmge v.4h, v.4h, i', 'cmge v.4h, v.4h, v.4h', 'cmge v.8b, v.8b, i', 'cmge v.8b, v.8b, v.8b', 'cmgt d, d, d', 'cmgt d, d, i', 'cmgt v.2s, v.2s, i', 'cmgt v.2s, v.2s, v.2s', 'cmgt v.4h, v.4h, i', 'cmgt v.4h, v.4h, v.4h', 'cmgt v.8b, v.8b, i', 'cmgt v.8b, v.8b, v.8b', 'cmhi d, d, d', 'cmhi v.2s, v.2s, v.2s', 'cmhi v.4h, v.4h, v.4h', 'cmhi v.8b, v.8b, v.8b', 'cmhs d, d, d', 'cmhs v.2s, v.2s, v.2s', 'cmhs v.4h, v.4h, v.4h', 'cmhs v.8b, v.8b, v.8b', 'cmle d, d, i', 'cmle v.2s, v.2s, i', 'cmle v.4h, v.4h, i', 'cmle v.8b, v.8b, i', 'cmlt d, d, i', 'cmlt v.2s, v.2s, i', 'cmlt v.4h, v.4h, i', 'cmlt v.8b, v.8b, i', 'cmtst d, d, d', 'cmtst v.2s, v.2s, v.2s', 'cmtst v.4h, v.4h, v.4h', 'cmtst v.8b, v.8b, v.8b', 'cnt v.8b, v.8b', 'dup v.2s, v.s_lane', 'dup v.4h, v.h_lane', 'dup v.8b, v.b_lane', 'eor v.8b, v.8b, v.8b', 'ext v.8b, v.8b, v.8b, i', 'fabs v.2s, v.2s', 'facge v.2s, v.2s, v.2s', 'facgt v.2s, v.2s, v.2s', 'faddp v.2s, v.2s, v.2s', 'fcmeq v.2s, v.2s, i', 'fcmeq v.2s, v.2s, v.2s', 'fcmge v.2s, v.2s, i', 'fcmge v.2s, v.2s, v.2s', 'fcmgt v.2s, v.2s, i', 'fcmgt v.2s, v.2s, v.2s', 'fcmle v.2s, v.2s, i', 'fcmlt v.2s, v.2s, i', 'fmax v.2s, v.2s, v.2s', 'fmaxnm v.2s, v.2s, v.2s', 'fmaxnmp v.2s, v.2s, v.2s', 'fmaxp v.2s, v.2s, v.2s', 'fmin v.2s, v.2s, v.2s', 'fminnm v.2s, v.2s, v.2s', 'fminnmp v.2s, v.2s, v.2s', 'fminp v.2s, v.2s, v.2s', 'fneg v.2s, v.2s', 'mov v.8b, v.8b', 'movi d, i', 'movi v.2s, i', 'movi v.4h, i', 'movi v.8b, i', 'mvn v.8b, v.8b', 'mvni v.2s, i', 'mvni v.4h, i', 'neg d, d', 'neg v.2s, v.2s', 'neg v.4h, v.4h', 'neg v.8b, v.8b', 'orn v.8b, v.8b, v.8b', 'orr v.2s, i', 'orr v.4h, i', 'orr v.8b, v.8b, v.8b', 'rbit v.8b, v.8b', 'rev16 v.8b, v.8b', 'rev32 v.4h, v.4h', 'rev32 v.8b, v.8b', 'rev64 v.2s, v.2s', 'rev64 v.4h, v.4h', 'rev64 v.8b, v.8b', 'sabd v.2s, v.2s, v.2s', 'sabd v.4h, v.4h, v.4h', 'sabd v.8b, v.8b, v.8b', 'saddlp v.1d, v.2s', 'saddlp v.2s, v.4h', 'saddlp v.4h, v.8b', 'shadd v.2s, v.2s, v.2s', 'shadd v.4h, v.4h, v.4h', 'shadd v.8b, v.8b, v.8b', 'shl d, d, i', 'shl v.2s, v.2s, i', 'shl v.4h, v.4h, i', 'shl v.8b, v.8b, i', 'shsub v.2s, v.2s, v.2s', 'shsub v.4h, v.4h, v.4h', 'shsub v.8b, v.8b, v.8b', 'sli d, d, i', 'sli v.2s, v.2s, i', 'sli v.4h, v.4h, i', 'sli v.8b, v.8b, i', 'smax v.2s, v.2s, v.2s', 'smax v.4h, v.4h, v.4h', 'smax v.8b, v.8b, v.8b', 'smaxp v.2s, v.2s, v.2s', 'smaxp v.4h, v.4h, v.4h', 'smaxp v.8b, v.8b, v.8b', 'smin v.2s, v.2s, v.2s', 'smin v.4h, v.4h, v.4h', 'smin v.8b, v.8b, v.8b', 'sminp v.2s, v.2s, v.2s', 'sminp v.4h, v.4h, v.4h', 'sminp v.8b, v.8b, v.8b', 'sqabs b, b', 'sqabs d, d', 'sqabs h, h', 'sqabs s, s', 'sqabs v.2s, v.2s', 'sqabs v.4h, v.4h', 'sqabs v.8b, v.8b', 'sqadd b, b, b', 'sqadd d, d, d', 'sqadd h, h, h', 'sqadd s, s, s', 'sqadd v.2s, v.2s, v.2s', 'sqadd v.4h, v.4h, v.4h', 'sqadd v.8b, v.8b, v.8b', 'sqneg b, b', 'sqneg d, d', 'sqneg h, h', 'sqneg s, s', 'sqneg v.2s, v.2s', 'sqneg v.4h, v.4h', 'sqneg v.8b, v.8b', 'sqsub b, b, b', 'sqsub d, d, d', 'sqsub h, h, h', 'sqsub s, s, s', 'sqsub v.2s, v.2s, v.2s', 'sqsub v.4h, v.4h, v.4h', 'sqsub v.8b, v.8b, v.8b', 'srhadd v.2s, v.2s, v.2s', 'srhadd v.4h, v.4h, v.4h', 'srhadd v.8b, v.8b, v.8b', 'sri d, d, i', 'sri v.2s, v.2s, i', 'sri v.4h, v.4h, i', 'sri v.8b, v.8b, i', 'sshl d, d, d', 'sshl v.2s, v.2s, v.2s', 'sshl v.4h, v.4h, v.4h', 'sshl v.8b, v.8b, v.8b', 'sshr d, d, i', 'sshr v.2s, v.2s, i', 'sshr v.4h, v.4h, i', 'sshr v.8b, v.8b, i', 'sub d, d, d', 'sub v.2s, v.2s, v.2s', 'sub v.4h, v.4h, v.4h', 'sub v.8b, v.8b, v.8b', 'suqadd v.2s, v.2s', 'suqadd v.4h, v.4h', 'suqadd v.8b, v.8b', 'trn1 v.2s, v.2s, v.2s', 'trn1 v.4h, v.4h, v.4h', 'trn1 v.8b, v.8b, v.8b', 'trn2 v.2s, v.2s, v.2s', 'trn2 v.4h, v.4h, v.4h', 'trn2 v.8b, v.8b, v.8b', 'uabd v.2s, v.2s, v.2s', 'uabd v.4h, v.4h, v.4h', 'uabd v.8b, v.8b, v.8b', 'uaddlp v.1d, v.2s', 'uaddlp v.2s, v.4h', 'uaddlp v.4h, v.8b', 'uhadd v.2s, v.2s, v.2s', 'uhadd v.4h, v.4h, v.4h', 'uhadd v.8b, v.8b, v.8b', 'uhsub v.2s, v.2s, v.2s', 'uhsub v.4h, v.4h, v.4h', 'uhsub v.8b, v.8b, v.8b', 'umax v.2s, v.2s, v.2s', 'umax v.4h, v.4h, v.4h', 'umax v.8b, v.8b, v.8b', 'umaxp v.2s, v.2s, v.2s', 'umaxp v.4h, v.4h, v.4h', 'umaxp v.8b, v.8b, v.8b', 'umin v.2s, v.2s, v.2s', 'umin v.4h, v.4h, v.4h', 'umin v.8b, v.8b, v.8b', 'uminp v.2s, v.2s, v.2s', 'uminp v.4h, v.4h, v.4h', 'uminp v.8b, v.8b, v.8b', 'uqadd b, b, b', 'uqadd d, d, d', 'uqadd h, h, h', 'uqadd s, s, s', 'uqadd v.2s, v.2s, v.2s', 'uqadd v.4h, v.4h, v.4h', 'uqadd v.8b, v.8b, v.8b', 'uqsub b, b, b', 'uqsub d, d, d', 'uqsub h, h, h', 'uqsub s, s, s', 'uqsub v.2s, v.2s, v.2s', 'uqsub v.4h, v.4h, v.4h', 'uqsub v.8b, v.8b, v.8b', 'urhadd v.2s, v.2s, v.2s', 'urhadd v.4h, v.4h, v.4h', 'urhadd v.8b, v.8b, v.8b', 'ushl d, d, d', 'ushl v.2s, v.2s, v.2s', 'ushl v.4h, v.4h, v.4h', 'ushl v.8b, v.8b, v.8b', 'ushr d, d, i', 'ushr v.2s, v.2s, i', 'ushr v.4h, v.4h, i', 'ushr v.8b, v.8b, i', 'usqadd v.2s, v.2s', 'usqadd v.4h, v.4h', 'usqadd v.8b, v.8b', 'xtn2 v.16b, v.8h', 'xtn2 v.4s, v.2d', 'xtn2 v.8h, v.4s']}
- {uops: [V0], slots: 1, latency: 3, source: insn_bench,
   forms: ['abs v.16b, v.16b', 'abs v.2d, v.2d', 'abs v.4s, v.4s', 'abs v.8h, v.8h', 'cls v.16b, v.16b', 'cls v.4s, v.4s', 'cls v.8h, v.8h', 'clz v.16b, v.16b', 'clz v.4s, v.4s', 'clz v.8h, v.8h', 'cnt v.16b, v.16b', 'fcmp d, d', 'fcmp d, i', 'fcmp s, i', 'fcmp s, s', 'fcmpe d, d', 'fcmpe d, i', 'fcmpe s, i', 'fcmpe s, s', 'fcvt d, h', 'fcvt d, s', 'fcvt h, d', 'fcvt h, s', 'fcvt s, d', 'fcvt s, h', 'fcvtas d, d', 'fcvtas s, s', 'fcvtau d, d', 'fcvtau s, s', 'frecpe d, d', 'frecpe s, s', 'frecpx d, d', 'frecpx s, s', 'frinta d, d', 'frinta s, s', 'frinti d, d', 'frinti s, s', 'frintm d, d', 'frintm s, s', 'frintn d, d', 'frintn s, s', 'frintp d, d', 'frintp s, s', 'frintx d, d', 'frintx s, s', 'frintz d, d', 'frintz s, s', 'frsqrte d, d', 'frsqrte s, s', 'sabd v.16b, v.16b, v.16b', 'sabd v.4s, v.4s, v.4s', 'sabd v.8h, v.8h, v.8h', 'sabdl v.2d, v.2s, v.2s', 'sabdl v.4s, v.4h, v.4h', 'sabdl v.8h, v.8b, v.8b', 'sabdl2 v.2d, v.4s, v.4s', 'sabdl2 v.4s, v.8h, v.8h', 'sabdl2 v.8h, v.16b, v.16b', 'saddlp v.2d, v.4s', 'saddlp v.4s, v.8h', 'saddlp v.8h, v.16b', 'uabd v.16b, v.16b, v.16b', 'uabd v.4s, v.4s, v.4s', 'uabd v.8h, v.8h, v.8h', 'uabdl v.2d, v.2s, v.2s', 'uabdl v.4s, v.4h, v.4h', 'uabdl v.8h, v.8b, v.8b', 'uabdl2 v.2d, v.4s, v.4s', 'uabdl2 v.4s, v.8h, v.8h', 'uabdl2 v.8h, v.16b, v.16b']}
- {uops: [I0/I1], slots: 1, source: related,
   forms: ['adc w, w, w', 'adcs w, w, w', 'add w, w, i', 'add w, w, w', 'adds w, w, i', 'adds w, w, w', 'and w, w, i', 'and w, w, w', 'ands w, w, i', 'ands w, w, w', 'asr w, w, i', 'asr w, w, w', 'bic w, w, w', 'bics w, w, w', 'ccmn w, i, i, cond', 'ccmn w, w, i, cond', 'ccmp w, i, i, cond', 'ccmp w, w, i, cond', 'cinv w, w, cond', 'cls w, w', 'clz w, w', 'cmn w, i', 'cmn w, w', 'cmn x, i', 'cmn x, x', 'cmp w, i', 'cmp w, w', 'cmp x, i', 'cmp x, x', 'csetm w, cond', 'csinv w, w, w, cond', 'eon w, w, w', 'eor w, w, i', 'eor w, w, w', 'eor x, x, i', 'lsl w, w, i', 'lsl w, w, w', 'lsr w, w, i', 'lsr w, w, w', 'movk w, i', 'mvn w, w', 'neg w, w', 'negs w, w', 'ngc w, w', 'ngcs w, w', 'orn w, w, w', 'orr w, w, i', 'orr w, w, w', 'rbit w, w', 'rev w, w', 'ror w, w, i', 'ror w, w, w', 'sbc w, w, w', 'sbcs w, w, w', 'sbfiz w, w, i, i', 'sbfx w, w, i, i', 'sub w, w, i', 'sub w, w, w', 'subs w, w, i', 'subs w, w, w', 'sxtb w, w', 'sxth w, w', 'tst w, i', 'tst w, w', 'ubfiz w, w, i, i', 'ubfx w, w, i, i']}
- {uops: [I0/I1], slots: 1, source: insn_bench,
   forms: ['adc x, x, x', 'adcs x, x, x', 'add x, x, i', 'add x, x, x', 'adds x, x, i', 'adds x, x, x', 'adr x, i', 'adrp x, i', 'and x, x, i', 'and x, x, x', 'ands x, x, i', 'ands x, x, x', 'asr x, x, i', 'asr x, x, x', 'bic x, x, x', 'bics x, x, x', 'ccmn x, i, i, cond', 'ccmn x, x, i, cond', 'ccmp x, i, i, cond', 'ccmp x, x, i, cond', 'cinv x, x, cond', 'cls x, x', 'clz x, x', 'csetm x, cond', 'csinv x, x, x, cond', 'eon x, x, x', 'eor x, x, x', 'lsl x, x, i', 'lsl x, x, x', 'lsr x, x, i', 'lsr x, x, x', 'mov x, i', 'mov x, x', 'movk x, i', 'mvn x, x', 'neg x, x', 'negs x, x', 'ngc x, x', 'ngcs x, x', 'orn x, x, x', 'orr x, x, i', 'orr x, x, x', 'rbit x, x', 'rev x, x', 'ror x, x, x', 'sbc x, x, x', 'sbcs x, x, x', 'sbfiz x, x, i, i', 'sbfx x, x, i, i', 'sub x, x, i', 'sub x, x, x', 'subs x, x, i', 'subs x, x, x', 'sxtb x, w', 'sxth x, w', 'sxtw x, w', 'tst x, i', 'tst x, x', 'ubfiz x, x, i, i', 'ubfx x, x, i, i', 'uxtb w, w', 'uxth w, w']}
- {uops: ['V0/V1:1.375'], slots: 1, latency: 3, source: insn_bench,
   forms: ['add v.16b, v.16b, v.16b', 'add v.2d, v.2d, v.2d', 'add v.4s, v.4s, v.4s', 'add v.8h, v.8h, v.8h', 'addp v.16b, v.16b, v.16b', 'addp v.2d, v.2d, v.2d', 'addp v.4s, v.4s, v.4s', 'addp v.8h, v.8h, v.8h', 'and v.16b, v.16b, v.16b', 'bic v.16b, v.16b, v.16b', 'bic v.4s, i', 'bic v.8h, i', 'cmeq v.16b, v.16b, i', 'cmeq v.16b, v.16b, v.16b', 'cmeq v.2d, v.2d, i', 'cmeq v.2d, v.2d, v.2d', 'cmeq v.4s, v.4s, i', 'cmeq v.4s, v.4s, v.4s', 'cmeq v.8h, v.8h, i', 'cmeq v.8h, v.8h, v.8h', 'cmge v.16b, v.16b, i', 'cmge v.16b, v.16b, v.16b', 'cmge v.2d, v.2d, i', 'cmge v.2d, v.2d, v.2d', 'cmge v.4s, v.4s, i', 'cmge v.4s, v.4s, v.4s', 'cmge v.8h, v.8h, i', 'cmge v.8h, v.8h, v.8h', 'cmgt v.16b, v.16b, i', 'cmgt v.16b, v.16b, v.16b', 'cmgt v.2d, v.2d, i', 'cmgt v.2d, v.2d, v.2d', 'cmgt v.4s, v.4s, i', 'cmgt v.4s, v.4s, v.4s', 'cmgt v.8h, v.8h, i', 'cmgt v.8h, v.8h, v.8h', 'cmhi v.16b, v.16b, v.16b', 'cmhi v.2d, v.2d, v.2d', 'cmhi v.4s, v.4s, v.4s', 'cmhi v.8h, v.8h, v.8h', 'cmhs v.16b, v.16b, v.16b', 'cmhs v.2d, v.2d, v.2d', 'cmhs v.4s, v.4s, v.4s', 'cmhs v.8h, v.8h, v.8h', 'cmle v.16b, v.16b, i', 'cmle v.2d, v.2d, i', 'cmle v.4s, v.4s, i', 'cmle v.8h, v.8h, i', 'cmlt v.16b, v.16b, i', 'cmlt v.2d, v.2d, i', 'cmlt v.4s, v.4s, i', 'cmlt v.8h, v.8h, i', 'cmtst v.16b, v.16b, v.16b', 'cmtst v.2d, v.2d, v.2d', 'cmtst v.4s, v.4s, v.4s', 'cmtst v.8h, v.8h, v.8h', 'dup v.16b, v.b_lane', 'dup v.2d, v.d_lane', 'dup v.4s, v.s_lane', 'dup v.8h, v.h_lane', 'eor v.16b, v.16b, v.16b', 'ext v.16b, v.16b, v.16b, i', 'fabs v.2d, v.2d', 'fabs v.4s, v.4s', 'facge v.2d, v.2d, v.2d', 'facge v.4s, v.4s, v.4s', 'facgt v.2d, v.2d, v.2d', 'facgt v.4s, v.4s, v.4s', 'fcmeq v.2d, v.2d, i', 'fcmeq v.2d, v.2d, v.2d', 'fcmeq v.4s, v.4s, i', 'fcmeq v.4s, v.4s, v.4s', 'fcmge v.2d, v.2d, i', 'fcmge v.2d, v.2d, v.2d', 'fcmge v.4s, v.4s, i', 'fcmge v.4s, v.4s, v.4s', 'fcmgt v.2d, v.2d, i', 'fcmgt v.2d, v.2d, v.2d', 'fcmgt v.4s, v.4s, i', 'fcmgt v.4s, v.4s, v.4s', 'fcmle v.2d, v.2d, i', 'fcmle v.4s, v.4s, i', 'fcmlt v.2d, v.2d, i', 'fcmlt v.4s, v.4s, i', 'fmax v.2d, v.2d, v.2d', 'fmax v.4s, v.4s, v.4s', 'fmaxnm v.2d, v.2d, v.2d', 'fmaxnm v.4s, v.4s, v.4s', 'fmin v.2d, v.2d, v.2d', 'fmin v.4s, v.4s, v.4s', 'fminnm v.2d, v.2d, v.2d', 'fminnm v.4s, v.4s, v.4s', 'fneg v.2d, v.2d', 'fneg v.4s, v.4s', 'mov v.16b, v.16b', 'movi v.16b, i', 'movi v.4s, i', 'movi v.8h, i', 'mvn v.16b, v.16b', 'mvni v.4s, i', 'mvni v.8h, i', 'neg v.16b, v.16b', 'neg v.2d, v.2d', 'neg v.4s, v.4s', 'neg v.8h, v.8h', 'orn v.16b, v.16b, v.16b', 'orr v.16b, v.16b, v.16b', 'orr v.4s, i', 'orr v.8h, i', 'rbit v.16b, v.16b', 'rev16 v.16b, v.16b', 'rev32 v.16b, v.16b', 'rev32 v.8h, v.8h', 'rev64 v.16b, v.16b', 'rev64 v.4s, v.4s', 'rev64 v.8h, v.8h', 'saddl v.2d, v.2s, v.2s', 'saddl v.4s, v.4h, v.4h', 'saddl v.8h, v.8b, v.8b', 'saddl2 v.2d, v.4s, v.4s', 'saddl2 v.4s, v.8h, v.8h', 'saddl2 v.8h, v.16b, v.16b', 'saddw v.2d, v.2d, v.2s', 'saddw v.4s, v.4s, v.4h', 'saddw v.8h, v.8h, v.8b', 'saddw2 v.2d, v.2d, v.4s', 'saddw2 v.4s, v.4s, v.8h', 'saddw2 v.8h, v.8h, v.16b', 'shadd v.16b, v.16b, v.16b', 'shadd v.4s, v.4s, v.4s', 'shadd v.8h, v.8h, v.8h', 'shsub v.16b, v.16b, v.16b', 'shsub v.4s, v.4s, v.4s', 'shsub v.8h, v.8h, v.8h', 'smax v.16b, v.16b, v.16b', 'smax v.4s, v.4s, v.4s', 'smax v.8h, v.8h, v.8h', 'smaxp v.16b, v.16b, v.16b', 'smaxp v.4s, v.4s, v.4s', 'smaxp v.8h, v.8h, v.8h', 'smin v.16b, v.16b, v.16b', 'smin v.4s, v.4s, v.4s', 'smin v.8h, v.8h, v.8h', 'sminp v.16b, v.16b, v.16b', 'sminp v.4s, v.4s, v.4s', 'sminp v.8h, v.8h, v.8h', 'sqabs v.16b, v.16b', 'sqabs v.2d, v.2d', 'sqabs v.4s, v.4s', 'sqabs v.8h, v.8h', 'sqadd v.16b, v.16b, v.16b', 'sqadd v.2d, v.2d, v.2d', 'sqadd v.4s, v.4s, v.4s', 'sqadd v.8h, v.8h, v.8h', 'sqneg v.16b, v.16b', 'sqneg v.2d, v.2d', 'sqneg v.4s, v.4s', 'sqneg v.8h, v.8h', 'sqsub v.16b, v.16b, v.16b', 'sqsub v.2d, v.2d, v.2d', 'sqsub v.4s, v.4s, v.4s', 'sqsub v.8h, v.8h, v.8h', 'srhadd v.16b, v.16b, v.16b', 'srhadd v.4s, v.4s, v.4s', 'srhadd v.8h, v.8h, v.8h', 'ssubl v.2d, v.2s, v.2s', 'ssubl v.4s, v.4h, v.4h', 'ssubl v.8h, v.8b, v.8b', 'ssubl2 v.2d, v.4s, v.4s', 'ssubl2 v.4s, v.8h, v.8h', 'ssubl2 v.8h, v.16b, v.16b', 'ssubw v.2d, v.2d, v.2s', 'ssubw v.4s, v.4s, v.4h', 'ssubw v.8h, v.8h, v.8b', 'ssubw2 v.2d, v.2d, v.4s', 'ssubw2 v.4s, v.4s, v.8h', 'ssubw2 v.8h, v.8h, v.16b', 'sub v.16b, v.16b, v.16b', 'sub v.2d, v.2d, v.2d', 'sub v.4s, v.4s, v.4s', 'sub v.8h, v.8h, v.8h', 'suqadd v.16b, v.16b', 'suqadd v.2d, v.2d', 'suqadd v.4s, v.4s', 'suqadd v.8h, v.8h', 'trn1 v.16b, v.16b, v.16b', 'trn1 v.2d, v.2d, v.2d', 'trn1 v.4s, v.4s, v.4s', 'trn1 v.8h, v.8h, v.8h', 'trn2 v.16b, v.16b, v.16b', 'trn2 v.2d, v.2d, v.2d', 'trn2 v.4s, v.4s, v.4s', 'trn2 v.8h, v.8h, v.8h', 'uaddw v.2d, v.2d, v.2s', 'uaddw v.4s, v.4s, v.4h', 'uaddw v.8h, v.8h, v.8b', 'uaddw2 v.2d, v.2d, v.4s', 'uaddw2 v.4s, v.4s, v.8h', 'uaddw2 v.8h, v.8h, v.16b', 'uhadd v.16b, v.16b, v.16b', 'uhadd v.4s, v.4s, v.4s', 'uhadd v.8h, v.8h, v.8h', 'uhsub v.16b, v.16b, v.16b', 'uhsub v.4s, v.4s, v.4s', 'uhsub v.8h, v.8h, v.8h', 'umax v.16b, v.16b, v.16b', 'umax v.4s, v.4s, v.4s', 'umax v.8h, v.8h, v.8h', 'umaxp v.16b, v.16b, v.16b', 'umaxp v.4s, v.4s, v.4s', 'umaxp v.8h, v.8h, v.8h', 'umin v.16b, v.16b, v.16b', 'umin v.4s, v.4s, v.4s', 'umin v.8h, v.8h, v.8h', 'uminp v.16b, v.16b, v.16b', 'uminp v.4s, v.4s, v.4s', 'uminp v.8h, v.8h, v.8h', 'uqadd v.16b, v.16b, v.16b', 'uqadd v.2d, v.2d, v.2d', 'uqadd v.4s, v.4s, v.4s', 'uqadd v.8h, v.8h, v.8h', 'uqsub v.16b, v.16b, v.16b', 'uqsub v.2d, v.2d, v.2d', 'uqsub v.4s, v.4s, v.4s', 'uqsub v.8h, v.8h, v.8h', 'urhadd v.16b, v.16b, v.16b', 'urhadd v.4s, v.4s, v.4s', 'urhadd v.8h, v.8h, v.8h', 'usqadd v.16b, v.16b', 'usqadd v.2d, v.2d', 'usqadd v.4s, v.4s', 'usqadd v.8h, v.8h', 'usubl v.2d, v.2s, v.2s', 'usubl v.4s, v.4h, v.4h', 'usubl v.8h, v.8b, v.8b', 'usubl2 v.2d, v.4s, v.4s', 'usubl2 v.4s, v.8h, v.8h', 'usubl2 v.8h, v.16b, v.16b', 'usubw v.2d, v.2d, v.2s', 'usubw v.4s, v.4s, v.4h', 'usubw v.8h, v.8h, v.8b', 'usubw2 v.2d, v.2d, v.4s', 'usubw2 v.4s, v.4s, v.8h', 'usubw2 v.8h, v.8h, v.16b']}
- {uops: [M], slots: 1, latency: 2, source: related,
   forms: ['add w, w, w, asr i', 'add w, w, w, lsl 1-4', 'add w, w, w, lsl i', 'add w, w, w, lsr i', 'add w, w, w, sxtb', 'add w, w, w, sxtb i', 'add w, w, w, sxth', 'add w, w, w, sxth i', 'add w, w, w, sxtw', 'add w, w, w, sxtw i', 'add w, w, w, sxtx', 'add w, w, w, sxtx i', 'add w, w, w, uxtb', 'add w, w, w, uxtb i', 'add w, w, w, uxth', 'add w, w, w, uxth i', 'add w, w, w, uxtw', 'add w, w, w, uxtw i', 'add w, w, w, uxtx', 'add w, w, w, uxtx i', 'add x, x, w, sxtb', 'add x, x, w, sxtb i', 'add x, x, w, sxth', 'add x, x, w, sxth i', 'add x, x, w, sxtw', 'add x, x, w, sxtw i', 'add x, x, w, uxtb', 'add x, x, w, uxtb i', 'add x, x, w, uxth', 'add x, x, w, uxth i', 'add x, x, w, uxtw', 'add x, x, w, uxtw i', 'add x, x, x, sxtx', 'add x, x, x, sxtx i', 'add x, x, x, uxtx', 'add x, x, x, uxtx i', 'adds w, w, w, asr i', 'adds w, w, w, lsl 1-4', 'adds w, w, w, lsl i', 'adds w, w, w, lsr i', 'adds w, w, w, sxtb', 'adds w, w, w, sxtb i', 'adds w, w, w, sxth', 'adds w, w, w, sxth i', 'adds w, w, w, sxtw', 'adds w, w, w, sxtw i', 'adds w, w, w, sxtx', 'adds w, w, w, sxtx i', 'adds w, w, w, uxtb', 'adds w, w, w, uxtb i', 'adds w, w, w, uxth', 'adds w, w, w, uxth i', 'adds w, w, w, uxtw', 'adds w, w, w, uxtw i', 'adds w, w, w, uxtx', 'adds w, w, w, uxtx i', 'adds x, x, w, sxtb', 'adds x, x, w, sxtb i', 'adds x, x, w, sxth', 'adds x, x, w, sxth i', 'adds x, x, w, sxtw', 'adds x, x, w, sxtw i', 'adds x, x, w, uxtb', 'adds x, x, w, uxtb i', 'adds x, x, w, uxth', 'adds x, x, w, uxth i', 'adds x, x, w, uxtw', 'adds x, x, w, uxtw i', 'adds x, x, x, asr i', 'adds x, x, x, sxtx', 'adds x, x, x, sxtx i', 'adds x, x, x, uxtx', 'adds x, x, x, uxtx i', 'and w, w, w, asr i', 'and w, w, w, lsl i', 'and w, w, w, lsr i', 'and w, w, w, ror i', 'ands w, w, w, asr i', 'ands w, w, w, lsl i', 'ands w, w, w, lsr i', 'ands w, w, w, ror i', 'bfc w, i, i', 'bfi w, w, i, i', 'bfxil w, w, i, i', 'bic w, w, w, asr i', 'bic w, w, w, lsl i', 'bic w, w, w, lsr i', 'bic w, w, w, ror i', 'bic x, x, x, asr i', 'bic x, x, x, lsr i', 'bic x, x, x, ror i', 'bics w, w, w, asr i', 'bics w, w, w, lsl i', 'bics w, w, w, lsr i', 'bics w, w, w, ror i', 'bics x, x, x, asr i', 'bics x, x, x, lsr i', 'bics x, x, x, ror i', 'cmn w, w, asr i', 'cmn w, w, lsl 1-4', 'cmn w, w, lsl i', 'cmn w, w, lsr i', 'cmn w, w, sxtb', 'cmn w, w, sxtb i', 'cmn w, w, sxth', 'cmn w, w, sxth i', 'cmn w, w, sxtw', 'cmn w, w, sxtw i', 'cmn w, w, sxtx', 'cmn w, w, sxtx i', 'cmn w, w, uxtb', 'cmn w, w, uxtb i', 'cmn w, w, uxth', 'cmn w, w, uxth i', 'cmn w, w, uxtw', 'cmn w, w, uxtw i', 'cmn w, w, uxtx', 'cmn w, w, uxtx i', 'cmn x, w, sxtb', 'cmn x, w, sxtb i', 'cmn x, w, sxth', 'cmn x, w, sxth i', 'cmn x, w, sxtw', 'cmn x, w, sxtw i', 'cmn x, w, uxtb', 'cmn x, w, uxtb i', 'cmn x, w, uxth', 'cmn x, w, uxth i', 'cmn x, w, uxtw', 'cmn x, w, uxtw i', 'cmn x, x, asr i', 'cmn x, x, lsl 1-4', 'cmn x, x, lsl i', 'cmn x, x, lsr i', 'cmn x, x, sxtx', 'cmn x, x, sxtx i', 'cmn x, x, uxtx', 'cmn x, x, uxtx i', 'cmp w, w, asr i', 'cmp w, w, lsl 1-4', 'cmp w, w, lsl i', 'cmp w, w, lsr i', 'cmp w, w, sxtb', 'cmp w, w, sxtb i', 'cmp w, w, sxth', 'cmp w, w, sxth i', 'cmp w, w, sxtw', 'cmp w, w, sxtw i', 'cmp w, w, sxtx', 'cmp w, w, sxtx i', 'cmp w, w, uxtb', 'cmp w, w, uxtb i', 'cmp w, w, uxth', 'cmp w, w, uxth i', 'cmp w, w, uxtw', 'cmp w, w, uxtw i', 'cmp w, w, uxtx', 'cmp w, w, uxtx i', 'cmp x, w, sxtb', 'cmp x, w, sxtb i', 'cmp x, w, sxth', 'cmp x, w, sxth i', 'cmp x, w, sxtw', 'cmp x, w, sxtw i', 'cmp x, w, uxtb', 'cmp x, w, uxtb i', 'cmp x, w, uxth', 'cmp x, w, uxth i', 'cmp x, w, uxtw', 'cmp x, w, uxtw i', 'cmp x, x, asr i', 'cmp x, x, lsl 1-4', 'cmp x, x, lsl i', 'cmp x, x, lsr i', 'cmp x, x, sxtx', 'cmp x, x, sxtx i', 'cmp x, x, uxtx', 'cmp x, x, uxtx i', 'eon w, w, w, asr i', 'eon w, w, w, lsl i', 'eon w, w, w, lsr i', 'eon w, w, w, ror i', 'eon x, x, x, asr i', 'eon x, x, x, lsr i', 'eon x, x, x, ror i', 'eor w, w, w, asr i', 'eor w, w, w, lsl i', 'eor w, w, w, lsr i', 'eor w, w, w, ror i', 'eor x, x, x, asr i', 'eor x, x, x, lsr i', 'eor x, x, x, ror i', 'mvn w, w, asr i', 'mvn w, w, lsl i', 'mvn w, w, lsr i', 'mvn w, w, ror i', 'mvn x, x, asr i', 'mvn x, x, lsr i', 'mvn x, x, ror i', 'neg w, w, asr i', 'neg w, w, lsl 1-4', 'neg w, w, lsl i', 'neg w, w, lsr i', 'neg x, x, asr i', 'neg x, x, lsl i', 'neg x, x, lsr i', 'negs w, w, asr i', 'negs w, w, lsl 1-4', 'negs w, w, lsl i', 'negs w, w, lsr i', 'negs x, x, asr i', 'negs x, x, lsl i', 'negs x, x, lsr i', 'orn w, w, w, asr i', 'orn w, w, w, lsl i', 'orn w, w, w, lsr i', 'orn w, w, w, ror i', 'orn x, x, x, asr i', 'orn x, x, x, lsr i', 'orn x, x, x, ror i', 'orr w, w, w, asr i', 'orr w, w, w, lsl i', 'orr w, w, w, lsr i', 'orr w, w, w, ror i', 'orr x, x, x, asr i', 'orr x, x, x, lsr i', 'orr x, x, x, ror i', 'sub w, w, w, asr i', 'sub w, w, w, lsl 1-4', 'sub w, w, w, lsl i', 'sub w, w, w, lsr i', 'sub w, w, w, sxtb', 'sub w, w, w, sxtb i', 'sub w, w, w, sxth', 'sub w, w, w, sxth i', 'sub w, w, w, sxtw', 'sub w, w, w, sxtw i', 'sub w, w, w, sxtx', 'sub w, w, w, sxtx i', 'sub w, w, w, uxtb', 'sub w, w, w, uxtb i', 'sub w, w, w, uxth', 'sub w, w, w, uxth i', 'sub w, w, w, uxtw', 'sub w, w, w, uxtw i', 'sub w, w, w, uxtx', 'sub w, w, w, uxtx i', 'sub x, x, w, sxtb', 'sub x, x, w, sxtb i', 'sub x, x, w, sxth', 'sub x, x, w, sxth i', 'sub x, x, w, sxtw', 'sub x, x, w, sxtw i', 'sub x, x, w, uxtb', 'sub x, x, w, uxtb i', 'sub x, x, w, uxth', 'sub x, x, w, uxth i', 'sub x, x, w, uxtw', 'sub x, x, w, uxtw i', 'sub x, x, x, asr i', 'sub x, x, x, lsl i', 'sub x, x, x, lsr i', 'sub x, x, x, sxtx', 'sub x, x, x, sxtx i', 'sub x, x, x, uxtx', 'sub x, x, x, uxtx i', 'subs w, w, w, asr i', 'subs w, w, w, lsl 1-4', 'subs w, w, w, lsl i', 'subs w, w, w, lsr i', 'subs w, w, w, sxtb', 'subs w, w, w, sxtb i', 'subs w, w, w, sxth', 'subs w, w, w, sxth i', 'subs w, w, w, sxtw', 'subs w, w, w, sxtw i', 'subs w, w, w, sxtx', 'subs w, w, w, sxtx i', 'subs w, w, w, uxtb', 'subs w, w, w, uxtb i', 'subs w, w, w, uxth', 'subs w, w, w, uxth i', 'subs w, w, w, uxtw', 'subs w, w, w, uxtw i', 'subs w, w, w, uxtx', 'subs w, w, w, uxtx i', 'subs x, x, w, sxtb', 'subs x, x, w, sxtb i', 'subs x, x, w, sxth', 'subs x, x, w, sxth i', 'subs x, x, w, sxtw', 'subs x, x, w, sxtw i', 'subs x, x, w, uxtb', 'subs x, x, w, uxtb i', 'subs x, x, w, uxth', 'subs x, x, w, uxth i', 'subs x, x, w, uxtw', 'subs x, x, w, uxtw i', 'subs x, x, x, asr i', 'subs x, x, x, lsl i', 'subs x, x, x, lsr i', 'subs x, x, x, sxtx', 'subs x, x, x, sxtx i', 'subs x, x, x, uxtx', 'subs x, x, x, uxtx i', 'tst w, w, asr i', 'tst w, w, lsl i', 'tst w, w, lsr i', 'tst w, w, ror i', 'tst x, x, asr i', 'tst x, x, lsr i', 'tst x, x, ror i']}
- {uops: [M], slots: 1, latency: 2, source: insn_bench,
   forms: ['add x, x, x, asr i', 'add x, x, x, lsl 1-4', 'add x, x, x, lsl i', 'add x, x, x, lsr i', 'adds x, x, x, lsl 1-4', 'adds x, x, x, lsl i', 'adds x, x, x, lsr i', 'and x, x, x, asr i', 'and x, x, x, lsl i', 'and x, x, x, lsr i', 'and x, x, x, ror i', 'ands x, x, x, asr i', 'ands x, x, x, lsl i', 'ands x, x, x, lsr i', 'ands x, x, x, ror i', 'bfc x, i, i', 'bfi x, x, i, i', 'bfxil x, x, i, i', 'bic x, x, x, lsl i', 'bics x, x, x, lsl i', 'eon x, x, x, lsl i', 'eor x, x, x, lsl i', 'mvn x, x, lsl i', 'neg x, x, lsl 1-4', 'negs x, x, lsl 1-4', 'orn x, x, x, lsl i', 'orr x, x, x, lsl i', 'sub x, x, x, lsl 1-4', 'subs x, x, x, lsl 1-4', 'tst x, x, lsl i']}
- {uops: [V0/V1], slots: 1, latency: 3, source: insn_bench,
   forms: ['addhn v.2s, v.2d, v.2d', 'addhn v.4h, v.4s, v.4s', 'addhn v.8b, v.8h, v.8h', 'addhn2 v.16b, v.8h, v.8h', 'addhn2 v.4s, v.2d, v.2d', 'addhn2 v.8h, v.4s, v.4s', 'fabs d, d', 'fabs s, s', 'facge d, d, d', 'facge s, s, s', 'facgt d, d, d', 'facgt s, s, s', 'faddp s, v.2s', 'fccmp d, d, i, cond', 'fccmp s, s, i, cond', 'fccmpe d, d, i, cond', 'fccmpe s, s, i, cond', 'fcmeq d, d, d', 'fcmeq d, d, i', 'fcmeq s, s, i', 'fcmeq s, s, s', 'fcmge d, d, d', 'fcmge d, d, i', 'fcmge s, s, i', 'fcmge s, s, s', 'fcmgt d, d, d', 'fcmgt d, d, i', 'fcmgt s, s, i', 'fcmgt s, s, s', 'fcmle d, d, i', 'fcmle s, s, i', 'fcmlt d, d, i', 'fcmlt s, s, i', 'fcsel d, d, d, cond', 'fcsel s, s, s, cond', 'fmax d, d, d', 'fmax s, s, s', 'fmaxnm d, d, d', 'fmaxnm s, s, s', 'fmaxnmp s, v.2s', 'fmaxp s, v.2s', 'fmin d, d, d', 'fmin s, s, s', 'fminnm d, d, d', 'fminnm s, s, s', 'fminnmp s, v.2s', 'fminp s, v.2s', 'fneg d, d', 'fneg s, s', 'raddhn v.2s, v.2d, v.2d', 'raddhn v.4h, v.4s, v.4s', 'raddhn v.8b, v.8h, v.8h', 'raddhn2 v.16b, v.8h, v.8h', 'raddhn2 v.4s, v.2d, v.2d', 'raddhn2 v.8h, v.4s, v.4s', 'rsubhn v.2s, v.2d, v.2d', 'rsubhn v.4h, v.4s, v.4s', 'rsubhn v.8b, v.8h, v.8h', 'rsubhn2 v.16b, v.8h, v.8h', 'rsubhn2 v.4s, v.2d, v.2d', 'rsubhn2 v.8h, v.4s, v.4s', 'subhn v.2s, v.2d, v.2d', 'subhn v.4h, v.4s, v.4s', 'subhn v.8b, v.8h, v.8h', 'subhn2 v.16b, v.8h, v.8h', 'subhn2 v.4s, v.2d, v.2d', 'subhn2 v.8h, v.4s, v.4s', 'suqadd b, b', 'suqadd d, d', 'suqadd h, h', 'suqadd s, s', 'usqadd b, b', 'usqadd d, d', 'usqadd h, h', 'usqadd s, s', 'xtn v.2s, v.2d', 'xtn v.4h, v.4s', 'xtn v.8b, v.8h']}
- {uops: ['V0/V1:1.375'], slots: 1, latency: 3, source: related,
   forms: ['addp d, v.2d', 'movi v.2d, i', 'uaddl v.2d, v.2s, v.2s', 'uaddl v.4s, v.4h, v.4h', 'uaddl v.8h, v.8b, v.8b', 'uaddl2 v.2d, v.4s, v.4s', 'uaddl2 v.4s, v.8h, v.8h', 'uaddl2 v.8h, v.16b, v.16b']}
- {uops: [2*V1], slots: 1, latency: 6, source: insn_bench,
   forms: ['addv b, v.16b', 'saddlv h, v.16b', 'smaxv b, v.16b', 'sminv b, v.16b', 'umaxv b, v.16b', 'uminv b, v.16b']}
- {uops: [V1], slots: 1, latency: 4, source: llvm,
   forms: ['addv b, v.8b', 'addv h, v.4h', 'saddlv h, v.8b', 'saddlv s, v.4h', 'sqrshl b, b, b', 'sqrshl d, d, d', 'sqrshl h, h, h', 'sqrshl s, s, s', 'sqrshl v.2s, v.2s, v.2s', 'sqrshl v.4h, v.4h, v.4h', 'sqrshl v.8b, v.8b, v.8b', 'sqshl b, b, b', 'sqshl b, b, i', 'sqshl d, d, d', 'sqshl d, d, i', 'sqshl h, h, h', 'sqshl h, h, i', 'sqshl s, s, i', 'sqshl s, s, s', 'sqshl v.2s, v.2s, i', 'sqshl v.2s, v.2s, v.2s', 'sqshl v.4h, v.4h, i', 'sqshl v.4h, v.4h, v.4h', 'sqshl v.8b, v.8b, i', 'sqshl v.8b, v.8b, v.8b', 'srshl d, d, d', 'srshl v.2s, v.2s, v.2s', 'srshl v.4h, v.4h, v.4h', 'srshl v.8b, v.8b, v.8b', 'uaddlv h, v.8b', 'uaddlv s, v.4h', 'uqrshl b, b, b', 'uqrshl d, d, d', 'uqrshl h, h, h', 'uqrshl s, s, s', 'uqrshl v.2s, v.2s, v.2s', 'uqrshl v.4h, v.4h, v.4h', 'uqrshl v.8b, v.8b, v.8b', 'uqshl b, b, b', 'uqshl b, b, i', 'uqshl d, d, d', 'uqshl d, d, i', 'uqshl h, h, h', 'uqshl h, h, i', 'uqshl s, s, i', 'uqshl s, s, s', 'uqshl v.2s, v.2s, i', 'uqshl v.2s, v.2s, v.2s', 'uqshl v.4h, v.4h, i', 'uqshl v.4h, v.4h, v.4h', 'uqshl v.8b, v.8b, i', 'uqshl v.8b, v.8b, v.8b', 'urshl d, d, d', 'urshl v.2s, v.2s, v.2s', 'urshl v.4h, v.4h, v.4h', 'urshl v.8b, v.8b, v.8b']}
- {uops: [V1, V0/V1], slots: 1, latency: 6, source: insn_bench,
   forms: ['addv h, v.8h', 'saddlv s, v.8h', 'smaxv h, v.8h', 'sminv h, v.8h', 'umaxv h, v.8h', 'uminv h, v.8h']}
- {uops: [V1, V0/V1], slots: 1, latency: 3, source: insn_bench,
   forms: ['addv s, v.4s', 'saddlv d, v.4s']}
- {uops: [V0], slots: 1, latency: 2, source: insn_bench,
   forms: ['aesd v.16b, v.16b', 'aese v.16b, v.16b', 'aesimc v.16b, v.16b', 'aesmc v.16b, v.16b', 'pmull v.1q, v.1d, v.1d', 'sha1h s, s', 'sha1su1 v.4s, v.4s', 'sha256su0 v.4s, v.4s']}
- {uops: [B], slots: 1, source: llvm,
   forms: [b i, b.cond i, br x, 'cbnz w, i', 'cbnz x, i', 'cbz w, i', 'cbz x, i', drps, eret, ret, ret x, 'tbnz w, i, i', 'tbnz x, i, i', 'tbz w, i, i', 'tbz x, i, i']}
- {uops: [2*V0/V1], slots: 1, latency: 3, source: insn_bench,
   forms: ['bif v.16b, v.16b, v.16b', 'bit v.16b, v.16b, v.16b', 'bsl v.16b, v.16b, v.16b', 'fcvtas v.2d, v.2d', 'fcvtau v.2d, v.2d', 'frecpe v.2d, v.2d', 'frinta v.2d, v.2d', 'frinti v.2d, v.2d', 'frintm v.2d, v.2d', 'frintn v.2d, v.2d', 'frintp v.2d, v.2d', 'frintx v.2d, v.2d', 'frintz v.2d, v.2d', 'frsqrte v.2d, v.2d']}
- {uops: [V0/V1], slots: 1, latency: 3, source: llvm,
   forms: ['bif v.8b, v.8b, v.8b', 'bit v.8b, v.8b, v.8b', 'bsl v.8b, v.8b, v.8b', 'fmov d, d', 'fmov d, i', 'fmov s, i', 'fmov s, s', 'fmov v.2d, i', 'fmov v.2s, i', 'fmov v.4s, i', 'tbl v.8b, 1v.16b, v.8b', 'tbx v.8b, 1v.16b, v.8b', 'uzp1 v.2s, v.2s, v.2s', 'uzp1 v.4h, v.4h, v.4h', 'uzp1 v.8b, v.8b, v.8b', 'uzp2 v.2s, v.2s, v.2s', 'uzp2 v.4h, v.4h, v.4h', 'uzp2 v.8b, v.8b, v.8b', 'zip1 v.2s, v.2s, v.2s', 'zip1 v.4h, v.4h, v.4h', 'zip1 v.8b, v.8b, v.8b', 'zip2 v.2s, v.2s, v.2s', 'zip2 v.4h, v.4h, v.4h', 'zip2 v.8b, v.8b, v.8b']}
- {uops: [B, I0/I1], slots: 1, source: llvm,
   forms: [bl i]}
- {uops: [B, I0/I1], slots: 1, latency: 2, source: llvm,
   forms: [blr x]}
- {slots: 1, source: llvm,
   forms: [brk i, bti, bti name, clrbhb, clrex, clrex i, csdb, dcps1 i, dcps2 i, dfb, dgh, dmb i, dmb name, dsb i, dsb name, esb, gcsb name, hint i, hlt i, hvc i, isb, isb i, 'msr fpcr, x', 'msr fpsr, x', 'msr name, i', 'msr name, x', 'msr tpidr_el0, x', 'msr tpidrro_el0, x', psb name, pssbb, sev, sevl, smstart, smstart name, smstop, smstop name, ssbb, svc i, 'sys i, name, name, i', 'sys i, name, name, i, x', tsb name, wfe, wfi, yield]}
- {uops: [I0/I1], slots: 1, source: llvm,
   forms: [chkfeat x, 'csel w, w, w, cond', 'csel x, x, x, cond', 'extr w, w, w, i', 'mov w, i', 'mov w, w', 'movn x, i', 'movz x, i', 'mrs x, fpcr', 'mrs x, fpsr', 'mrs x, name', 'mrs x, nzcv', 'mrs x, tpidr_el0', 'mrs x, tpidrro_el0', 'msr nzcv, x', 'rev16 w, w', 'rev16 x, x', 'rev32 x, x', 'sysl x, i, name, name, i']}
- {uops: ['I0/I1:2'], slots: 1, source: related,
   forms: ['cinc w, w, cond', 'cneg w, w, cond', 'cset w, cond', 'csinc w, w, w, cond', 'csneg w, w, w, cond']}
- {uops: ['I0/I1:2'], slots: 1, source: insn_bench,
   forms: ['cinc x, x, cond', 'cneg x, x, cond', 'cset x, cond', 'csinc x, x, x, cond', 'csneg x, x, x, cond']}
- {uops: [V0], slots: 1, latency: 3, domain: crc, source: llvm,
   forms: ['crc32b w, w, w', 'crc32cb w, w, w', 'crc32ch w, w, w', 'crc32cw w, w, w', 'crc32h w, w, w', 'crc32w w, w, w']}
- {uops: [V0], slots: 1, latency: 2, domain: crc, source: insn_bench,
   forms: ['crc32cx w, w, x', 'crc32x w, w, x']}
- {uops: [L, V0/V1], slots: 1, latency: 8, source: insn_bench,
   forms: ['dup v.16b, w', 'dup v.2d, x', 'dup v.4s, w', 'dup v.8h, w', 'scvtf d, x', 'scvtf d, x, i', 'scvtf s, x', 'scvtf s, x, i']}
- {uops: [L, V0/V1], slots: 1, latency: 8, source: related,
   forms: ['dup v.2s, w', 'dup v.4h, w', 'dup v.8b, w']}
- {uops: [M, I0/I1], slots: 1, source: insn_bench,
   forms: ['extr x, x, x, i', 'ror x, x, i']}
- {uops: [V0/V1], slots: 1, latency: 4, source: insn_bench,
   forms: ['fabd d, d, d', 'fabd s, s, s', 'fadd d, d, d', 'fadd s, s, s', 'fmulx d, d, d', 'fmulx s, s, s', 'fsub d, d, d', 'fsub s, s, s']}
- {uops: [2*V0/V1], slots: 1, latency: 4, source: insn_bench,
   forms: ['fabd v.2d, v.2d, v.2d', 'fabd v.4s, v.4s, v.4s', 'fadd v.2d, v.2d, v.2d', 'fadd v.4s, v.4s, v.4s', 'fmulx v.2d, v.2d, v.2d', 'fmulx v.4s, v.4s, v.4s', 'fsub v.2d, v.2d, v.2d', 'fsub v.4s, v.4s, v.4s']}
- {uops: [V0/V1], slots: 1, latency: 4, source: related,
   forms: ['fabd v.2s, v.2s, v.2s', 'fadd v.2s, v.2s, v.2s', 'fmulx d, d, v.d_lane', 'fmulx s, s, v.s_lane', 'fmulx v.2s, v.2s, v.2s', 'fmulx v.2s, v.2s, v.s_lane', 'fsub v.2s, v.2s, v.2s']}
- {uops: [V0/V1], slots: 2, latency: 3, source: insn_bench,
   forms: ['faddp d, v.2d', 'fmaxnmp d, v.2d', 'fmaxp d, v.2d', 'fminnmp d, v.2d', 'fminp d, v.2d']}
- {uops: [3*V0/V1], slots: 2, latency: 7, source: insn_bench,
   forms: ['faddp v.2d, v.2d, v.2d', 'faddp v.4s, v.4s, v.4s']}
- {uops: [V0], slots: 1, latency: 3, source: related,
   forms: ['fcvtas v.2s, v.2s', 'fcvtau v.2s, v.2s', 'fcvtms d, d', 'fcvtms s, s', 'fcvtms v.2s, v.2s', 'fcvtmu d, d', 'fcvtmu s, s', 'fcvtmu v.2s, v.2s', 'fcvtns d, d', 'fcvtns s, s', 'fcvtns v.2s, v.2s', 'fcvtnu d, d', 'fcvtnu s, s', 'fcvtnu v.2s, v.2s', 'fcvtps d, d', 'fcvtps s, s', 'fcvtps v.2s, v.2s', 'fcvtpu d, d', 'fcvtpu s, s', 'fcvtpu v.2s, v.2s', 'fcvtzs d, d', 'fcvtzs s, s', 'fcvtzs v.2s, v.2s', 'fcvtzs v.2s, v.2s, i', 'fcvtzu d, d', 'fcvtzu s, s', 'fcvtzu v.2s, v.2s', 'fcvtzu v.2s, v.2s, i', 'frecpe v.2s, v.2s', 'frinta v.2s, v.2s', 'frinti v.2s, v.2s', 'frintm v.2s, v.2s', 'frintn v.2s, v.2s', 'frintp v.2s, v.2s', 'frintx v.2s, v.2s', 'frintz v.2s, v.2s', 'frsqrte v.2s, v.2s', 'uaddlp v.2d, v.4s', 'uaddlp v.4s, v.8h', 'uaddlp v.8h, v.16b']}
- {uops: ['V0/V1:4'], slots: 1, latency: 3, source: insn_bench,
   forms: ['fcvtas v.4s, v.4s', 'fcvtau v.4s, v.4s', 'frecpe v.4s, v.4s', 'frinta v.4s, v.4s', 'frinti v.4s, v.4s', 'frintm v.4s, v.4s', 'frintn v.4s, v.4s', 'frintp v.4s, v.4s', 'frintx v.4s, v.4s', 'frintz v.4s, v.4s', 'frsqrte v.4s, v.4s', 'sli v.16b, v.16b, i', 'sli v.2d, v.2d, i', 'sli v.4s, v.4s, i', 'sli v.8h, v.8h, i', 'sri v.16b, v.16b, i', 'sri v.2d, v.2d, i', 'sri v.4s, v.4s, i', 'sri v.8h, v.8h, i', 'urecpe v.4s, v.4s', 'ursqrte v.4s, v.4s']}
- {uops: [L, V0/V1], slots: 1, latency: 13, source: insn_bench,
   forms: ['fcvtas w, d', 'fcvtas w, s', 'fcvtas x, d', 'fcvtas x, s', 'fcvtau w, d', 'fcvtau w, s', 'fcvtau x, d', 'fcvtau x, s']}
- {uops: [V0], slots: 2, latency: 3, source: insn_bench,
   forms: ['fcvtl v.2d, v.2s', 'fcvtl2 v.2d, v.4s', 'fcvtn v.2s, v.2d', 'fcvtn2 v.4s, v.2d', 'fcvtxn s, d', 'fcvtxn v.2s, v.2d', 'fcvtxn2 v.4s, v.2d']}
- {uops: ['V0/V1:4'], slots: 2, latency: 7, source: insn_bench,
   forms: ['fcvtl v.4s, v.4h', 'fcvtl2 v.4s, v.8h']}
- {uops: [2*V0/V1], slots: 1, latency: 3, source: related,
   forms: ['fcvtms v.2d, v.2d', 'fcvtms v.4s, v.4s', 'fcvtmu v.2d, v.2d', 'fcvtmu v.4s, v.4s', 'fcvtns v.2d, v.2d', 'fcvtns v.4s, v.4s', 'fcvtnu v.2d, v.2d', 'fcvtnu v.4s, v.4s', 'fcvtps v.2d, v.2d', 'fcvtps v.4s, v.4s', 'fcvtpu v.2d, v.2d', 'fcvtpu v.4s, v.4s', 'fcvtzs v.2d, v.2d', 'fcvtzs v.2d, v.2d, i', 'fcvtzs v.4s, v.4s', 'fcvtzs v.4s, v.4s, i', 'fcvtzu v.2d, v.2d', 'fcvtzu v.2d, v.2d, i', 'fcvtzu v.4s, v.4s', 'fcvtzu v.4s, v.4s, i']}
- {uops: [L, V0/V1], slots: 1, latency: 13, source: related,
   forms: ['fcvtms w, d', 'fcvtms w, s', 'fcvtms x, d', 'fcvtms x, s', 'fcvtmu w, d', 'fcvtmu w, s', 'fcvtmu x, d', 'fcvtmu x, s', 'fcvtns w, d', 'fcvtns w, s', 'fcvtns x, d', 'fcvtns x, s', 'fcvtnu w, d', 'fcvtnu w, s', 'fcvtnu x, d', 'fcvtnu x, s', 'fcvtps w, d', 'fcvtps w, s', 'fcvtps x, d', 'fcvtps x, s', 'fcvtpu w, d', 'fcvtpu w, s', 'fcvtpu x, d', 'fcvtpu x, s', 'fcvtzs d, d, i', 'fcvtzs s, s, i', 'fcvtzs w, d', 'fcvtzs w, d, i', 'fcvtzs w, s', 'fcvtzs w, s, i', 'fcvtzs x, d', 'fcvtzs x, d, i', 'fcvtzs x, s', 'fcvtzs x, s, i', 'fcvtzu d, d, i', 'fcvtzu s, s, i', 'fcvtzu w, d', 'fcvtzu w, d, i', 'fcvtzu w, s', 'fcvtzu w, s, i', 'fcvtzu x, d', 'fcvtzu x, d, i', 'fcvtzu x, s', 'fcvtzu x, s, i']}
- {uops: ['V0/V1:4'], slots: 2, latency: 6, source: insn_bench,
   forms: ['fcvtn v.4h, v.4s', 'fcvtn2 v.8h, v.4s']}
- {uops: ['V0+divider0:32'], slots: 1, latency: 32, source: llvm,
   forms: ['fdiv d, d, d']}
- {uops: ['V0+divider0:17'], slots: 1, latency: 17, source: llvm,
   forms: ['fdiv s, s, s', 'fdiv v.2s, v.2s, v.2s']}
- {uops: ['V0+divider0:64'], slots: 1, latency: 64, source: llvm,
   forms: ['fdiv v.2d, v.2d, v.2d']}
- {uops: ['V0+divider0:34'], slots: 1, latency: 34, source: llvm,
   forms: ['fdiv v.4s, v.4s, v.4s']}
- {uops: [V0/V1], slots: 1, latency: 7, late_reads: {'3': 4}, domain: float multiply, source: insn_bench,
   forms: ['fmadd d, d, d, d', 'fmadd s, s, s, s', 'fmsub d, d, d, d', 'fmsub s, s, s, s', 'fnmadd d, d, d, d', 'fnmadd s, s, s, s', 'fnmsub d, d, d, d', 'fnmsub s, s, s, s']}
- {uops: ['V0/V1:1.375'], slots: 2, latency: 3, source: insn_bench,
   forms: ['fmaxnmp v.2d, v.2d, v.2d', 'fmaxnmp v.4s, v.4s, v.4s', 'fmaxp v.2d, v.2d, v.2d', 'fmaxp v.4s, v.4s, v.4s', 'fminnmp v.2d, v.2d, v.2d', 'fminnmp v.4s, v.4s, v.4s', 'fminp v.2d, v.2d, v.2d', 'fminp v.4s, v.4s, v.4s', 'zip1 v.16b, v.16b, v.16b', 'zip1 v.2d, v.2d, v.2d', 'zip1 v.4s, v.4s, v.4s', 'zip1 v.8h, v.8h, v.8h', 'zip2 v.16b, v.16b, v.16b', 'zip2 v.2d, v.2d, v.2d', 'zip2 v.4s, v.4s, v.4s', 'zip2 v.8h, v.8h, v.8h']}
- {uops: [V0], slots: 2, latency: 6, source: insn_bench,
   forms: ['fmaxnmv s, v.4s', 'fmaxv s, v.4s', 'fminnmv s, v.4s', 'fminv s, v.4s']}
- {uops: [V0/V1], slots: 1, latency: 9, late_reads: {'0': 5}, domain: float multiply, source: llvm,
   forms: ['fmla d, d, v.d_lane', 'fmla s, s, v.s_lane', 'fmla v.2s, v.2s, v.2s', 'fmla v.2s, v.2s, v.s_lane', 'fmls d, d, v.d_lane', 'fmls s, s, v.s_lane', 'fmls v.2s, v.2s, v.2s', 'fmls v.2s, v.2s, v.s_lane']}
- {uops: ['V0/V1:2'], slots: 1, latency: 7, late_reads: {'0': 4}, domain: float multiply, source: insn_bench,
   forms: ['fmla v.2d, v.2d, v.2d', 'fmla v.4s, v.4s, v.4s', 'fmls v.2d, v.2d, v.2d', 'fmls v.4s, v.4s, v.4s']}
- {uops: ['V0/V1:2'], slots: 1, latency: 7, late_reads: {'0': 3}, domain: float multiply, source: insn_bench,
   forms: ['fmla v.2d, v.2d, v.d_lane', 'fmla v.4s, v.4s, v.s_lane', 'fmls v.2d, v.2d, v.d_lane', 'fmls v.4s, v.4s, v.s_lane']}
- {uops: [L], slots: 1, latency: 5, source: llvm,
   forms: ['fmov d, x', 'fmov s, w', 'fmov v.d_lane, x', 'fmov w, s', 'fmov x, d', 'fmov x, v.d_lane']}
- {uops: [V0/V1], slots: 1, latency: 4, domain: float multiply, source: insn_bench,
   forms: ['fmul d, d, d', 'fmul s, s, s', 'fnmul d, d, d', 'fnmul s, s, s']}
- {uops: [V0/V1], slots: 1, latency: 4, domain: float multiply, source: related,
   forms: ['fmul d, d, v.d_lane', 'fmul s, s, v.s_lane', 'fmul v.2s, v.2s, v.2s', 'fmul v.2s, v.2s, v.s_lane']}
- {uops: [2*V0/V1], slots: 1, latency: 4, domain: float multiply, source: insn_bench,
   forms: ['fmul v.2d, v.2d, v.2d', 'fmul v.4s, v.4s, v.4s']}
- {uops: [2*V0/V1], slots: 1, latency: 4, domain: float multiply, source: related,
   forms: ['fmul v.2d, v.2d, v.d_lane', 'fmul v.4s, v.4s, v.s_lane']}
- {uops: [2*V0/V1], slots: 1, latency: 4, source: related,
   forms: ['fmulx v.2d, v.2d, v.d_lane', 'fmulx v.4s, v.4s, v.s_lane']}
- {uops: [V0/V1], slots: 1, latency: 7, source: insn_bench,
   forms: ['frecps d, d, d', 'frecps s, s, s', 'frsqrts d, d, d', 'frsqrts s, s, s']}
- {uops: [2*V0/V1], slots: 1, latency: 7, source: insn_bench,
   forms: ['frecps v.2d, v.2d, v.2d', 'frecps v.4s, v.4s, v.4s', 'frsqrts v.2d, v.2d, v.2d', 'frsqrts v.4s, v.4s, v.4s']}
- {uops: [V0/V1], slots: 1, latency: 7, source: related,
   forms: ['frecps v.2s, v.2s, v.2s', 'frsqrts v.2s, v.2s, v.2s']}
- {uops: ['V0+divider0:32'], slots: 1, latency: 32, source: insn_bench,
   forms: ['fsqrt d, d']}
- {uops: ['V0+divider0:8'], slots: 1, latency: 17, source: insn_bench,
   forms: ['fsqrt s, s']}
- {uops: ['V0+divider0:50'], slots: 1, latency: 60, source: insn_bench,
   forms: ['fsqrt v.2d, v.2d']}
- {uops: ['V0+divider0:8'], slots: 1, latency: 17, source: related,
   forms: ['fsqrt v.2s, v.2s']}
- {uops: ['V0+divider0:34'], slots: 1, latency: 30, source: insn_bench,
   forms: ['fsqrt v.4s, v.4s']}
- {slots: 1, latency: 0, loads: 1, source: insn_bench,
   forms: ['ld1 1v.16b, m', 'ld1 1v.2d, m', 'ld1 1v.4s, m', 'ld1 1v.8h, m', 'ld1 1v.d_lane, m', 'ldp w, w, m', 'ldp x, x, m', 'ldr q, m', 'ldr x, m', 'ldrb w, m', 'ldrh w, m', 'ldrsb w, m', 'ldrsb x, m', 'ldrsh w, m', 'ldrsh x, m', 'ldrsw x, m', 'ldur q, m', 'ldur x, m', 'ldurb w, m', 'ldurh w, m', 'ldursb w, m', 'ldursb x, m', 'ldursh w, m', 'ldursh x, m', 'ldursw x, m']}
- {slots: 1, latency: 0, loads: 1, source: llvm,
   forms: ['ld1 1v.16b, m_post', 'ld1 1v.16b, m_post_x', 'ld1 1v.1d, m', 'ld1 1v.1d, m_post', 'ld1 1v.1d, m_post_x', 'ld1 1v.2d, m_post', 'ld1 1v.2d, m_post_x', 'ld1 1v.2s, m', 'ld1 1v.2s, m_post', 'ld1 1v.2s, m_post_x', 'ld1 1v.4h, m', 'ld1 1v.4h, m_post', 'ld1 1v.4h, m_post_x', 'ld1 1v.4s, m_post', 'ld1 1v.4s, m_post_x', 'ld1 1v.8b, m', 'ld1 1v.8b, m_post', 'ld1 1v.8b, m_post_x', 'ld1 1v.8h, m_post', 'ld1 1v.8h, m_post_x', 'ld1 1v.d_lane, m_post', 'ld1 1v.d_lane, m_post_x', 'ld1 2v.1d, m', 'ld1 2v.1d, m_post', 'ld1 2v.1d, m_post_x', 'ld1 2v.2s, m', 'ld1 2v.2s, m_post', 'ld1 2v.2s, m_post_x', 'ld1 2v.4h, m', 'ld1 2v.4h, m_post', 'ld1 2v.4h, m_post_x', 'ld1 2v.8b, m', 'ld1 2v.8b, m_post', 'ld1 2v.8b, m_post_x', 'ld1r 1v.1d, m', 'ld1r 1v.1d, m_post', 'ld1r 1v.1d, m_post_x', 'ld2r 2v.1d, m', 'ld2r 2v.1d, m_post', 'ld2r 2v.1d, m_post_x', 'ldar w, m', 'ldar x, m', 'ldarb w, m', 'ldarh w, m', 'ldaxp w, w, m', 'ldaxp x, x, m', 'ldaxr w, m', 'ldaxr x, m', 'ldaxrb w, m', 'ldaxrh w, m', 'ldnp d, d, m', 'ldnp s, s, m', 'ldnp w, w, m', 'ldp d, d, m', 'ldp s, s, m', 'ldr b, m', 'ldr b, m_post', 'ldr b, m_pre', 'ldr b, m_w', 'ldr b, m_x', 'ldr d, i', 'ldr d, m', 'ldr d, m_post', 'ldr d, m_pre', 'ldr d, m_w', 'ldr d, m_w_scaled', 'ldr d, m_x', 'ldr d, m_x_scaled', 'ldr h, m', 'ldr h, m_post', 'ldr h, m_pre', 'ldr q, i', 'ldr q, m_post', 'ldr q, m_pre', 'ldr s, i', 'ldr s, m', 'ldr s, m_post', 'ldr s, m_pre', 'ldr s, m_w', 'ldr s, m_w_scaled', 'ldr s, m_x', 'ldr s, m_x_scaled', 'ldr w, i', 'ldr w, m', 'ldr w, m_post', 'ldr w, m_pre', 'ldr x, i', 'ldr x, m_post', 'ldr x, m_pre', 'ldrb w, m_post', 'ldrb w, m_pre', 'ldrh w, m_post', 'ldrh w, m_pre', 'ldrsb w, m_post', 'ldrsb w, m_pre', 'ldrsb x, m_post', 'ldrsb x, m_pre', 'ldrsh w, m_post', 'ldrsh w, m_pre', 'ldrsh x, m_post', 'ldrsh x, m_pre', 'ldrsw x, i', 'ldrsw x, m_post', 'ldrsw x, m_pre', 'ldtr w, m', 'ldtr x, m', 'ldtrb w, m', 'ldtrh w, m', 'ldtrsb w, m', 'ldtrsb x, m', 'ldtrsh w, m', 'ldtrsh x, m', 'ldtrsw x, m', 'ldur b, m', 'ldur d, m', 'ldur h, m', 'ldur s, m', 'ldur w, m', 'ldxp w, w, m', 'ldxp x, x, m', 'ldxr w, m', 'ldxr x, m', 'ldxrb w, m', 'ldxrh w, m', 'prfm i, i', 'prfm i, m', 'prfm name, i', 'prfm name, m', 'prfm name, m_w', 'prfm name, m_w_scaled', 'prfm name, m_x', 'prfm name, m_x_scaled', 'prfum i, m', 'prfum name, m']}
- {uops: [V0], slots: 1, latency: 3, loads: 1, source: insn_bench,
   forms: ['ld1 1v.b_lane, m', 'ld1 1v.h_lane, m', 'ld1 1v.s_lane, m', 'ld1r 1v.16b, m', 'ld1r 1v.2d, m', 'ld1r 1v.4s, m', 'ld1r 1v.8h, m', 'ld2 2v.d_lane, m']}
- {uops: [V0/V1], slots: 2, latency: 3, loads: 1, source: llvm,
   forms: ['ld1 1v.b_lane, m_post', 'ld1 1v.b_lane, m_post_x', 'ld1 1v.h_lane, m_post', 'ld1 1v.h_lane, m_post_x', 'ld1 1v.s_lane, m_post', 'ld1 1v.s_lane, m_post_x', 'ld1r 1v.16b, m_post', 'ld1r 1v.16b, m_post_x', 'ld1r 1v.2d, m_post', 'ld1r 1v.2d, m_post_x', 'ld1r 1v.2s, m_post', 'ld1r 1v.2s, m_post_x', 'ld1r 1v.4h, m_post', 'ld1r 1v.4h, m_post_x', 'ld1r 1v.4s, m_post', 'ld1r 1v.4s, m_post_x', 'ld1r 1v.8b, m_post', 'ld1r 1v.8b, m_post_x', 'ld1r 1v.8h, m_post', 'ld1r 1v.8h, m_post_x', 'ld2 2v.2s, m_post', 'ld2 2v.2s, m_post_x', 'ld2 2v.4h, m_post', 'ld2 2v.4h, m_post_x', 'ld2 2v.8b, m_post', 'ld2 2v.8b, m_post_x', 'ld2 2v.d_lane, m_post', 'ld2 2v.d_lane, m_post_x', 'ld2r 2v.2s, m_post', 'ld2r 2v.2s, m_post_x', 'ld2r 2v.4h, m_post', 'ld2r 2v.4h, m_post_x', 'ld2r 2v.8b, m_post', 'ld2r 2v.8b, m_post_x']}
- {slots: 1, latency: 0, loads: 2, load_latency: 6, source: insn_bench,
   forms: ['ld1 2v.16b, m', 'ld1 2v.2d, m', 'ld1 2v.4s, m', 'ld1 2v.8h, m', 'ld2 2v.2d, m']}
- {slots: 2, latency: 0, loads: 2, load_latency: 6, source: llvm,
   forms: ['ld1 2v.16b, m_post', 'ld1 2v.16b, m_post_x', 'ld1 2v.2d, m_post', 'ld1 2v.2d, m_post_x', 'ld1 2v.4s, m_post', 'ld1 2v.4s, m_post_x', 'ld1 2v.8h, m_post', 'ld1 2v.8h, m_post_x', 'ld1 3v.1d, m_post', 'ld1 3v.1d, m_post_x', 'ld1 3v.2s, m_post', 'ld1 3v.2s, m_post_x', 'ld1 3v.4h, m_post', 'ld1 3v.4h, m_post_x', 'ld1 3v.8b, m_post', 'ld1 3v.8b, m_post_x', 'ld1 4v.1d, m_post', 'ld1 4v.1d, m_post_x', 'ld1 4v.2s, m_post', 'ld1 4v.2s, m_post_x', 'ld1 4v.4h, m_post', 'ld1 4v.4h, m_post_x', 'ld1 4v.8b, m_post', 'ld1 4v.8b, m_post_x', 'ld2 2v.2d, m_post', 'ld2 2v.2d, m_post_x', 'ld3r 3v.1d, m_post', 'ld3r 3v.1d, m_post_x', 'ld4r 4v.1d, m_post', 'ld4r 4v.1d, m_post_x', 'ldp q, q, m_post', 'ldp q, q, m_pre']}
- {slots: 2, latency: 0, loads: 3, load_latency: 7, source: insn_bench,
   forms: ['ld1 3v.16b, m', 'ld1 3v.2d, m', 'ld1 3v.4s, m', 'ld1 3v.8h, m']}
- {slots: 2, latency: 0, loads: 3, load_latency: 7, source: llvm,
   forms: ['ld1 3v.16b, m_post', 'ld1 3v.16b, m_post_x', 'ld1 3v.2d, m_post', 'ld1 3v.2d, m_post_x', 'ld1 3v.4s, m_post', 'ld1 3v.4s, m_post_x', 'ld1 3v.8h, m_post', 'ld1 3v.8h, m_post_x']}
- {slots: 1, latency: 0, loads: 2, load_latency: 6, source: llvm,
   forms: ['ld1 3v.1d, m', 'ld1 3v.2s, m', 'ld1 3v.4h, m', 'ld1 3v.8b, m', 'ld1 4v.1d, m', 'ld1 4v.2s, m', 'ld1 4v.4h, m', 'ld1 4v.8b, m', 'ld3r 3v.1d, m', 'ld4r 4v.1d, m']}
- {slots: 2, latency: 0, loads: 4, load_latency: 8, source: insn_bench,
   forms: ['ld1 4v.16b, m', 'ld1 4v.2d, m', 'ld1 4v.4s, m', 'ld1 4v.8h, m', 'ld3 3v.2d, m', 'ld4 4v.2d, m']}
- {slots: 3, latency: 0, loads: 4, load_latency: 8, source: llvm,
   forms: ['ld1 4v.16b, m_post', 'ld1 4v.16b, m_post_x', 'ld1 4v.2d, m_post', 'ld1 4v.2d, m_post_x', 'ld1 4v.4s, m_post', 'ld1 4v.4s, m_post_x', 'ld1 4v.8h, m_post', 'ld1 4v.8h, m_post_x', 'ld3 3v.2d, m_post', 'ld3 3v.2d, m_post_x', 'ld4 4v.2d, m_post', 'ld4 4v.2d, m_post_x']}
- {uops: [V0/V1], slots: 1, latency: 3, loads: 1, source: llvm,
   forms: ['ld1r 1v.2s, m', 'ld1r 1v.4h, m', 'ld1r 1v.8b, m', 'ld2 2v.2s, m', 'ld2 2v.4h, m', 'ld2 2v.8b, m', 'ld2r 2v.2s, m', 'ld2r 2v.4h, m', 'ld2r 2v.8b, m']}
- {uops: ['V0/V1:5'], slots: 2, latency: 4, loads: 2, source: insn_bench,
   forms: ['ld2 2v.16b, m', 'ld2 2v.4s, m', 'ld2 2v.8h, m']}
- {uops: [2*V0/V1], slots: 3, latency: 4, loads: 2, source: llvm,
   forms: ['ld2 2v.16b, m_post', 'ld2 2v.16b, m_post_x', 'ld2 2v.4s, m_post', 'ld2 2v.4s, m_post_x', 'ld2 2v.8h, m_post', 'ld2 2v.8h, m_post_x', 'ld3 3v.2s, m_post', 'ld3 3v.2s, m_post_x', 'ld3 3v.4h, m_post', 'ld3 3v.4h, m_post_x', 'ld3 3v.8b, m_post', 'ld3 3v.8b, m_post_x', 'ld4 4v.2s, m_post', 'ld4 4v.2s, m_post_x', 'ld4 4v.4h, m_post', 'ld4 4v.4h, m_post_x', 'ld4 4v.8b, m_post', 'ld4 4v.8b, m_post_x']}
- {uops: [2*V0/V1], slots: 2, latency: 3, loads: 1, source: insn_bench,
   forms: ['ld2 2v.b_lane, m', 'ld2 2v.h_lane, m']}
- {uops: [2*V0/V1], slots: 2, latency: 3, loads: 1, source: llvm,
   forms: ['ld2 2v.b_lane, m_post', 'ld2 2v.b_lane, m_post_x', 'ld2 2v.h_lane, m_post', 'ld2 2v.h_lane, m_post_x', 'ld2r 2v.16b, m_post', 'ld2r 2v.16b, m_post_x', 'ld2r 2v.2d, m_post', 'ld2r 2v.2d, m_post_x', 'ld2r 2v.4s, m_post', 'ld2r 2v.4s, m_post_x', 'ld2r 2v.8h, m_post', 'ld2r 2v.8h, m_post_x', 'ld3 3v.s_lane, m_post', 'ld3 3v.s_lane, m_post_x', 'ld3r 3v.2s, m', 'ld3r 3v.2s, m_post', 'ld3r 3v.2s, m_post_x', 'ld3r 3v.4h, m', 'ld3r 3v.4h, m_post', 'ld3r 3v.4h, m_post_x', 'ld3r 3v.8b, m', 'ld3r 3v.8b, m_post', 'ld3r 3v.8b, m_post_x', 'ld4 4v.s_lane, m_post', 'ld4 4v.s_lane, m_post_x', 'ld4r 4v.2s, m', 'ld4r 4v.2s, m_post', 'ld4r 4v.2s, m_post_x', 'ld4r 4v.4h, m', 'ld4r 4v.4h, m_post', 'ld4r 4v.4h, m_post_x', 'ld4r 4v.8b, m', 'ld4r 4v.8b, m_post', 'ld4r 4v.8b, m_post_x']}
- {slots: 1, loads: 1, source: insn_bench,
   forms: ['ld2 2v.s_lane, m']}
- {slots: 2, loads: 2, source: llvm,
   forms: ['ld2 2v.s_lane, m_post', 'ld2 2v.s_lane, m_post_x', 'ld3 3v.d_lane, m_post', 'ld3 3v.d_lane, m_post_x']}
- {uops: ['V0/V1:3.375'], slots: 2, latency: 3, loads: 1, source: insn_bench,
   forms: ['ld2r 2v.16b, m', 'ld2r 2v.4s, m', 'ld2r 2v.8h, m', 'ld3 3v.s_lane, m']}
- {uops: ['V0/V1:4'], slots: 2, latency: 3, loads: 1, source: insn_bench,
   forms: ['ld2r 2v.2d, m', 'ld4 4v.s_lane, m']}
- {uops: ['V0/V1:10'], slots: 4, latency: 5, loads: 3, source: insn_bench,
   forms: ['ld3 3v.16b, m', 'ld3 3v.4s, m', 'ld3 3v.8h, m']}
- {uops: [4*V0/V1], slots: 4, latency: 5, loads: 3, source: llvm,
   forms: ['ld3 3v.16b, m_post', 'ld3 3v.16b, m_post_x', 'ld3 3v.4s, m_post', 'ld3 3v.4s, m_post_x', 'ld3 3v.8h, m_post', 'ld3 3v.8h, m_post_x']}
- {uops: [2*V0/V1], slots: 2, latency: 4, loads: 2, source: llvm,
   forms: ['ld3 3v.2s, m', 'ld3 3v.4h, m', 'ld3 3v.8b, m', 'ld4 4v.2s, m', 'ld4 4v.4h, m', 'ld4 4v.8b, m']}
- {uops: [4*V0/V1], slots: 2, latency: 4, loads: 1, source: insn_bench,
   forms: ['ld3 3v.b_lane, m', 'ld3 3v.h_lane, m']}
- {uops: [3*V0/V1], slots: 3, latency: 4, loads: 1, source: llvm,
   forms: ['ld3 3v.b_lane, m_post', 'ld3 3v.b_lane, m_post_x', 'ld3 3v.h_lane, m_post', 'ld3 3v.h_lane, m_post_x', 'ld3r 3v.16b, m_post', 'ld3r 3v.16b, m_post_x', 'ld3r 3v.4s, m_post', 'ld3r 3v.4s, m_post_x', 'ld3r 3v.8h, m_post', 'ld3r 3v.8h, m_post_x']}
- {slots: 1, loads: 2, source: insn_bench,
   forms: ['ld3 3v.d_lane, m']}
- {uops: ['V0/V1:5'], slots: 2, latency: 4, loads: 1, source: insn_bench,
   forms: ['ld3r 3v.16b, m', 'ld3r 3v.4s, m', 'ld3r 3v.8h, m']}
- {uops: ['V0/V1:6'], slots: 3, latency: 4, loads: 2, source: insn_bench,
   forms: ['ld3r 3v.2d, m', 'ld4 4v.b_lane, m', 'ld4 4v.h_lane, m', 'ld4r 4v.16b, m', 'ld4r 4v.8h, m']}
- {uops: [3*V0/V1], slots: 3, latency: 4, loads: 2, source: llvm,
   forms: ['ld3r 3v.2d, m_post', 'ld3r 3v.2d, m_post_x', 'ld4 4v.b_lane, m_post', 'ld4 4v.b_lane, m_post_x', 'ld4 4v.d_lane, m_post', 'ld4 4v.d_lane, m_post_x', 'ld4 4v.h_lane, m_post', 'ld4 4v.h_lane, m_post_x', 'ld4r 4v.16b, m_post', 'ld4r 4v.16b, m_post_x', 'ld4r 4v.4s, m_post', 'ld4r 4v.4s, m_post_x', 'ld4r 4v.8h, m_post', 'ld4r 4v.8h, m_post_x']}
- {uops: ['V0/V1:12'], slots: 4, latency: 6, loads: 4, source: insn_bench,
   forms: ['ld4 4v.16b, m', 'ld4 4v.4s, m', 'ld4 4v.8h, m']}
- {uops: [4*V0/V1], slots: 5, latency: 6, loads: 4, source: llvm,
   forms: ['ld4 4v.16b, m_post', 'ld4 4v.16b, m_post_x', 'ld4 4v.4s, m_post', 'ld4 4v.4s, m_post_x', 'ld4 4v.8h, m_post', 'ld4 4v.8h, m_post_x']}
- {uops: [4*V0/V1], slots: 3, latency: 4, loads: 2, source: insn_bench,
   forms: ['ld4 4v.d_lane, m']}
- {uops: ['V0/V1:8'], slots: 3, latency: 4, loads: 2, source: insn_bench,
   forms: ['ld4r 4v.2d, m']}
- {uops: [4*V0/V1], slots: 4, latency: 4, loads: 2, source: llvm,
   forms: ['ld4r 4v.2d, m_post', 'ld4r 4v.2d, m_post_x']}
- {uops: ['V0/V1:7'], slots: 3, latency: 4, loads: 2, source: insn_bench,
   forms: ['ld4r 4v.4s, m']}
- {slots: 2, latency: 0, loads: 2, load_latency: 6, source: insn_bench,
   forms: ['ldnp q, q, m', 'ldp q, q, m']}
- {slots: 1, latency: 0, loads: 2, source: insn_bench,
   forms: ['ldnp x, x, m']}
- {slots: 2, latency: 0, loads: 1, source: llvm,
   forms: ['ldp d, d, m_post', 'ldp d, d, m_pre', 'ldp s, s, m_post', 'ldp s, s, m_pre', 'ldp w, w, m_post', 'ldp w, w, m_pre', 'ldp x, x, m_post', 'ldp x, x, m_pre']}
- {uops: [4*I0/I1], slots: 2, latency: 0, loads: 2, source: insn_bench,
   forms: ['ldpsw x, x, m']}
- {uops: [I0/I1], slots: 3, loads: 2, source: llvm,
   forms: ['ldpsw x, x, m_post', 'ldpsw x, x, m_pre']}
- {uops: [I0/I1], slots: 1, loads: 1, source: llvm,
   forms: ['ldr h, m_w', 'ldr h, m_w_scaled', 'ldr h, m_x', 'ldr h, m_x_scaled', 'ldr q, m_w', 'ldr q, m_w_scaled', 'ldr q, m_x', 'ldr q, m_x_scaled', 'ldrh w, m_w', 'ldrh w, m_w_scaled', 'ldrh w, m_x_scaled', 'ldrsh w, m_w', 'ldrsh w, m_w_scaled', 'ldrsh w, m_x_scaled', 'ldrsh x, m_w', 'ldrsh x, m_w_scaled', 'ldrsh x, m_x_scaled']}
- {uops: [I0/I1], slots: 1, latency: 0, loads: 1, source: llvm,
   forms: ['ldr w, m_w', 'ldr w, m_w_scaled', 'ldr w, m_x', 'ldr w, m_x_scaled', 'ldr x, m_w', 'ldr x, m_w_scaled', 'ldrb w, m_w', 'ldrsb w, m_w', 'ldrsb x, m_w', 'ldrsw x, m_w', 'ldrsw x, m_w_scaled', 'ldrsw x, m_x_scaled']}
- {uops: [I0/I1], slots: 1, loads: 1, source: insn_bench,
   forms: ['ldr x, m_x', 'ldr x, m_x_scaled']}
- {uops: [I0/I1], slots: 1, latency: 0, loads: 1, source: insn_bench,
   forms: ['ldrb w, m_x', 'ldrh w, m_x', 'ldrsb w, m_x', 'ldrsb x, m_x', 'ldrsh w, m_x', 'ldrsh x, m_x', 'ldrsw x, m_x']}
- {uops: [M+multiplier], slots: 1, latency: 3, late_reads: {'3': 2}, domain: multiply, source: llvm,
   forms: ['madd w, w, w, w', 'msub w, w, w, w']}
- {uops: ['M+multiplier:3'], slots: 1, latency: 5, late_reads: {'3': 2}, domain: multiply, source: insn_bench,
   forms: ['madd x, x, x, x', 'msub x, x, x, x']}
- {uops: [2*V0], slots: 1, latency: 4, late_reads: {'0': 2}, domain: vector multiply, source: insn_bench,
   forms: ['mla v.16b, v.16b, v.16b', 'mla v.4s, v.4s, v.4s', 'mla v.8h, v.8h, v.8h', 'mls v.16b, v.16b, v.16b', 'mls v.4s, v.4s, v.4s', 'mls v.8h, v.8h, v.8h']}
- {uops: [V0], slots: 1, latency: 5, late_reads: {'0': 4}, domain: vector multiply, source: llvm,
   forms: ['mla v.2s, v.2s, v.2s', 'mla v.2s, v.2s, v.s_lane', 'mla v.4h, v.4h, v.4h', 'mla v.4h, v.4h, v.h_lane', 'mla v.8b, v.8b, v.8b', 'mls v.2s, v.2s, v.2s', 'mls v.2s, v.2s, v.s_lane', 'mls v.4h, v.4h, v.4h', 'mls v.4h, v.4h, v.h_lane', 'mls v.8b, v.8b, v.8b']}
- {uops: [2*V0], slots: 1, latency: 5, late_reads: {'0': 3}, domain: vector multiply, source: insn_bench,
   forms: ['mla v.4s, v.4s, v.s_lane', 'mla v.8h, v.8h, v.h_lane', 'mls v.4s, v.4s, v.s_lane', 'mls v.8h, v.8h, v.h_lane']}
- {uops: [M+multiplier], slots: 1, latency: 3, domain: multiply, source: llvm,
   forms: ['mneg w, w, w', 'mul w, w, w']}
- {uops: ['M+multiplier:3'], slots: 1, latency: 5, domain: multiply, source: insn_bench,
   forms: ['mneg x, x, x', 'mul x, x, x']}
- {uops: [L, V0/V1], slots: 1, latency: 8, source: llvm,
   forms: ['mov b, v.b_lane', 'mov d, v.d_lane', 'mov h, v.h_lane', 'mov s, v.s_lane', 'mov v.b_lane, v.b_lane', 'mov v.b_lane, w', 'mov v.d_lane, v.d_lane', 'mov v.d_lane, x', 'mov v.h_lane, v.h_lane', 'mov v.h_lane, w', 'mov v.s_lane, v.s_lane', 'mov v.s_lane, w']}
- {uops: [I0/I1, L], slots: 1, latency: 6, source: llvm,
   forms: ['mov w, v.s_lane', 'mov x, v.d_lane', 'smov w, v.b_lane', 'smov w, v.h_lane', 'smov x, v.b_lane', 'smov x, v.h_lane', 'smov x, v.s_lane', 'umov w, v.b_lane', 'umov w, v.h_lane']}
- {uops: [2*V0], slots: 1, latency: 4, source: insn_bench,
   forms: ['mul v.16b, v.16b, v.16b', 'mul v.4s, v.4s, v.4s', 'mul v.8h, v.8h, v.8h', 'pmul v.16b, v.16b, v.16b', 'sqdmulh v.4s, v.4s, v.4s', 'sqdmulh v.8h, v.8h, v.8h', 'sqrdmulh v.4s, v.4s, v.4s', 'sqrdmulh v.8h, v.8h, v.8h']}
- {uops: [V0], slots: 1, latency: 5, source: llvm,
   forms: ['mul v.2s, v.2s, v.2s', 'mul v.2s, v.2s, v.s_lane', 'mul v.4h, v.4h, v.4h', 'mul v.4h, v.4h, v.h_lane', 'mul v.8b, v.8b, v.8b', 'pmul v.8b, v.8b, v.8b', 'sqdmulh h, h, h', 'sqdmulh h, h, v.h_lane', 'sqdmulh s, s, s', 'sqdmulh s, s, v.s_lane', 'sqdmulh v.2s, v.2s, v.2s', 'sqdmulh v.2s, v.2s, v.s_lane', 'sqdmulh v.4h, v.4h, v.4h', 'sqdmulh v.4h, v.4h, v.h_lane', 'sqrdmulh h, h, h', 'sqrdmulh h, h, v.h_lane', 'sqrdmulh s, s, s', 'sqrdmulh s, s, v.s_lane', 'sqrdmulh v.2s, v.2s, v.2s', 'sqrdmulh v.2s, v.2s, v.s_lane', 'sqrdmulh v.4h, v.4h, v.4h', 'sqrdmulh v.4h, v.4h, v.h_lane']}
- {uops: [2*V0], slots: 1, latency: 5, source: insn_bench,
   forms: ['mul v.4s, v.4s, v.s_lane', 'mul v.8h, v.8h, v.h_lane', 'sha1c q, s, v.4s', 'sha1m q, s, v.4s', 'sha1p q, s, v.4s', 'sha256h q, q, v.4s', 'sha256h2 q, q, v.4s', 'sha256su1 v.4s, v.4s, v.4s', 'sqdmulh v.4s, v.4s, v.s_lane', 'sqdmulh v.8h, v.8h, v.h_lane', 'sqrdmulh v.4s, v.4s, v.s_lane', 'sqrdmulh v.8h, v.8h, v.h_lane']}
- {slots: 1, source: insn_bench,
   forms: [nop]}
- {uops: [V0], slots: 1, latency: 4, source: insn_bench,
   forms: ['pmull v.8h, v.8b, v.8b', 'pmull2 v.8h, v.16b, v.16b', 'smull v.2d, v.2s, v.2s', 'smull v.2d, v.2s, v.s_lane', 'smull v.4s, v.4h, v.4h', 'smull v.4s, v.4h, v.h_lane', 'smull v.8h, v.8b, v.8b', 'smull2 v.2d, v.4s, v.4s', 'smull2 v.2d, v.4s, v.s_lane', 'smull2 v.4s, v.8h, v.8h', 'smull2 v.4s, v.8h, v.h_lane', 'smull2 v.8h, v.16b, v.16b', 'sqdmull v.2d, v.2s, v.2s', 'sqdmull v.2d, v.2s, v.s_lane', 'sqdmull v.4s, v.4h, v.4h', 'sqdmull v.4s, v.4h, v.h_lane', 'sqdmull2 v.2d, v.4s, v.4s', 'sqdmull2 v.2d, v.4s, v.s_lane', 'sqdmull2 v.4s, v.8h, v.8h', 'sqdmull2 v.4s, v.8h, v.h_lane', 'umull v.2d, v.2s, v.2s', 'umull v.2d, v.2s, v.s_lane', 'umull v.4s, v.4h, v.4h', 'umull v.4s, v.4h, v.h_lane', 'umull v.8h, v.8b, v.8b', 'umull2 v.2d, v.4s, v.4s', 'umull2 v.2d, v.4s, v.s_lane', 'umull2 v.4s, v.8h, v.8h', 'umull2 v.4s, v.8h, v.h_lane', 'umull2 v.8h, v.16b, v.16b']}
- {uops: ['V0:2'], slots: 1, latency: 4, source: insn_bench,
   forms: ['pmull2 v.1q, v.2d, v.2d']}
- {uops: [V1], slots: 1, latency: 4, source: insn_bench,
   forms: ['rshrn v.2s, v.2d, i', 'rshrn v.4h, v.4s, i', 'rshrn v.8b, v.8h, i', 'rshrn2 v.16b, v.8h, i', 'rshrn2 v.4s, v.2d, i', 'rshrn2 v.8h, v.4s, i', 'sqrshrn v.2s, v.2d, i', 'sqrshrn v.4h, v.4s, i', 'sqrshrn v.8b, v.8h, i', 'sqrshrn2 v.16b, v.8h, i', 'sqrshrn2 v.4s, v.2d, i', 'sqrshrn2 v.8h, v.4s, i', 'sqrshrun v.2s, v.2d, i', 'sqrshrun v.4h, v.4s, i', 'sqrshrun v.8b, v.8h, i', 'sqrshrun2 v.16b, v.8h, i', 'sqrshrun2 v.4s, v.2d, i', 'sqrshrun2 v.8h, v.4s, i', 'sqshl v.16b, v.16b, i', 'sqshl v.2d, v.2d, i', 'sqshl v.4s, v.4s, i', 'sqshl v.8h, v.8h, i', 'sqshlu v.16b, v.16b, i', 'sqshlu v.2d, v.2d, i', 'sqshlu v.4s, v.4s, i', 'sqshlu v.8h, v.8h, i', 'sqshrn v.2s, v.2d, i', 'sqshrn v.4h, v.4s, i', 'sqshrn v.8b, v.8h, i', 'sqshrn2 v.16b, v.8h, i', 'sqshrn2 v.4s, v.2d, i', 'sqshrn2 v.8h, v.4s, i', 'sqshrun v.2s, v.2d, i', 'sqshrun v.4h, v.4s, i', 'sqshrun v.8b, v.8h, i', 'sqshrun2 v.16b, v.8h, i', 'sqshrun2 v.4s, v.2d, i', 'sqshrun2 v.8h, v.4s, i', 'sqxtn b, h', 'sqxtn h, s', 'sqxtn s, d', 'sqxtn v.2s, v.2d', 'sqxtn v.4h, v.4s', 'sqxtn v.8b, v.8h', 'sqxtn2 v.16b, v.8h', 'sqxtn2 v.4s, v.2d', 'sqxtn2 v.8h, v.4s', 'sqxtun b, h', 'sqxtun h, s', 'sqxtun s, d', 'sqxtun v.2s, v.2d', 'sqxtun v.4h, v.4s', 'sqxtun v.8b, v.8h', 'sqxtun2 v.16b, v.8h', 'sqxtun2 v.4s, v.2d', 'sqxtun2 v.8h, v.4s', 'srshr v.16b, v.16b, i', 'srshr v.2d, v.2d, i', 'srshr v.4s, v.4s, i', 'srshr v.8h, v.8h, i', 'uqrshrn v.2s, v.2d, i', 'uqrshrn v.4h, v.4s, i', 'uqrshrn v.8b, v.8h, i', 'uqrshrn2 v.16b, v.8h, i', 'uqrshrn2 v.4s, v.2d, i', 'uqrshrn2 v.8h, v.4s, i', 'uqshl v.16b, v.16b, i', 'uqshl v.2d, v.2d, i', 'uqshl v.4s, v.4s, i', 'uqshl v.8h, v.8h, i', 'uqshrn v.2s, v.2d, i', 'uqshrn v.4h, v.4s, i', 'uqshrn v.8b, v.8h, i', 'uqshrn2 v.16b, v.8h, i', 'uqshrn2 v.4s, v.2d, i', 'uqshrn2 v.8h, v.4s, i', 'uqxtn b, h', 'uqxtn h, s', 'uqxtn s, d', 'uqxtn v.2s, v.2d', 'uqxtn v.4h, v.4s', 'uqxtn v.8b, v.8h', 'uqxtn2 v.16b, v.8h', 'uqxtn2 v.4s, v.2d', 'uqxtn2 v.8h, v.4s', 'urshr v.16b, v.16b, i', 'urshr v.2d, v.2d, i', 'urshr v.4s, v.4s, i', 'urshr v.8h, v.8h, i']}
- {uops: [2*V1], slots: 1, latency: 4, late_reads: {'0': 2}, domain: accumulate, source: insn_bench,
   forms: ['saba v.16b, v.16b, v.16b', 'saba v.4s, v.4s, v.4s', 'saba v.8h, v.8h, v.8h', 'uaba v.16b, v.16b, v.16b', 'uaba v.4s, v.4s, v.4s', 'uaba v.8h, v.8h, v.8h']}
- {uops: [V1], slots: 1, latency: 4, late_reads: {'0': 3}, domain: accumulate, source: llvm,
   forms: ['saba v.2s, v.2s, v.2s', 'saba v.4h, v.4h, v.4h', 'saba v.8b, v.8b, v.8b', 'uaba v.2s, v.2s, v.2s', 'uaba v.4h, v.4h, v.4h', 'uaba v.8b, v.8b, v.8b']}
- {uops: [V1], slots: 1, latency: 4, late_reads: {'0': 3}, domain: accumulate, source: insn_bench,
   forms: ['sabal v.2d, v.2s, v.2s', 'sabal v.4s, v.4h, v.4h', 'sabal v.8h, v.8b, v.8b', 'sabal2 v.2d, v.4s, v.4s', 'sabal2 v.4s, v.8h, v.8h', 'sabal2 v.8h, v.16b, v.16b', 'sadalp v.2d, v.4s', 'sadalp v.4s, v.8h', 'sadalp v.8h, v.16b', 'srsra v.16b, v.16b, i', 'srsra v.2d, v.2d, i', 'srsra v.4s, v.4s, i', 'srsra v.8h, v.8h, i', 'ssra v.16b, v.16b, i', 'ssra v.2d, v.2d, i', 'ssra v.4s, v.4s, i', 'ssra v.8h, v.8h, i', 'uabal v.2d, v.2s, v.2s', 'uabal v.4s, v.4h, v.4h', 'uabal v.8h, v.8b, v.8b', 'uabal2 v.2d, v.4s, v.4s', 'uabal2 v.4s, v.8h, v.8h', 'uabal2 v.8h, v.16b, v.16b', 'uadalp v.2d, v.4s', 'uadalp v.4s, v.8h', 'uadalp v.8h, v.16b', 'ursra v.16b, v.16b, i', 'ursra v.2d, v.2d, i', 'ursra v.4s, v.4s, i', 'ursra v.8h, v.8h, i', 'usra v.16b, v.16b, i', 'usra v.2d, v.2d, i', 'usra v.4s, v.4s, i', 'usra v.8h, v.8h, i']}
- {uops: [V1], slots: 1, latency: 4, late_reads: {'0': 3}, domain: accumulate, source: related,
   forms: ['sadalp v.1d, v.2s', 'sadalp v.2s, v.4h', 'sadalp v.4h, v.8b', 'srsra d, d, i', 'srsra v.2s, v.2s, i', 'srsra v.4h, v.4h, i', 'srsra v.8b, v.8b, i', 'ssra d, d, i', 'ssra v.2s, v.2s, i', 'ssra v.4h, v.4h, i', 'ssra v.8b, v.8b, i', 'uadalp v.1d, v.2s', 'uadalp v.2s, v.4h', 'uadalp v.4h, v.8b', 'ursra d, d, i', 'ursra v.2s, v.2s, i', 'ursra v.4h, v.4h, i', 'ursra v.8b, v.8b, i', 'usra d, d, i', 'usra v.2s, v.2s, i', 'usra v.4h, v.4h, i', 'usra v.8b, v.8b, i']}
- {uops: [L, V0/V1], slots: 1, latency: 10, source: llvm,
   forms: ['scvtf d, d', 'scvtf d, d, i', 'scvtf d, w', 'scvtf d, w, i', 'scvtf s, s', 'scvtf s, s, i', 'scvtf s, w', 'scvtf s, w, i', 'scvtf v.2s, v.2s', 'scvtf v.2s, v.2s, i', 'ucvtf d, d', 'ucvtf d, d, i', 'ucvtf d, w', 'ucvtf d, w, i', 'ucvtf d, x', 'ucvtf d, x, i', 'ucvtf s, s', 'ucvtf s, s, i', 'ucvtf s, w', 'ucvtf s, w, i', 'ucvtf s, x', 'ucvtf s, x, i', 'ucvtf v.2d, v.2d', 'ucvtf v.2d, v.2d, i', 'ucvtf v.2s, v.2s', 'ucvtf v.2s, v.2s, i', 'ucvtf v.4s, v.4s', 'ucvtf v.4s, v.4s, i']}
- {uops: [L, V0/V1], slots: 1, latency: 3, source: insn_bench,
   forms: ['scvtf v.2d, v.2d', 'scvtf v.2d, v.2d, i']}
- {uops: [2*L, V0/V1], slots: 1, latency: 3, source: insn_bench,
   forms: ['scvtf v.4s, v.4s', 'scvtf v.4s, v.4s, i']}
- {uops: ['M+integer_divider:19'], slots: 1, latency: 19, source: llvm,
   forms: ['sdiv w, w, w', 'udiv w, w, w']}
- {uops: ['M+integer_divider:4'], slots: 1, latency: 4, source: insn_bench,
   forms: ['sdiv x, x, x', 'udiv x, x, x']}
- {uops: ['V0/V1:3'], slots: 1, latency: 6, source: insn_bench,
   forms: ['sha1su0 v.4s, v.4s, v.4s']}
- {uops: [V1], slots: 1, latency: 3, source: insn_bench,
   forms: ['shl v.16b, v.16b, i', 'shl v.2d, v.2d, i', 'shl v.4s, v.4s, i', 'shl v.8h, v.8h, i', 'shll v.2d, v.2s, i', 'shll v.4s, v.4h, i', 'shll v.8h, v.8b, i', 'shll2 v.2d, v.4s, i', 'shll2 v.4s, v.8h, i', 'shll2 v.8h, v.16b, i', 'shrn v.2s, v.2d, i', 'shrn v.4h, v.4s, i', 'shrn v.8b, v.8h, i', 'shrn2 v.16b, v.8h, i', 'shrn2 v.4s, v.2d, i', 'shrn2 v.8h, v.4s, i', 'smaxv s, v.4s', 'sminv s, v.4s', 'sshll v.2d, v.2s, i', 'sshll v.4s, v.4h, i', 'sshll v.8h, v.8b, i', 'sshll2 v.2d, v.4s, i', 'sshll2 v.4s, v.8h, i', 'sshll2 v.8h, v.16b, i', 'sshr v.16b, v.16b, i', 'sshr v.2d, v.2d, i', 'sshr v.4s, v.4s, i', 'sshr v.8h, v.8h, i', 'umaxv s, v.4s', 'uminv s, v.4s', 'ushll v.2d, v.2s, i', 'ushll v.4s, v.4h, i', 'ushll v.8h, v.8b, i', 'ushll2 v.2d, v.4s, i', 'ushll2 v.4s, v.8h, i', 'ushll2 v.8h, v.16b, i', 'ushr v.16b, v.16b, i', 'ushr v.2d, v.2d, i', 'ushr v.4s, v.4s, i', 'ushr v.8h, v.8h, i']}
- {uops: [M+multiplier], slots: 1, latency: 3, late_reads: {'3': 2}, domain: multiply, source: insn_bench,
   forms: ['smaddl x, w, w, x', 'smsubl x, w, w, x', 'umaddl x, w, w, x', 'umsubl x, w, w, x']}
- {uops: [V1, V0/V1], slots: 1, latency: 6, source: related,
   forms: ['smaxv b, v.8b', 'sminv b, v.8b', 'umaxv b, v.8b', 'uminv b, v.8b']}
- {uops: [V1], slots: 1, latency: 3, source: related,
   forms: ['smaxv h, v.4h', 'sminv h, v.4h', 'umaxv h, v.4h', 'uminv h, v.4h']}
- {uops: [V0], slots: 1, latency: 4, late_reads: {'0': 3}, domain: vector multiply, source: insn_bench,
   forms: ['smlal v.2d, v.2s, v.2s', 'smlal v.2d, v.2s, v.s_lane', 'smlal v.4s, v.4h, v.4h', 'smlal v.4s, v.4h, v.h_lane', 'smlal2 v.2d, v.4s, v.4s', 'smlal2 v.2d, v.4s, v.s_lane', 'smlal2 v.4s, v.8h, v.8h', 'smlal2 v.4s, v.8h, v.h_lane', 'smlsl v.2d, v.2s, v.2s', 'smlsl v.2d, v.2s, v.s_lane', 'smlsl v.4s, v.4h, v.4h', 'smlsl v.4s, v.4h, v.h_lane', 'smlsl2 v.2d, v.4s, v.4s', 'smlsl2 v.2d, v.4s, v.s_lane', 'smlsl2 v.4s, v.8h, v.8h', 'smlsl2 v.4s, v.8h, v.h_lane', 'umlal v.2d, v.2s, v.2s', 'umlal v.2d, v.2s, v.s_lane', 'umlal v.4s, v.4h, v.4h', 'umlal v.4s, v.4h, v.h_lane', 'umlal2 v.2d, v.4s, v.4s', 'umlal2 v.2d, v.4s, v.s_lane', 'umlal2 v.4s, v.8h, v.8h', 'umlal2 v.4s, v.8h, v.h_lane', 'umlsl v.2d, v.2s, v.2s', 'umlsl v.2d, v.2s, v.s_lane', 'umlsl v.4s, v.4h, v.4h', 'umlsl v.4s, v.4h, v.h_lane', 'umlsl2 v.2d, v.4s, v.4s', 'umlsl2 v.2d, v.4s, v.s_lane', 'umlsl2 v.4s, v.8h, v.8h', 'umlsl2 v.4s, v.8h, v.h_lane']}
- {uops: [V0], slots: 1, latency: 4, late_reads: {'0': 3}, domain: vector multiply, source: related,
   forms: ['smlal v.8h, v.8b, v.8b', 'smlal2 v.8h, v.16b, v.16b', 'smlsl v.8h, v.8b, v.8b', 'smlsl2 v.8h, v.16b, v.16b', 'umlal v.8h, v.8b, v.8b', 'umlal2 v.8h, v.16b, v.16b', 'umlsl v.8h, v.8b, v.8b', 'umlsl2 v.8h, v.16b, v.16b']}
- {uops: [M+multiplier], slots: 1, latency: 3, domain: multiply, source: insn_bench,
   forms: ['smnegl x, w, w', 'smull x, w, w', 'umnegl x, w, w', 'umull x, w, w']}
- {uops: ['M+multiplier:4'], slots: 1, latency: 6, domain: multiply, source: insn_bench,
   forms: ['smulh x, x, x', 'umulh x, x, x']}
- {uops: [V0], slots: 1, latency: 4, late_reads: {'0': 2}, domain: vector multiply, source: related,
   forms: ['sqdmlal d, s, s', 'sqdmlal d, s, v.s_lane', 'sqdmlal s, h, h', 'sqdmlal s, h, v.h_lane', 'sqdmlsl d, s, s', 'sqdmlsl d, s, v.s_lane', 'sqdmlsl s, h, h', 'sqdmlsl s, h, v.h_lane']}
- {uops: [V0], slots: 1, latency: 4, late_reads: {'0': 2}, domain: vector multiply, source: insn_bench,
   forms: ['sqdmlal v.2d, v.2s, v.2s', 'sqdmlal v.2d, v.2s, v.s_lane', 'sqdmlal v.4s, v.4h, v.4h', 'sqdmlal v.4s, v.4h, v.h_lane', 'sqdmlal2 v.2d, v.4s, v.4s', 'sqdmlal2 v.2d, v.4s, v.s_lane', 'sqdmlal2 v.4s, v.8h, v.8h', 'sqdmlal2 v.4s, v.8h, v.h_lane', 'sqdmlsl v.2d, v.2s, v.2s', 'sqdmlsl v.2d, v.2s, v.s_lane', 'sqdmlsl v.4s, v.4h, v.4h', 'sqdmlsl v.4s, v.4h, v.h_lane', 'sqdmlsl2 v.2d, v.4s, v.4s', 'sqdmlsl2 v.2d, v.4s, v.s_lane', 'sqdmlsl2 v.4s, v.8h, v.8h', 'sqdmlsl2 v.4s, v.8h, v.h_lane']}
- {uops: [V0], slots: 1, latency: 4, source: related,
   forms: ['sqdmull d, s, s', 'sqdmull d, s, v.s_lane', 'sqdmull s, h, h', 'sqdmull s, h, v.h_lane']}
- {uops: [2*V1], slots: 1, latency: 4, source: insn_bench,
   forms: ['sqrshl v.16b, v.16b, v.16b', 'sqrshl v.2d, v.2d, v.2d', 'sqrshl v.4s, v.4s, v.4s', 'sqrshl v.8h, v.8h, v.8h', 'sqshl v.16b, v.16b, v.16b', 'sqshl v.2d, v.2d, v.2d', 'sqshl v.4s, v.4s, v.4s', 'sqshl v.8h, v.8h, v.8h', 'srshl v.16b, v.16b, v.16b', 'srshl v.2d, v.2d, v.2d', 'srshl v.4s, v.4s, v.4s', 'srshl v.8h, v.8h, v.8h', 'uqrshl v.16b, v.16b, v.16b', 'uqrshl v.2d, v.2d, v.2d', 'uqrshl v.4s, v.4s, v.4s', 'uqrshl v.8h, v.8h, v.8h', 'uqshl v.16b, v.16b, v.16b', 'uqshl v.2d, v.2d, v.2d', 'uqshl v.4s, v.4s, v.4s', 'uqshl v.8h, v.8h, v.8h', 'urshl v.16b, v.16b, v.16b', 'urshl v.2d, v.2d, v.2d', 'urshl v.4s, v.4s, v.4s', 'urshl v.8h, v.8h, v.8h']}
- {uops: [V1], slots: 1, latency: 4, source: related,
   forms: ['sqrshrn b, h, i', 'sqrshrn h, s, i', 'sqrshrn s, d, i', 'sqrshrun b, h, i', 'sqrshrun h, s, i', 'sqrshrun s, d, i', 'sqshlu b, b, i', 'sqshlu d, d, i', 'sqshlu h, h, i', 'sqshlu s, s, i', 'sqshlu v.2s, v.2s, i', 'sqshlu v.4h, v.4h, i', 'sqshlu v.8b, v.8b, i', 'sqshrn b, h, i', 'sqshrn h, s, i', 'sqshrn s, d, i', 'sqshrun b, h, i', 'sqshrun h, s, i', 'sqshrun s, d, i', 'srshr d, d, i', 'srshr v.2s, v.2s, i', 'srshr v.4h, v.4h, i', 'srshr v.8b, v.8b, i', 'uqrshrn b, h, i', 'uqrshrn h, s, i', 'uqrshrn s, d, i', 'uqshrn b, h, i', 'uqshrn h, s, i', 'uqshrn s, d, i', 'urshr d, d, i', 'urshr v.2s, v.2s, i', 'urshr v.4h, v.4h, i', 'urshr v.8b, v.8b, i']}
- {uops: [2*V1], slots: 1, latency: 3, source: insn_bench,
   forms: ['sshl v.16b, v.16b, v.16b', 'sshl v.2d, v.2d, v.2d', 'sshl v.4s, v.4s, v.4s', 'sshl v.8h, v.8h, v.8h', 'ushl v.16b, v.16b, v.16b', 'ushl v.2d, v.2d, v.2d', 'ushl v.4s, v.4s, v.4s', 'ushl v.8h, v.8h, v.8h']}
- {slots: 1, stores: 2, source: insn_bench,
   forms: ['st1 1v.16b, m', 'st1 1v.2d, m', 'st1 1v.4s, m', 'st1 1v.8h, m', 'st2 2v.d_lane, m', 'stp x, x, m', 'stur q, m']}
- {slots: 2, stores: 2, source: llvm,
   forms: ['st1 1v.16b, m_post', 'st1 1v.16b, m_post_x', 'st1 1v.2d, m_post', 'st1 1v.2d, m_post_x', 'st1 1v.4s, m_post', 'st1 1v.4s, m_post_x', 'st1 1v.8h, m_post', 'st1 1v.8h, m_post_x', 'st1 2v.1d, m_post', 'st1 2v.1d, m_post_x', 'st1 2v.2s, m_post', 'st1 2v.2s, m_post_x', 'st1 2v.4h, m_post', 'st1 2v.4h, m_post_x', 'st1 2v.8b, m_post', 'st1 2v.8b, m_post_x', 'st2 2v.d_lane, m_post', 'st2 2v.d_lane, m_post_x']}
- {slots: 1, stores: 1, source: llvm,
   forms: ['st1 1v.1d, m', 'st1 1v.1d, m_post', 'st1 1v.1d, m_post_x', 'st1 1v.2s, m', 'st1 1v.2s, m_post', 'st1 1v.2s, m_post_x', 'st1 1v.4h, m', 'st1 1v.4h, m_post', 'st1 1v.4h, m_post_x', 'st1 1v.8b, m', 'st1 1v.8b, m_post', 'st1 1v.8b, m_post_x', 'st1 1v.b_lane, m_post', 'st1 1v.b_lane, m_post_x', 'st1 1v.h_lane, m_post', 'st1 1v.h_lane, m_post_x', 'st1 1v.s_lane, m_post', 'st1 1v.s_lane, m_post_x', 'stlr w, m', 'stlr x, m', 'stlrb w, m', 'stlrh w, m', 'stnp s, s, m', 'stnp w, w, m', 'stp s, s, m', 'stp w, w, m', 'str b, m', 'str d, m', 'str h, m', 'str s, m', 'str w, m', 'strb w, m', 'strh w, m', 'sttr w, m', 'sttr x, m', 'sttrb w, m', 'sttrh w, m', 'stur b, m', 'stur d, m', 'stur h, m', 'stur s, m', 'stur w, m']}
- {slots: 1, stores: 1, source: insn_bench,
   forms: ['st1 1v.b_lane, m', 'st1 1v.h_lane, m', 'st1 1v.s_lane, m', 'str x, m', 'stur x, m', 'sturb w, m', 'sturh w, m']}
- {uops: [V0/V1], slots: 1, latency: 2, stores: 1, source: insn_bench,
   forms: ['st1 1v.d_lane, m', 'st2 2v.b_lane, m', 'st2 2v.h_lane, m', 'st2 2v.s_lane, m', 'st3 3v.b_lane, m', 'st3 3v.h_lane, m', 'st4 4v.b_lane, m', 'st4 4v.h_lane, m']}
- {uops: [V0/V1], slots: 2, latency: 2, stores: 1, source: llvm,
   forms: ['st1 1v.d_lane, m_post', 'st1 1v.d_lane, m_post_x', 'st2 2v.b_lane, m_post', 'st2 2v.b_lane, m_post_x', 'st2 2v.h_lane, m_post', 'st2 2v.h_lane, m_post_x', 'st2 2v.s_lane, m_post', 'st2 2v.s_lane, m_post_x', 'st3 3v.b_lane, m_post', 'st3 3v.b_lane, m_post_x', 'st3 3v.h_lane, m_post', 'st3 3v.h_lane, m_post_x', 'st4 4v.b_lane, m_post', 'st4 4v.b_lane, m_post_x', 'st4 4v.h_lane, m_post', 'st4 4v.h_lane, m_post_x']}
- {slots: 2, stores: 4, source: llvm,
   forms: ['st1 2v.16b, m', 'st1 2v.2d, m', 'st1 2v.4s, m', 'st1 2v.8h, m', 'st1 4v.1d, m', 'st1 4v.2s, m', 'st1 4v.4h, m', 'st1 4v.8b, m']}
- {slots: 3, stores: 4, source: llvm,
   forms: ['st1 2v.16b, m_post', 'st1 2v.16b, m_post_x', 'st1 2v.2d, m_post', 'st1 2v.2d, m_post_x', 'st1 2v.4s, m_post', 'st1 2v.4s, m_post_x', 'st1 2v.8h, m_post', 'st1 2v.8h, m_post_x', 'st1 4v.1d, m_post', 'st1 4v.1d, m_post_x', 'st1 4v.2s, m_post', 'st1 4v.2s, m_post_x', 'st1 4v.4h, m_post', 'st1 4v.4h, m_post_x', 'st1 4v.8b, m_post', 'st1 4v.8b, m_post_x', 'st2 2v.2d, m_post', 'st2 2v.2d, m_post_x', 'st4 4v.s_lane, m_post', 'st4 4v.s_lane, m_post_x']}
- {slots: 1, stores: 2, source: llvm,
   forms: ['st1 2v.1d, m', 'st1 2v.2s, m', 'st1 2v.4h, m', 'st1 2v.8b, m', 'stlxp w, w, w, m', 'stlxp w, x, x, m', 'stlxr w, w, m', 'stlxr w, x, m', 'stlxrb w, w, m', 'stlxrh w, w, m', 'stnp d, d, m', 'stnp x, x, m', 'stp d, d, m', 'stxp w, w, w, m', 'stxp w, x, x, m', 'stxr w, w, m', 'stxr w, x, m', 'stxrb w, w, m', 'stxrh w, w, m']}
- {slots: 3, stores: 6, source: llvm,
   forms: ['st1 3v.16b, m', 'st1 3v.2d, m', 'st1 3v.4s, m', 'st1 3v.8h, m']}
- {slots: 4, stores: 6, source: llvm,
   forms: ['st1 3v.16b, m_post', 'st1 3v.16b, m_post_x', 'st1 3v.2d, m_post', 'st1 3v.2d, m_post_x', 'st1 3v.4s, m_post', 'st1 3v.4s, m_post_x', 'st1 3v.8h, m_post', 'st1 3v.8h, m_post_x', 'st3 3v.2d, m_post', 'st3 3v.2d, m_post_x']}
- {slots: 2, stores: 3, source: llvm,
   forms: ['st1 3v.1d, m', 'st1 3v.1d, m_post', 'st1 3v.1d, m_post_x', 'st1 3v.2s, m', 'st1 3v.2s, m_post', 'st1 3v.2s, m_post_x', 'st1 3v.4h, m', 'st1 3v.4h, m_post', 'st1 3v.4h, m_post_x', 'st1 3v.8b, m', 'st1 3v.8b, m_post', 'st1 3v.8b, m_post_x', 'st3 3v.s_lane, m_post', 'st3 3v.s_lane, m_post_x']}
- {slots: 4, stores: 8, source: llvm,
   forms: ['st1 4v.16b, m', 'st1 4v.2d, m', 'st1 4v.4s, m', 'st1 4v.8h, m']}
- {slots: 5, stores: 8, source: llvm,
   forms: ['st1 4v.16b, m_post', 'st1 4v.16b, m_post_x', 'st1 4v.2d, m_post', 'st1 4v.2d, m_post_x', 'st1 4v.4s, m_post', 'st1 4v.4s, m_post_x', 'st1 4v.8h, m_post', 'st1 4v.8h, m_post_x', 'st4 4v.2d, m_post', 'st4 4v.2d, m_post_x']}
- {uops: [2*V0/V1], slots: 3, latency: 2, stores: 4, source: insn_bench,
   forms: ['st2 2v.16b, m', 'st2 2v.4s, m', 'st2 2v.8h, m']}
- {uops: [2*V0/V1], slots: 4, latency: 2, stores: 4, source: llvm,
   forms: ['st2 2v.16b, m_post', 'st2 2v.16b, m_post_x', 'st2 2v.4s, m_post', 'st2 2v.4s, m_post_x', 'st2 2v.8h, m_post', 'st2 2v.8h, m_post_x', 'st4 4v.2s, m_post', 'st4 4v.2s, m_post_x', 'st4 4v.4h, m_post', 'st4 4v.4h, m_post_x', 'st4 4v.8b, m_post', 'st4 4v.8b, m_post_x']}
- {slots: 2, stores: 4, source: insn_bench,
   forms: ['st2 2v.2d, m']}
- {uops: [V0/V1], slots: 2, latency: 2, stores: 2, source: llvm,
   forms: ['st2 2v.2s, m', 'st2 2v.2s, m_post', 'st2 2v.2s, m_post_x', 'st2 2v.4h, m', 'st2 2v.4h, m_post', 'st2 2v.4h, m_post_x', 'st2 2v.8b, m', 'st2 2v.8b, m_post', 'st2 2v.8b, m_post_x', 'st3 3v.d_lane, m_post', 'st3 3v.d_lane, m_post_x', 'st4 4v.d_lane, m_post', 'st4 4v.d_lane, m_post_x']}
- {uops: [4*V0/V1], slots: 5, latency: 2, stores: 8, source: insn_bench,
   forms: ['st3 3v.16b, m', 'st3 3v.4s, m', 'st3 3v.8h, m']}
- {uops: [4*V0/V1], slots: 6, latency: 2, stores: 6, source: llvm,
   forms: ['st3 3v.16b, m_post', 'st3 3v.16b, m_post_x', 'st3 3v.4s, m_post', 'st3 3v.4s, m_post_x', 'st3 3v.8h, m_post', 'st3 3v.8h, m_post_x']}
- {slots: 3, stores: 8, source: insn_bench,
   forms: ['st3 3v.2d, m']}
- {uops: [2*V0/V1], slots: 3, latency: 2, stores: 3, source: llvm,
   forms: ['st3 3v.2s, m', 'st3 3v.2s, m_post', 'st3 3v.2s, m_post_x', 'st3 3v.4h, m', 'st3 3v.4h, m_post', 'st3 3v.4h, m_post_x', 'st3 3v.8b, m', 'st3 3v.8b, m_post', 'st3 3v.8b, m_post_x']}
- {uops: [V0/V1], slots: 2, latency: 2, stores: 3, source: insn_bench,
   forms: ['st3 3v.d_lane, m']}
- {slots: 2, stores: 2, source: insn_bench,
   forms: ['st3 3v.s_lane, m', 'st4 4v.s_lane, m']}
- {uops: [4*V0/V1], slots: 6, latency: 2, stores: 12, source: insn_bench,
   forms: ['st4 4v.16b, m', 'st4 4v.4s, m', 'st4 4v.8h, m']}
- {uops: [4*V0/V1], slots: 7, latency: 2, stores: 8, source: llvm,
   forms: ['st4 4v.16b, m_post', 'st4 4v.16b, m_post_x', 'st4 4v.4s, m_post', 'st4 4v.4s, m_post_x', 'st4 4v.8h, m_post', 'st4 4v.8h, m_post_x']}
- {slots: 4, stores: 12, source: insn_bench,
   forms: ['st4 4v.2d, m']}
- {uops: [2*V0/V1], slots: 3, latency: 2, stores: 4, source: llvm,
   forms: ['st4 4v.2s, m', 'st4 4v.4h, m', 'st4 4v.8b, m']}
- {uops: [V0/V1], slots: 2, latency: 2, stores: 4, source: insn_bench,
   forms: ['st4 4v.d_lane, m']}
- {uops: [I0/I1], slots: 3, latency: 2, stores: 4, source: llvm,
   forms: ['stnp q, q, m', 'stp q, q, m_post']}
- {uops: [I0/I1], slots: 2, latency: 2, stores: 2, source: llvm,
   forms: ['stp d, d, m_post', 'stp d, d, m_pre', 'str q, m_post', 'str q, m_pre', 'str q, m_w', 'str q, m_w_scaled', 'str q, m_x', 'str q, m_x_scaled']}
- {uops: [I0/I1], slots: 3, latency: 2, stores: 4, source: insn_bench,
   forms: ['stp q, q, m']}
- {uops: [2*I0/I1], slots: 4, latency: 2, stores: 4, source: llvm,
   forms: ['stp q, q, m_pre']}
- {uops: [I0/I1], slots: 2, latency: 2, stores: 1, source: llvm,
   forms: ['stp s, s, m_post', 'stp s, s, m_pre', 'str b, m_post', 'str b, m_pre', 'str d, m_post', 'str d, m_pre', 'str h, m_post', 'str h, m_pre', 'str s, m_post', 'str s, m_pre']}
- {uops: [I0/I1], slots: 2, stores: 1, source: llvm,
   forms: ['stp w, w, m_post', 'stp w, w, m_pre', 'str w, m_post', 'str w, m_pre', 'str x, m_post', 'str x, m_pre', 'strb w, m_post', 'strb w, m_pre', 'strh w, m_post', 'strh w, m_pre']}
- {uops: [I0/I1], slots: 2, stores: 2, source: llvm,
   forms: ['stp x, x, m_post', 'stp x, x, m_pre']}
- {uops: [I0/I1], slots: 1, latency: 2, stores: 1, source: llvm,
   forms: ['str b, m_w', 'str b, m_x', 'str d, m_w', 'str d, m_w_scaled', 'str d, m_x', 'str d, m_x_scaled', 'str h, m_w', 'str h, m_w_scaled', 'str h, m_x', 'str h, m_x_scaled', 'str s, m_w', 'str s, m_w_scaled', 'str s, m_x', 'str s, m_x_scaled']}
- {uops: [I0/I1], slots: 2, latency: 2, stores: 2, source: insn_bench,
   forms: ['str q, m']}
- {uops: [I0/I1], slots: 1, stores: 1, source: llvm,
   forms: ['str w, m_w', 'str w, m_w_scaled', 'str w, m_x', 'str w, m_x_scaled', 'str x, m_w', 'str x, m_w_scaled', 'strb w, m_w', 'strh w, m_w', 'strh w, m_w_scaled', 'strh w, m_x_scaled']}
- {uops: [I0/I1], slots: 1, stores: 1, source: insn_bench,
   forms: ['str x, m_x', 'str x, m_x_scaled', 'strb w, m_x', 'strh w, m_x']}
- {uops: [3*V0/V1], slots: 2, latency: 6, source: insn_bench,
   forms: ['tbl v.16b, 1v.16b, v.16b', 'tbx v.16b, 1v.16b, v.16b']}
- {uops: ['V0/V1:6'], slots: 3, latency: 10, source: insn_bench,
   forms: ['tbl v.16b, 2v.16b, v.16b']}
- {uops: ['V0/V1:10'], slots: 4, latency: 13, source: insn_bench,
   forms: ['tbl v.16b, 3v.16b, v.16b', 'tbx v.16b, 3v.16b, v.16b']}
- {uops: ['V0/V1:14'], slots: 5, latency: 16, source: insn_bench,
   forms: ['tbl v.16b, 4v.16b, v.16b', 'tbx v.16b, 4v.16b, v.16b']}
- {uops: [2*V0/V1], slots: 1, latency: 6, source: llvm,
   forms: ['tbl v.8b, 2v.16b, v.8b', 'tbx v.8b, 2v.16b, v.8b']}
- {uops: [3*V0/V1], slots: 2, latency: 9, source: llvm,
   forms: ['tbl v.8b, 3v.16b, v.8b', 'tbx v.8b, 3v.16b, v.8b']}
- {uops: [4*V0/V1], slots: 2, latency: 12, source: llvm,
   forms: ['tbl v.8b, 4v.16b, v.8b', 'tbx v.8b, 4v.16b, v.8b']}
- {uops: [5*V0/V1], slots: 3, latency: 10, source: insn_bench,
   forms: ['tbx v.16b, 2v.16b, v.16b']}
- {uops: [V1, V0/V1], slots: 1, latency: 7, source: llvm,
   forms: ['uaddlv d, v.4s', 'uaddlv s, v.8h']}
- {uops: [2*V1], slots: 1, latency: 6, source: related,
   forms: ['uaddlv h, v.16b']}
- {uops: [V0/V1], slots: 1, latency: 5, source: llvm,
   forms: ['urecpe v.2s, v.2s', 'ursqrte v.2s, v.2s']}
- {uops: ['V0/V1:1.375'], slots: 2, latency: 3, source: related,
   forms: ['uzp1 v.16b, v.16b, v.16b', 'uzp1 v.2d, v.2d, v.2d', 'uzp1 v.4s, v.4s, v.4s', 'uzp1 v.8h, v.8h, v.8h', 'uzp2 v.16b, v.16b, v.16b', 'uzp2 v.2d, v.2d, v.2d', 'uzp2 v.4s, v.4s, v.4s', 'uzp2 v.8h, v.8h, v.8h']}
