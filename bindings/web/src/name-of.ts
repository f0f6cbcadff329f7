import type { CONSTANTS } from "./abi.js";

type Suffix<Name, Prefix extends string> = Name extends `${Prefix}${infer Rest}` ? Rest : never;

/** The constants with a prefix, without it and in lower case. */
export type NameOf<Prefix extends string> = Lowercase<Suffix<keyof typeof CONSTANTS, Prefix>>;
