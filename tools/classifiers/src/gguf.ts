// llama.cpp's file format, version 3. conda-forge's llama.cpp comes without its converter.
import { writeFile } from "node:fs/promises";

const ALIGNMENT = 32;
const TENSOR_TYPES = { F32: 0, BF16: 30 };
const VALUE_TYPES = { uint: 4, int: 5, float: 6, boolean: 7, string: 8, array: 9 };

export interface Tensor {
  readonly name: string;
  /** Outermost first. */
  readonly shape: readonly number[];
  readonly type: keyof typeof TENSOR_TYPES;
  readonly data: Buffer;
}

/** A metadata value as it is written: its type, then its content. */
export type Value = Buffer;

function bytesOf(array: Uint32Array | Int32Array | Float32Array | BigUint64Array): Buffer {
  return Buffer.from(array.buffer);
}

const u32 = (value: number): Buffer => bytesOf(Uint32Array.of(value));
const u64 = (value: number): Buffer => bytesOf(BigUint64Array.of(BigInt(value)));
const text = (value: string): Buffer =>
  Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);
const typed = (type: keyof typeof VALUE_TYPES, content: readonly Buffer[]): Value =>
  Buffer.concat([u32(VALUE_TYPES[type]), ...content]);

export const value = {
  uint: (number: number): Value => typed("uint", [u32(number)]),
  float: (number: number): Value => typed("float", [bytesOf(Float32Array.of(number))]),
  boolean: (flag: boolean): Value => typed("boolean", [Buffer.of(Number(flag))]),
  string: (string: string): Value => typed("string", [text(string)]),
  strings: (list: readonly string[]): Value =>
    typed("array", [u32(VALUE_TYPES.string), u64(list.length), Buffer.concat(list.map(text))]),
  ints: (list: readonly number[]): Value =>
    typed("array", [u32(VALUE_TYPES.int), u64(list.length), bytesOf(Int32Array.from(list))]),
};

function paddingAfter({ length }: Buffer): Buffer {
  return Buffer.alloc((ALIGNMENT - (length % ALIGNMENT)) % ALIGNMENT);
}

export async function writeGguf(
  path: string,
  metadata: Readonly<Record<string, Value>>,
  tensors: readonly Tensor[],
): Promise<void> {
  const entries = Object.entries(metadata);
  const header = [Buffer.from("GGUF"), u32(3), u64(tensors.length), u64(entries.length)];
  for (const [key, content] of entries) header.push(text(key), content);
  let offset = 0;
  for (const { name, shape, type, data } of tensors) {
    header.push(text(name), u32(shape.length), ...shape.toReversed().map(u64));
    header.push(u32(TENSOR_TYPES[type]), u64(offset));
    offset += data.length + paddingAfter(data).length;
  }
  const blocks = [Buffer.concat(header), ...tensors.map(({ data }) => data)];
  await writeFile(
    path,
    blocks.flatMap((block) => [block, paddingAfter(block)]),
  );
}
