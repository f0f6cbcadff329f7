// Generated from include/chess.h by bindings/generate.py; do not edit it.

export type * from "./enums.js";
export * from "./functions.js";
export { Line, Variation } from "./line.js";
export * from "./game.js";
export * from "./reader.js";
export * from "./batch.js";
export * from "./book.js";
export * from "./openings.js";
export * from "./tablebase.js";
export * from "./player.js";
