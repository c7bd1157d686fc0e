// The arithmetic of a BERT encoder, in AssemblyScript with 128-bit SIMD. `npm run kernels` compiles it.
// Arguments of type usize are addresses in the caller's memory. Matrices are stored by rows.

const headSize = 32;

@inline function sum(lanes: v128): f32 {
  const pairs = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

@inline function highest(lanes: v128): f32 {
  const pairs = f32x4.pmax(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return max(f32x4.extract_lane(pairs, 0), f32x4.extract_lane(pairs, 1));
}

/** Adding this rounds a float to a whole number, which then stands in its lowest bits. */
const rounder: f32 = 12582912;

@inline function exp(x: v128): v128 {
  const clamped = f32x4.pmin(f32x4.pmax(x, f32x4.splat(-60)), f32x4.splat(60));
  const power = f32x4.mul(clamped, f32x4.splat(1.44269504));
  const whole = f32x4.add(power, f32x4.splat(rounder));
  const rest = f32x4.sub(power, f32x4.sub(whole, f32x4.splat(rounder)));
  let series = f32x4.add(f32x4.mul(rest, f32x4.splat(0.00961813)), f32x4.splat(0.05550411));
  series = f32x4.add(f32x4.mul(series, rest), f32x4.splat(0.24022651));
  series = f32x4.add(f32x4.mul(series, rest), f32x4.splat(0.69314718));
  series = f32x4.add(f32x4.mul(series, rest), f32x4.splat(1));
  return i32x4.add(series, i32x4.shl(whole, 23));
}

/** Writes a row as 14-bit integers, which no product with 1,536 weights can overflow. Returns their unit. */
function quantise(row: usize, width: i32, target: usize): f32 {
  let top = f32x4.splat(1e-12);
  for (let at = 0; at < width; at += 4) top = f32x4.pmax(top, f32x4.abs(v128.load(row + at * 4)));
  const unit = highest(top) / 8191;
  const factor = f32x4.splat(1 / unit);
  const shift = f32x4.splat(rounder);
  for (let at = 0; at < width; at += 8) {
    const low = f32x4.add(f32x4.mul(v128.load(row + at * 4), factor), shift);
    const high = f32x4.add(f32x4.mul(v128.load(row + at * 4, 16), factor), shift);
    v128.store(target + at * 2, i16x8.narrow_i32x4_s(i32x4.sub(low, shift), i32x4.sub(high, shift)));
  }
  return unit;
}

/** The sum of each of four vectors' lanes. */
@inline function totals(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = i32x4.add(v128.shuffle<i32>(a, b, 0, 4, 1, 5), v128.shuffle<i32>(a, b, 2, 6, 3, 7));
  const cd = i32x4.add(v128.shuffle<i32>(c, d, 0, 4, 1, 5), v128.shuffle<i32>(c, d, 2, 6, 3, 7));
  return f32x4.convert_i32x4_s(i32x4.add(v128.shuffle<i32>(ab, cd, 0, 1, 4, 5), v128.shuffle<i32>(ab, cd, 2, 3, 6, 7)));
}

/** y = x · weightsᵀ · scales + bias, for 8-bit weights. `rows` is rounded up to an even number. */
export function linear(x: usize, rows: i32, width: i32, weights: usize, scales: usize, bias: usize, outputs: i32, y: usize, scratch: usize): void {
  const second = scratch + width * 2;
  for (let row = 0; row < rows; row += 2) {
    const unit0 = f32x4.splat(quantise(x + row * width * 4, width, scratch));
    const unit1 = f32x4.splat(quantise(x + (row + 1) * width * 4, width, second));
    for (let output = 0; output < outputs; output += 4) {
      let a0 = i32x4.splat(0), a1 = a0, a2 = a0, a3 = a0, b0 = a0, b1 = a0, b2 = a0, b3 = a0;
      // The weights of four outputs are interleaved, eight of each at a time, at 16 bits.
      let from = weights + output * width * 2;
      for (let at = scratch, other = second; at < second; at += 16, other += 16, from += 64) {
        const a = v128.load(at), b = v128.load(other);
        let w = v128.load(from);
        a0 = i32x4.add(a0, i32x4.dot_i16x8_s(a, w));
        b0 = i32x4.add(b0, i32x4.dot_i16x8_s(b, w));
        w = v128.load(from, 16);
        a1 = i32x4.add(a1, i32x4.dot_i16x8_s(a, w));
        b1 = i32x4.add(b1, i32x4.dot_i16x8_s(b, w));
        w = v128.load(from, 32);
        a2 = i32x4.add(a2, i32x4.dot_i16x8_s(a, w));
        b2 = i32x4.add(b2, i32x4.dot_i16x8_s(b, w));
        w = v128.load(from, 48);
        a3 = i32x4.add(a3, i32x4.dot_i16x8_s(a, w));
        b3 = i32x4.add(b3, i32x4.dot_i16x8_s(b, w));
      }
      const scale = v128.load(scales + output * 4), offset = v128.load(bias + output * 4);
      const target = y + (row * outputs + output) * 4;
      v128.store(target, f32x4.add(f32x4.mul(f32x4.mul(totals(a0, a1, a2, a3), scale), unit0), offset));
      v128.store(target + outputs * 4, f32x4.add(f32x4.mul(f32x4.mul(totals(b0, b1, b2, b3), scale), unit1), offset));
    }
  }
}

/** Lays 8-bit weights out as `linear` reads them. */
export function interleave(source: usize, width: i32, outputs: i32, target: usize): void {
  for (let output = 0; output < outputs; output += 4) {
    for (let at = 0; at < width; at += 8) {
      for (let lane = 0; lane < 4; lane++, target += 16) {
        v128.store(target, v128.load8x8_s(source + (output + lane) * width + at));
      }
    }
  }
}

/** Self-attention of the first `queries` rows to all `rows`, in heads of 32. */
export function attend(q: usize, k: usize, v: usize, queries: i32, rows: i32, width: i32, y: usize, scratch: usize): void {
  const padded = (rows + 15) & ~15;
  const shares = scratch + headSize * padded * 4;
  for (let head = 0; head < width; head += headSize) {
    for (let row = 0; row < padded; row++) {
      for (let at = 0; at < headSize; at++) {
        store<f32>(scratch + (at * padded + row) * 4, row < rows ? load<f32>(k + (row * width + head + at) * 4) * <f32>0.17677670 : 0);
      }
    }
    for (let query = 0; query < queries; query++) {
      const own = (query * width + head) * 4;
      for (let row = 0; row < padded; row += 16) {
        let s0 = f32x4.splat(0), s1 = s0, s2 = s0, s3 = s0;
        for (let at = 0, keys = scratch + row * 4; at < headSize; at++, keys += padded * 4) {
          const factor = v128.load32_splat(q + own + at * 4);
          s0 = f32x4.add(s0, f32x4.mul(factor, v128.load(keys)));
          s1 = f32x4.add(s1, f32x4.mul(factor, v128.load(keys, 16)));
          s2 = f32x4.add(s2, f32x4.mul(factor, v128.load(keys, 32)));
          s3 = f32x4.add(s3, f32x4.mul(factor, v128.load(keys, 48)));
        }
        v128.store(shares + row * 4, s0);
        v128.store(shares + row * 4, s1, 16);
        v128.store(shares + row * 4, s2, 32);
        v128.store(shares + row * 4, s3, 48);
      }
      for (let row = rows; row < padded; row++) store<f32>(shares + row * 4, -1e30);
      let top = f32x4.splat(-1e30);
      for (let row = 0; row < padded; row += 4) top = f32x4.pmax(top, v128.load(shares + row * 4));
      top = f32x4.splat(highest(top));
      let total = f32x4.splat(0);
      for (let row = 0; row < padded; row += 4) {
        const share = exp(f32x4.sub(v128.load(shares + row * 4), top));
        v128.store(shares + row * 4, share);
        total = f32x4.add(total, share);
      }
      const factor = f32x4.splat(1 / sum(total));
      for (let half = 0; half < headSize * 4; half += 64) {
        let o0 = f32x4.splat(0), o1 = o0, o2 = o0, o3 = o0;
        for (let row = 0, values = v + head * 4 + half; row < rows; row++, values += width * 4) {
          const share = v128.load32_splat(shares + row * 4);
          o0 = f32x4.add(o0, f32x4.mul(share, v128.load(values)));
          o1 = f32x4.add(o1, f32x4.mul(share, v128.load(values, 16)));
          o2 = f32x4.add(o2, f32x4.mul(share, v128.load(values, 32)));
          o3 = f32x4.add(o3, f32x4.mul(share, v128.load(values, 48)));
        }
        v128.store(y + own + half, f32x4.mul(o0, factor));
        v128.store(y + own + half, f32x4.mul(o1, factor), 16);
        v128.store(y + own + half, f32x4.mul(o2, factor), 32);
        v128.store(y + own + half, f32x4.mul(o3, factor), 48);
      }
    }
  }
}

/** GELU, in its form with tanh, in place. */
export function gelu(x: usize, length: i32): void {
  for (let at = x, end = x + length * 4; at < end; at += 16) {
    const value = v128.load(at);
    const slope = f32x4.add(f32x4.mul(f32x4.mul(value, value), f32x4.splat(-0.07135482)), f32x4.splat(-1.59576912));
    v128.store(at, f32x4.div(value, f32x4.add(f32x4.splat(1), exp(f32x4.mul(value, slope)))));
  }
}

/** x = layerNorm(x + y). */
export function addAndNormalise(x: usize, y: usize, rows: i32, width: i32, gain: usize, bias: usize): void {
  const bytes = <usize>width * 4;
  for (let row = 0; row < rows; row++, x += bytes, y += bytes) {
    let total = f32x4.splat(0);
    for (let at: usize = 0; at < bytes; at += 16) {
      const value = f32x4.add(v128.load(x + at), v128.load(y + at));
      v128.store(x + at, value);
      total = f32x4.add(total, value);
    }
    const mean = f32x4.splat(sum(total) / <f32>width);
    total = f32x4.splat(0);
    for (let at: usize = 0; at < bytes; at += 16) {
      const deviation = f32x4.sub(v128.load(x + at), mean);
      total = f32x4.add(total, f32x4.mul(deviation, deviation));
    }
    const factor = f32x4.splat(1 / sqrt<f32>(sum(total) / <f32>width + 1e-12));
    for (let at: usize = 0; at < bytes; at += 16) {
      const normal = f32x4.mul(f32x4.sub(v128.load(x + at), mean), factor);
      v128.store(x + at, f32x4.add(f32x4.mul(normal, v128.load(gain + at)), v128.load(bias + at)));
    }
  }
}
