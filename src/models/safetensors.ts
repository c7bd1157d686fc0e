import { InputError } from '../core/errors.ts';

const arrayTypes = {
  F32: Float32Array,
  U32: Uint32Array,
  U16: Uint16Array,
  I8: Int8Array,
  U8: Uint8Array,
};
type Dtype = keyof typeof arrayTypes;
interface Arrays {
  F32: Float32Array;
  U32: Uint32Array;
  U16: Uint16Array;
  I8: Int8Array;
  U8: Uint8Array;
}

export interface Tensor<Data = Arrays[Dtype]> {
  shape: number[];
  data: Data;
}

export interface Safetensors {
  metadata: Map<string, string>;
  /** Throws an InputError when the tensor is missing, damaged or of another type. */
  tensor<Type extends Dtype>(name: string, dtype: Type): Tensor<Arrays[Type]>;
}

const lengthBytes = 8;

/** Reads a safetensors file without copying it. `format` and `version` must match its metadata. */
export function readSafetensors(options: {
  bytes: Uint8Array;
  file: string;
  format: string;
  version: number;
}): Safetensors {
  const { bytes, file, format, version } = options;
  const refuse = (reason: string) => new InputError({ file, reason });
  const { header, body } = splitHeader(bytes) ?? {};
  if (!header || !body) throw refuse('not a safetensors file');

  const metadata = new Map<string, string>();
  for (const [key, value] of entriesOf(header.get('__metadata__'))) {
    if (typeof value === 'string') metadata.set(key, value);
  }
  if (metadata.get('format') !== format) throw refuse(`not a ${format} file`);
  if (metadata.get('version') !== String(version)) {
    const found = JSON.stringify(metadata.get('version') ?? '');
    throw refuse(`format version ${found}, and this Stitchguard reads version ${version}`);
  }

  return {
    metadata,
    tensor<Type extends Dtype>(name: string, dtype: Type) {
      const entry = entriesOf(header.get(name));
      if (entry.get('dtype') !== dtype) throw refuse(`no ${dtype} tensor "${name}"`);
      const shape = counts(entry.get('shape'));
      const [start = 0, end = -1] = counts(entry.get('data_offsets'));
      const type = arrayTypes[dtype];
      const length = shape.reduce((product, size) => product * size, 1);
      if (end > body.length || end - start !== length * type.BYTES_PER_ELEMENT) {
        throw refuse(`tensor "${name}" is cut short or damaged`);
      }
      const stored = body.subarray(start, end);
      const aligned = stored.byteOffset % type.BYTES_PER_ELEMENT ? new Uint8Array(stored) : stored;
      const data = new type(aligned.buffer as ArrayBuffer, aligned.byteOffset, length);
      return { shape, data: data as Arrays[Type] };
    },
  };
}

export function writeSafetensors(options: {
  format: string;
  version: number;
  metadata?: Record<string, string>;
  tensors: Record<string, Tensor>;
}): Uint8Array {
  const { format, version, metadata, tensors } = options;
  // Wide elements go first, so that every tensor starts aligned.
  const ordered = Object.entries(tensors).sort(
    ([, a], [, b]) => b.data.BYTES_PER_ELEMENT - a.data.BYTES_PER_ELEMENT,
  );
  let offset = 0;
  const entries = ordered.map(([name, { shape, data }]) => {
    const dtype = Object.entries(arrayTypes).find(([, type]) => data instanceof type)?.[0];
    offset += data.byteLength;
    return [name, { dtype, shape, data_offsets: [offset - data.byteLength, offset] }];
  });
  const json = Buffer.from(
    JSON.stringify({
      __metadata__: { ...metadata, format, version: String(version) },
      ...Object.fromEntries(entries),
    }),
  );
  const header = Buffer.alloc(lengthBytes + Math.ceil(json.length / 8) * 8, ' ');
  header.writeBigUInt64LE(BigInt(header.length - lengthBytes));
  json.copy(header, lengthBytes);
  return Buffer.concat([
    header,
    ...ordered.map(([, { data }]) => new Uint8Array(data.buffer, data.byteOffset, data.byteLength)),
  ]);
}

function splitHeader(bytes: Uint8Array) {
  if (bytes.length < lengthBytes) return undefined;
  const size = new DataView(bytes.buffer, bytes.byteOffset).getBigUint64(0, true);
  const end = lengthBytes + Number(size);
  if (end > bytes.length) return undefined;
  try {
    const json: unknown = JSON.parse(new TextDecoder().decode(bytes.subarray(lengthBytes, end)));
    return { header: entriesOf(json), body: bytes.subarray(end) };
  } catch {
    return undefined;
  }
}

function entriesOf(value: unknown): Map<string, unknown> {
  return new Map(typeof value === 'object' && value !== null ? Object.entries(value) : []);
}

function counts(value: unknown): number[] {
  const isCount = (item: unknown) => Number.isSafeInteger(item) && Number(item) >= 0;
  return Array.isArray(value) && value.every(isCount) ? value : [];
}
