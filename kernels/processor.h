// What differs between processors: the instruction that multiplies small integers, and how many
// sums fit in the registers. Integers add exactly, so none of it changes a result.
#pragma once
#include "lanes.h"

#if defined(__AVX512VNNI__)

// The instruction wants unsigned inputs. `linear` takes their offset out again.
typedef signed char Small;
constexpr int inputOffset = 128, tileRows = 6, tileBlocks = 4, tileSums = 8;

INLINE Ints addProducts(Ints sums, Ints inputs, Ints weights) {
  return __builtin_ia32_vpdpbusd512(sums, inputs, weights);
}

#elif defined(__AVX2__)

typedef short Small;
constexpr int inputOffset = 0, tileRows = 4, tileBlocks = 1, tileSums = 4;

INLINE Ints addProducts(Ints sums, Ints inputs, Ints weights) {
  typedef short Pairs __attribute__((vector_size(32)));
  const auto pair = (Pairs)__builtin_shufflevector(inputs, inputs, 0, 1, 2, 3, 4, 5, 6, 7);
  const auto low = (Pairs)__builtin_shufflevector(weights, weights, 0, 1, 2, 3, 4, 5, 6, 7);
  const auto high = (Pairs)__builtin_shufflevector(weights, weights, 8, 9, 10, 11, 12, 13, 14, 15);
  return sums + __builtin_shufflevector(__builtin_ia32_pmaddwd256(pair, low), __builtin_ia32_pmaddwd256(pair, high),
                                        0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

#else

typedef short Small;
constexpr int inputOffset = 0, tileRows = 2, tileBlocks = 1, tileSums = 2;

INLINE Ints addProducts(Ints sums, Ints inputs, Ints weights) {
  typedef short Pairs __attribute__((vector_size(16)));
  const auto pair = (Pairs)__builtin_shufflevector(inputs, inputs, 0, 1, 2, 3);
#define QUARTER(at) \
  __builtin_wasm_dot_s_i32x4_i16x8(pair, (Pairs)__builtin_shufflevector(weights, weights, at, at + 1, at + 2, at + 3))
  const auto low = __builtin_shufflevector(QUARTER(0), QUARTER(4), 0, 1, 2, 3, 4, 5, 6, 7);
  const auto high = __builtin_shufflevector(QUARTER(8), QUARTER(12), 0, 1, 2, 3, 4, 5, 6, 7);
  return sums + __builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

#endif
