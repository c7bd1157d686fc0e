// Sixteen numbers at once, on any processor. The compiler splits them over the registers that there
// are, so every build adds in the same order and gives the same bits.
#pragma once

constexpr int lanes = 16;

typedef float Floats __attribute__((vector_size(4 * lanes), aligned(1)));
typedef int Ints __attribute__((vector_size(4 * lanes), aligned(1)));
typedef signed char Bytes __attribute__((vector_size(lanes), aligned(1)));

#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("clang loop unroll(full)")

INLINE Floats load(const float *from) { return *(const Floats *)from; }
INLINE void store(float *to, Floats values) { *(Floats *)to = values; }
INLINE Floats all(float value) { return value - Floats{}; }
INLINE Floats larger(Floats a, Floats b) { return a < b ? b : a; }
INLINE Floats smaller(Floats a, Floats b) { return b < a ? b : a; }
INLINE Floats magnitude(Floats values) { return (Floats)((Ints)values & 0x7fffffff); }

template <typename Join> INLINE float fold(Floats v, Join join) {
  const auto eight = join(__builtin_shufflevector(v, v, 0, 1, 2, 3, 4, 5, 6, 7),
                          __builtin_shufflevector(v, v, 8, 9, 10, 11, 12, 13, 14, 15));
  const auto four = join(__builtin_shufflevector(eight, eight, 0, 1, 2, 3),
                         __builtin_shufflevector(eight, eight, 4, 5, 6, 7));
  return join(join(four[0], four[2]), join(four[1], four[3]));
}

INLINE float sum(Floats values) { return fold(values, [](auto a, auto b) { return a + b; }); }
INLINE float highest(Floats values) { return fold(values, [](auto a, auto b) { return a < b ? b : a; }); }

// Adding this rounds a float to a whole number, which then stands in its lowest bits.
constexpr float rounder = 12582912;

INLINE Ints rounded(Floats values) { return (Ints)(values + rounder) - (Ints)all(rounder); }

INLINE Floats exponential(Floats x) {
  const Floats power = smaller(larger(x, all(-60)), all(60)) * 1.44269504f;
  const Floats whole = power + rounder;
  const Floats rest = power - (whole - rounder);
  const Floats series =
      (((rest * 0.00961813f + 0.05550411f) * rest + 0.24022651f) * rest + 0.69314718f) * rest + 1.0f;
  return (Floats)((Ints)series + ((Ints)whole << 23));
}
