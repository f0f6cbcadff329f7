// The messages between a page and the server, which docs/online.md describes.

import type { Color, Ending, ErrorCode, Rules, Status } from "libchess";
import { z } from "zod";

export const PROTOCOL = 1;

const secret = z.string().regex(/^[\w-]{32,128}$/, "Give 32 to 128 letters, digits, - or _");
const name = z
  .string()
  .trim()
  .min(1)
  .max(40)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, "It has a control character");
const turn = z.int();
const offer = z.enum(["draw", "takeback", "rematch"]);
/** The library judges these. */
const word = z.string().max(64);

const request = <Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) =>
  z.object({ type: z.literal(type), id: z.int().optional(), ...fields });

export const REQUEST = z.discriminatedUnion("type", [
  request("create", {
    secret,
    name,
    rules: word.default("standard"),
    control: word.nullable().default(null),
    color: z.enum(["white", "black", "random"]).default("random"),
  }),
  request("open", { game: word, secret: secret.optional() }),
  request("join", { secret, name }),
  request("move", { turn, move: word }),
  request("claim", { turn, ending: word, move: word.optional() }),
  request("offer", { offer }),
  request("accept", { offer }),
  request("decline", { offer }),
  request("resign", {}),
  request("abort", {}),
  request("ping", {}),
]);

export type Request = z.output<typeof REQUEST>;
export type RequestOf<Type extends Request["type"]> = Extract<Request, { type: Type }>;
export type Offer = z.output<typeof offer>;

export interface State {
  type: "state";
  game: string;
  /** The seat that this connection's secret holds. */
  you: Color | null;
  players: Record<Color, { name: string; connected: boolean } | null>;
  rules: Rules;
  control: string | null;
  /** It rises with each move and each take-back. */
  turn: number;
  ply: number;
  fen: string;
  lastMove: string | null;
  status: Status;
  ending: Ending | null;
  canAbort: boolean;
  /** In milliseconds from when this was sent. Unless a clock runs, `flagIn` is null. */
  clocks: (Record<Color, number> & { flagIn: number | null }) | null;
  offers: Record<Offer, Color | null>;
  /** The game that follows this one, in which the same secrets hold the other seats. */
  rematch: string | null;
  /** The whole game as the library saves it, in Base64. */
  save: string;
}

export type RefusalCode =
  | ErrorCode
  | "bad_request"
  | "no_game"
  | "no_seat"
  | "not_started"
  | "stale"
  | "too_late"
  | "rate_limit"
  | "storage";

export type Reply =
  | { type: "ack"; id: number | undefined }
  | { type: "error"; id: number | undefined; code: RefusalCode; message: string };

export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }
}
