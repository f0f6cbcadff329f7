// Calls a function of chess.h with JavaScript values, copying them in and out of the module.

import { badArgument } from "./errors.js";
import { FUNCTIONS } from "./generated/abi.js";
import type { Instance, Word } from "./instance.js";
import { currentInstance } from "./load.js";

/** What stands for each type in `FUNCTIONS`. An "out" array is filled by the call. */
export interface Values {
  i32: number;
  i64: bigint;
  u64: bigint;
  text: string;
  texts: readonly string[];
  bytes: Uint8Array;
  i32s: readonly number[];
  i64s: readonly bigint[];
  u64s: readonly bigint[];
  "out text": Uint8Array;
  "out bytes": Uint8Array;
  "out i32s": Int32Array;
  "out i64s": BigInt64Array;
  "out u64s": BigUint64Array;
}

type ValuesOf<Types> = { -readonly [At in keyof Types]: Values[Types[At] & keyof Values] };

export type Name = keyof typeof FUNCTIONS;
export type Signature<N extends Name> = (typeof FUNCTIONS)[N];
export type Result<N extends Name> = Values[Signature<N>[0]];
export type Arguments<N extends Name> =
  Signature<N> extends readonly [unknown, ...infer Types] ? ValuesOf<Types> : never;

const encoder = new TextEncoder();
// A byte order mark at the start of a tag or a comment is part of it.
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function decode(bytes: Uint8Array): string {
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** Returns the function's own result, so an error is a negative number. */
export function invoke<N extends Name>(name: N, ...values: Arguments<N>): Result<N> {
  const instance = currentInstance();
  const [resultType, ...types] = FUNCTIONS[name];
  const frame = new Frame(instance);
  try {
    const result = instance.run(name, ...types.map((type, at) => frame.pass(type, values[at])));
    frame.copyBack();
    return convert(instance, resultType, result) as Result<N>;
  } finally {
    frame.free();
  }
}

function convert(instance: Instance, type: keyof Values, result: Word): Word | string {
  if (type === "text") return decode(instance.view(Number(result)));
  return type === "u64" ? BigInt.asUintN(64, result as bigint) : result;
}

/** The memory that one call's arguments occupy. */
class Frame {
  readonly #blocks: { address: number; size: number; output?: Uint8Array }[] = [];

  constructor(private readonly instance: Instance) {}

  /** Values are checked, since WebAssembly would take anything for a number or an address. */
  pass(type: keyof Values, value: unknown): Word {
    switch (type) {
      case "i32":
        return int32(value);
      case "i64":
      case "u64":
        return bits64(value, type === "i64");
      case "text":
        return this.#copyIn(encode(value));
      case "texts":
        return this.#copyIn(Uint32Array.from(array(value), (text) => this.#copyIn(encode(text))));
      case "i32s":
        return this.#copyIn(Int32Array.from(array(value), int32));
      case "i64s":
      case "u64s":
        return this.#copyIn(BigInt64Array.from(array(value), (n) => bits64(n, type === "i64s")));
      case "bytes":
        if (value instanceof Uint8Array) return this.#copyIn(value);
        throw badArgument("The bytes are not a Uint8Array.");
      default:
        return this.#copyIn(value as ArrayBufferView, true);
    }
  }

  copyBack(): void {
    for (const { address, output } of this.#blocks) {
      output?.set(this.instance.view(address, output.length));
    }
  }

  free(): void {
    for (const { address, size } of this.#blocks) this.instance.free(address, size);
  }

  #copyIn(items: ArrayBufferView, isOutput = false): number {
    const bytes = new Uint8Array(items.buffer, items.byteOffset, items.byteLength);
    // The block is zeroed, so the extra byte is a text's NUL.
    const size = bytes.length + 1;
    const address = this.instance.allocate(size);
    this.#blocks.push({ address, size, output: isOutput ? bytes : undefined });
    this.instance.view(address).set(bytes);
    return address;
  }
}

function int32(value: unknown): number {
  if (typeof value === "number" && (value | 0) === value) return value;
  throw badArgument(`${String(value)} is not a 32-bit integer.`);
}

function bits64(value: unknown, isSigned: boolean): bigint {
  const cut = (number: bigint) => BigInt[isSigned ? "asIntN" : "asUintN"](64, number);
  if (typeof value === "bigint" && cut(value) === value) return value;
  throw badArgument(`${String(value)} is not a 64-bit integer.`);
}

function array(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  throw badArgument(`${String(value)} is not an array.`);
}

function encode(text: unknown): Uint8Array {
  if (typeof text !== "string") throw badArgument(`${String(text)} is not a string.`);
  if (text.includes("\0")) throw badArgument("The text has a NUL character.");
  if (/\p{Surrogate}/u.test(text)) throw badArgument("The text has half of a surrogate pair.");
  return encoder.encode(text);
}
