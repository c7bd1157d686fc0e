// Compiled once for each processor, into the namespace PROCESSOR. kernels.h says what each does.
#include "kernels.h"
#include "processor.h"

namespace PROCESSOR {

#ifdef __wasm__
#define EXPORT(name, ...) __attribute__((export_name(#name))) void name(__VA_ARGS__);
KERNELS(EXPORT)
#endif

// One lane holds this many neighbouring weights of one output.
constexpr int perLane = sizeof(int) / sizeof(Small);
constexpr int tileOutputs = tileBlocks * lanes;
constexpr int headSize = 32;

typedef Small Smalls __attribute__((vector_size(lanes * sizeof(Small)), aligned(1)));
typedef int __attribute__((may_alias, aligned(1))) Lane;

void pack(const signed char *source, int width, int outputs, int *target) {
  const int steps = width / perLane;
  for (int output = 0; output < outputs; output++, source += width) {
    int *own = target + (output - output % tileOutputs) * steps + output % tileOutputs;
    Ints totals = {};
    for (int at = 0; at < width; at += lanes) {
      const Bytes weights = *(const Bytes *)(source + at);
      const Smalls widened = __builtin_convertvector(weights, Smalls);
      UNROLLED for (int lane = 0; lane < lanes / perLane; lane++, own += tileOutputs) *own = ((const Lane *)&widened)[lane];
      totals += __builtin_convertvector(weights, Ints);
    }
    if (inputOffset) target[outputs * steps + output] = -inputOffset * (int)sum(__builtin_convertvector(totals, Floats));
  }
}

/** Writes a row, or with `refines` its rounding errors, as whole numbers from -127 to 127. Returns their unit. */
INLINE float quantise(const float *row, int width, Small *target, bool refines) {
  Floats top = all(1e-12f);
  for (int at = 0; at < width; at += lanes) top = larger(top, magnitude(load(row + at)));
  const float unit = highest(top) / 127, factor = 1 / unit;
  for (int at = 0; at < width; at += lanes) {
    Floats value = load(row + at) * factor;
    if (refines) value = (value - (value + rounder - rounder)) * 254.0f;
    *(Smalls *)(target + at) = __builtin_convertvector(rounded(value) + inputOffset, Smalls);
  }
  return refines ? unit / 254 : unit;
}

void linear(const float *x, int rows, int width, const int *weights, const float *scales, const float *bias,
            int outputs, float *y, float *scratch, int refines) {
  const int steps = width / perLane;
  float *units = scratch;
  Lane *inputs = (Lane *)(scratch + (rows + lanes) / lanes * lanes);
  for (int row = 0; row < rows; row++)
    units[row] = quantise(x + row * width, width, (Small *)(inputs + row * steps), refines);
  // The weights of a tile stay in the nearest cache while all rows pass by.
  for (int output = 0; output < outputs; output += tileOutputs) {
    for (int first = 0; first < rows; first += tileRows) {
      Ints sums[tileRows][tileBlocks];
      UNROLLED for (int row = 0; row < tileRows; row++)
        UNROLLED for (int block = 0; block < tileBlocks; block++)
          sums[row][block] = inputOffset ? ((const Ints *)(weights + outputs * steps + output))[block] : Ints{};
      const Ints *tile = (const Ints *)(weights + output * steps);
      const Lane *input = inputs + first * steps;
      for (const Lane *end = input + steps; input < end; input++, tile += tileBlocks)
        UNROLLED for (int row = 0; row < tileRows; row++)
          UNROLLED for (int block = 0; block < tileBlocks; block++)
            sums[row][block] = addProducts(sums[row][block], input[row * steps] + Ints{}, tile[block]);
      UNROLLED for (int row = 0; row < tileRows; row++)
        UNROLLED for (int block = 0; block < tileBlocks; block++) {
          const int at = output + block * lanes;
          const Floats product = __builtin_convertvector(sums[row][block], Floats) * load(scales + at);
          float *target = y + (first + row) * outputs + at;
          if (first + row < rows) store(target, product * units[first + row] + load(refines ? target : bias + at));
        }
    }
  }
}

/** y[n] is the sum over m of x[m] times factors[n * stride + m * step], for `tileSums` values of n. */
INLINE void combine(const Floats *x, int count, const float *factors, int stride, int step, Floats *y) {
  Floats sums[tileSums] = {};
  for (const Floats *end = x + count; x < end; x++, factors += step)
    UNROLLED for (int at = 0; at < tileSums; at++) sums[at] += *x * factors[at * stride];
  UNROLLED for (int at = 0; at < tileSums; at++) y[at] = sums[at];
}

// Each lane follows one query, so that nothing is summed across lanes.
void attend(const float *q, const float *k, const float *v, int queries, int rows, int width, float *y,
            float *scratch) {
  const int padded = (rows + lanes - 1) / lanes * lanes;
  Floats *own = (Floats *)scratch, *shares = own + headSize;
  float *keys = (float *)(shares + padded), *values = keys + padded * headSize;
  for (int head = 0; head < width; head += headSize) {
    // Rows that lie far apart would evict each other from the cache.
    for (int row = 0; row < padded; row++)
      for (int at = 0; at < headSize; at += lanes) {
        store(keys + row * headSize + at, load(k + row * width + head + at) * (1 / __builtin_sqrtf(headSize)));
        store(values + row * headSize + at, load(v + row * width + head + at));
      }
    for (int first = 0; first < queries; first += lanes) {
      const int count = queries - first < lanes ? queries - first : lanes;
      for (int at = 0; at < headSize; at++) own[at] = Floats{};
      for (int lane = 0; lane < count; lane++)
        for (int at = 0; at < headSize; at++) scratch[at * lanes + lane] = q[(first + lane) * width + head + at];
      for (int row = 0; row < rows; row += tileSums) combine(own, headSize, keys + row * headSize, headSize, 1, shares + row);
      Floats top = shares[0], total = {};
      for (int row = 1; row < rows; row++) top = larger(top, shares[row]);
      for (int row = 0; row < rows; row++) total += shares[row] = exponential(shares[row] - top);
      for (int at = 0; at < headSize; at += tileSums) combine(shares, rows, values + at, 1, headSize, own + at);
      total = 1.0f / total;
      for (int at = 0; at < headSize; at++) own[at] *= total;
      for (int lane = 0; lane < count; lane++)
        for (int at = 0; at < headSize; at++) y[(first + lane) * width + head + at] = scratch[at * lanes + lane];
    }
  }
}

void gelu(float *x, int length) {
  for (float *end = x + length; x < end; x += lanes) {
    const Floats value = load(x);
    store(x, value / (1.0f + exponential(value * (value * value * -0.07135482f - 1.59576912f))));
  }
}

void addAndNormalise(float *x, const float *y, int rows, int width, const float *gain, const float *bias) {
  for (int row = 0; row < rows; row++, x += width, y += width) {
    Floats total = {}, squares = {};
    for (int at = 0; at < width; at += lanes) {
      store(x + at, load(x + at) + load(y + at));
      total += load(x + at);
    }
    const float mean = sum(total) / width;
    for (int at = 0; at < width; at += lanes) squares += (load(x + at) - mean) * (load(x + at) - mean);
    const float factor = 1 / __builtin_sqrtf(sum(squares) / width + 1e-12f);
    for (int at = 0; at < width; at += lanes) store(x + at, (load(x + at) - mean) * factor * load(gain + at) + load(bias + at));
  }
}

void embed(const int *ids, int rows, int width, const signed char *words, const float *scales, const float *types,
           float *y) {
  for (int row = 0; row < rows; row++, ids += 2, y += width)
    for (int at = 0; at < width; at += lanes) {
      const Floats word = __builtin_convertvector(*(const Bytes *)(words + ids[0] * width + at), Floats);
      store(y + at, word * scales[ids[0]] + load(types + ids[1] * width + at));
    }
}

INLINE float dot(const float *a, const float *b, int width) {
  Floats total = {};
  for (int at = 0; at < width; at += lanes) total += load(a + at) * load(b + at);
  return sum(total);
}

void multiply(const float *x, int rows, int width, const float *matrix, int outputs, float *y) {
  for (int row = 0; row < rows; row++, x += width)
    for (int output = 0; output < outputs; output++) *y++ = dot(x, matrix + output * width, width);
}

void multiplyRows(const float *x, const int *ids, int count, const float *matrix, int width, float *y) {
  for (int row = 0; row < count; row++) y[row] = dot(x, matrix + ids[row] * width, width);
}

void addRows(const int *ids, const float *factors, int count, const float *matrix, int width, float *y) {
  for (int row = 0; row < count; row++)
    for (int at = 0; at < width; at += lanes) store(y + at, load(y + at) + load(matrix + ids[row] * width + at) * factors[row]);
}

void convolve(const int *ids, int count, const float *responses, int filters, const float *bias, float *y) {
  for (int centre = 1; centre < count - 1; centre++) {
    const float *before = responses + ids[centre - 1] * 3 * filters;
    const float *own = responses + (ids[centre] * 3 + 1) * filters;
    const float *after = responses + (ids[centre + 1] * 3 + 2) * filters;
    for (int at = 0; at < filters; at += lanes)
      store(y + at, larger(load(y + at), load(bias + at) + load(before + at) + load(own + at) + load(after + at)));
  }
}

} // namespace PROCESSOR
