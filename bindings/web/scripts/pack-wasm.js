// usage: node pack-wasm.js IN OUT
//
// A third of the module is the Chinese, Japanese and Korean text decoders' tables: lists of 16-bit
// numbers that mostly rise. gzip does far better on the steps between them, with the low bytes apart
// from the high ones. So this stores each such block of data as steps, and makes the function that
// adds them up, `chess_wasm_unpack`, run when the module is instantiated.

import assert from "node:assert";
import { Buffer } from "node:buffer";
import { readFileSync, writeFileSync } from "node:fs";
import { argv } from "node:process";
import { deflateRawSync } from "node:zlib";

// These two are in src/ffi/plumbing/wasm.rs too.
const PACKED_AT = 16;
const BLOCK_NUMBERS = 1024;

const [EXPORT, START, DATA] = [7, 8, 11];
const [I32_CONST, END] = [0x41, 0x0b];

/** Reads the binary format from left to right. */
class Cursor {
  /** @param {Buffer} rest */
  constructor(rest) {
    this.rest = rest;
  }

  /** @param {number} length */
  take(length) {
    const taken = this.rest.subarray(0, length);
    this.rest = this.rest.subarray(length);
    return taken;
  }

  number() {
    const bytes = this.take(this.rest.findIndex((byte) => byte < 0x80) + 1);
    return bytes.reduceRight((sum, byte) => sum * 0x80 + (byte % 0x80), 0);
  }

  sized() {
    return this.take(this.number());
  }
}

/** @type {(number: number) => Buffer} */
const leb128 = (number) =>
  number < 0x40
    ? Buffer.of(number)
    : Buffer.concat([Buffer.of(number | 0x80), leb128(number >> 7)]);

/** @type {(...parts: Buffer[]) => Buffer} */
const sized = (...parts) => Buffer.concat([leb128(Buffer.concat(parts).length), ...parts]);

/** @type {(id: number, ...parts: Buffer[]) => Buffer} */
const section = (id, ...parts) => Buffer.concat([Buffer.of(id), sized(...parts)]);

/**
 * Takes the unpacker out of the exports, and makes it the start function.
 * @param {Cursor} exports
 */
function startWithUnpacker(exports) {
  const all = Array.from({ length: exports.number() }, () => {
    return { name: exports.sized(), kind: exports.take(1), index: leb128(exports.number()) };
  });
  const unpacker = all.find(({ name }) => name.toString() === "chess_wasm_unpack");
  assert(unpacker);
  const kept = all.filter((each) => each !== unpacker);
  const entries = kept.flatMap(({ name, kind, index }) => [sized(name), kind, index]);
  return [section(EXPORT, leb128(kept.length), ...entries), section(START, unpacker.index)];
}

/** @param {Buffer} block */
function steps(block) {
  const [low, high] = [Buffer.alloc(BLOCK_NUMBERS), Buffer.alloc(BLOCK_NUMBERS)];
  for (let at = 0; at < BLOCK_NUMBERS; at++) {
    const step = block.readUInt16LE(2 * at) - (at && block.readUInt16LE(2 * at - 2));
    [low[at], high[at]] = [step, step >> 8];
  }
  return { low, high };
}

/**
 * Blanks each block that is smaller as steps, and adds a segment with those.
 * @param {Cursor} data
 */
function pack(data) {
  const [original, count] = [data.rest, data.number()];
  const segments = original.subarray(original.length - data.rest.length);
  const blocks = [];
  for (let segment = 0; segment < count; segment++) {
    assert.deepEqual([...data.take(2)], [0, I32_CONST]);
    const start = data.number();
    assert.deepEqual([...data.take(1)], [END]);
    for (let bytes = data.sized(), at = 0; at + 2 * BLOCK_NUMBERS <= bytes.length;) {
      const block = bytes.subarray(at, at + 2 * BLOCK_NUMBERS);
      const { low, high } = steps(block);
      if (deflateRawSync(low).length + deflateRawSync(high).length < deflateRawSync(block).length) {
        blocks.push({ address: start + at, low, high });
        block.fill(0);
      }
      at += block.length;
    }
  }
  const index = Uint32Array.of(blocks.length, ...blocks.map(({ address }) => address));
  const planes = [...blocks.map(({ low }) => low), ...blocks.map(({ high }) => high)];
  const added = [
    Buffer.of(0, I32_CONST, PACKED_AT, END),
    sized(Buffer.from(index.buffer), ...planes),
  ];
  return section(DATA, leb128(count + 1), segments, ...added);
}

/**
 * Without the half of the stack that holds the packed blocks.
 * @param {Buffer<ArrayBuffer>} bytes
 */
function memoryAtStart(bytes) {
  const { Instance, Memory, Module } = globalThis.WebAssembly;
  const { memory } = new Instance(new Module(bytes), { env: { now_ms: () => 0 } }).exports;
  assert(memory instanceof Memory);
  return Buffer.from(memory.buffer, 1 << 20);
}

const [, , input, output] = argv;
assert(input && output);
const module = new Cursor(readFileSync(input));
const parts = [module.take(8)];
while (module.rest.length > 0) {
  const [id, body] = [module.number(), new Cursor(module.sized())];
  if (id === EXPORT) parts.push(...startWithUnpacker(body));
  else parts.push(id === DATA ? pack(body) : section(id, body.rest));
}
const packed = Buffer.concat(parts);
assert(memoryAtStart(packed).equals(memoryAtStart(readFileSync(input))));
writeFileSync(output, packed);
