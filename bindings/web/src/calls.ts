// The header's conventions: a negative result is an error, and a short buffer is tried again.

import { ChessError, badArgument } from "./errors.js";
import { CONSTANTS, FUNCTIONS } from "./generated/abi.js";
import type { ErrorCode } from "./generated/enums.js";
import { ERROR_CODE, ERROR_KIND, IS_EXPLAINED } from "./generated/tables.js";
import { decode, invoke } from "./runtime.js";
import type { Arguments, Name, Result, Signature, Values } from "./runtime.js";

/** The functions whose last parameters are a buffer of this type and its capacity. */
type Filling<Type> = {
  [N in Name]: Signature<N> extends readonly [...unknown[], Type, "i32"] ? N : never;
}[Name];

type BeforeBuffer<N extends Name> =
  Arguments<N> extends [...infer First, unknown, number] ? First : never;

type BeforeLast<N extends Name> = Arguments<N> extends [...infer First, unknown] ? First : never;

const ARRAYS = { "out i32s": Int32Array, "out i64s": BigInt64Array, "out u64s": BigUint64Array };
type Numbers = keyof typeof ARRAYS;
type Item<N extends Name> = "out i32s" extends Signature<N>[number] ? number : bigint;

// Only tags, comments, records and long histories need a second call.
const FIRST_CAPACITY = Math.max(
  CONSTANTS.CHESS_MAX_MOVES,
  CONSTANTS.CHESS_MAX_FEN,
  CONSTANTS.CHESS_FACT_COUNT,
  CONSTANTS.CHESS_MAX_MOVE_TEXT,
  CONSTANTS.CHESS_MAX_POSITION,
);

export function errorOf(result: number | bigint): ChessError {
  const name = invoke("chess_error_name", Number(result));
  const code = name.replace("CHESS_ERROR_", "").toLowerCase() as ErrorCode;
  return new ChessError(code, invoke("chess_error_message", Number(result)));
}

/** Returns an answer, and throws an error. */
export function call<N extends Name>(name: N, ...values: Arguments<N>): Result<N> {
  const result = invoke(name, ...values);
  if (typeof result !== "string" && Number(result) < 0) throw errorOf(result);
  return result;
}

export function readText<N extends Filling<"out text">>(name: N, ...values: BeforeBuffer<N>) {
  return decode(fill(Uint8Array, name, values).buffer);
}

export function readList<N extends Filling<Numbers>>(name: N, ...values: BeforeBuffer<N>) {
  const { buffer, length } = fill(arrayAt(name, -2), name, values);
  return Array.from<unknown>(buffer.subarray(0, length)) as Item<N>[];
}

/** The one number that a function stores in its last parameter. */
export function readNumber<N extends Name>(name: N, ...values: BeforeLast<N>) {
  const buffer = new (arrayAt(name, -1))(1);
  const all: unknown[] = [...values, buffer];
  call(name, ...(all as Arguments<N>));
  return buffer[0] as Item<N>;
}

export function readBytes<N extends Filling<"out bytes">>(name: N, ...values: BeforeBuffer<N>) {
  const { buffer, length } = fill(Uint8Array, name, values);
  return buffer.slice(0, length);
}

function arrayAt(name: Name, at: number): new (length: number) => Values[Numbers] {
  return ARRAYS[FUNCTIONS[name].at(at) as Numbers];
}

function fill<Buffer>(Buffer: new (capacity: number) => Buffer, name: Name, values: unknown[]) {
  for (let capacity = FIRST_CAPACITY; ;) {
    const buffer = new Buffer(capacity);
    const all: unknown[] = [...values, buffer, capacity];
    const length = Number(call(name, ...(all as Arguments<Name>)));
    if (length < capacity) return { buffer, length };
    capacity = length + 1;
  }
}

/** The result of `work`, or null if it fails with `code`. */
export function unless<T>(code: ErrorCode, work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof ChessError && error.code === code) return null;
    throw error;
  }
}

export function orNull<Raw, T>(raw: Raw, none: number, convert: (raw: Raw) => T): T | null {
  return Number(raw) === none ? null : convert(raw);
}

/** Does `work`, and gives a refusal the library's sentence on it, if there is one. */
export function explained<T>(work: () => T, explain: (code: ErrorCode) => string): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof ChessError)) throw error;
    const kind = ERROR_KIND.name(invoke("chess_error_kind", ERROR_CODE.number(error.code)));
    if (!IS_EXPLAINED[kind]) throw error;
    throw new ChessError(error.code, explain(error.code) || error.message);
  }
}

export function int64(value: number | bigint): bigint {
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return BigInt(value);
  throw badArgument(`${value} is not an exact integer.`);
}

/** A list as C takes it. */
export function sized<List extends ArrayLike<unknown>>(list: List): [List, number] {
  return [list, list.length];
}

/** A flat list, cut into rows of one size. */
export function rows(list: number[], size: number): number[][] {
  return Array.from({ length: list.length / size }, (_, at) =>
    list.slice(at * size, at * size + size),
  );
}

export function pairs(list: number[]): [number, number][] {
  return rows(list, 2) as [number, number][];
}
