// The arithmetic of the built-in models. Matrices are stored by rows, and a row's width is a
// multiple of 16. Nothing here checks a bound: src/models/kernels/ reserves the memory.
#pragma once

#define KERNELS(KERNEL) \
  /* Lays 8-bit weights out as `linear` reads them, in at most two bytes each. */ \
  KERNEL(pack, const signed char *source, int width, int outputs, int *target) \
  /* y = x · weightsᵀ · scales + bias, with x rounded to 8 bits. `outputs` is a multiple of 64. \
     With `refines`, it adds to y what that rounding left out. */ \
  KERNEL(linear, const float *x, int rows, int width, const int *weights, const float *scales, const float *bias, \
         int outputs, float *y, float *scratch, int refines) \
  /* Self-attention of the first `queries` rows to all `rows`, in heads of 32. */ \
  KERNEL(attend, const float *q, const float *k, const float *v, int queries, int rows, int width, float *y, \
         float *scratch) \
  /* GELU, in its form with tanh, in place. */ \
  KERNEL(gelu, float *x, int length) \
  /* x = layerNorm(x + y). */ \
  KERNEL(addAndNormalise, float *x, const float *y, int rows, int width, const float *gain, const float *bias) \
  /* For each pair of a word and a type in `ids`: the word's 8-bit row times its scale, plus the type's row. */ \
  KERNEL(embed, const int *ids, int rows, int width, const signed char *words, const float *scales, \
         const float *types, float *y) \
  /* y = x · matrixᵀ. */ \
  KERNEL(multiply, const float *x, int rows, int width, const float *matrix, int outputs, float *y) \
  /* y[n] = x · matrix[ids[n]]. */ \
  KERNEL(multiplyRows, const float *x, const int *ids, int count, const float *matrix, int width, float *y) \
  /* Adds each matrix[ids[n]] · factors[n] to y. Any width will do, if there is room up to a multiple of 16. */ \
  KERNEL(addRows, const int *ids, const float *factors, int count, const float *matrix, int width, float *y) \
  /* A convolution of width 3, max-pooled into y. Row `ids[n]` of `responses` has what the nth of \
     `count` tokens adds to each filter as the token before, the centre and the token after. */ \
  KERNEL(convolve, const int *ids, int count, const float *responses, int filters, const float *bias, float *y)

#define DECLARE(name, ...) void name(__VA_ARGS__);
