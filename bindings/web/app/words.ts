// The app's own wording. The reasons for a refusal come from the library.

import type { Color, Ending, MoveFacts, Rules, Score, Status } from "libchess";

export const SIDES: Record<Color, string> = { white: "White", black: "Black" };

export const RULES: Record<Rules, { name: string; summary: string }> = {
  standard: { name: "Standard", summary: "The FIDE Laws of Chess." },
  chess960: { name: "Chess960", summary: "The back rank is shuffled." },
  crazyhouse: { name: "Crazyhouse", summary: "What you take, you may drop on the board." },
  atomic: { name: "Atomic", summary: "Captures explode. Blow up the king to win." },
  antichess: { name: "Antichess", summary: "You must capture, and you win by losing it all." },
  three_check: { name: "Three-check", summary: "A third check wins." },
  king_of_the_hill: { name: "King of the Hill", summary: "A king in the centre wins." },
  horde: { name: "Horde", summary: "White has 36 pawns, and Black must take them all." },
  racing_kings: { name: "Racing Kings", summary: "Race to the eighth rank, with no checks." },
  king_capture: { name: "King capture", summary: "No check, and taking the king wins." },
  king_capture_double_step: {
    name: "King capture, double step",
    summary: "Taking the king wins, and a pawn may start with two steps.",
  },
};

export const RESULTS: Record<Status, string> = {
  in_progress: "*",
  white_won: "1–0",
  black_won: "0–1",
  draw: "½–½",
};

export const CAUSES: Record<Ending, string> = {
  checkmate: "by checkmate",
  king_captured: "by capturing the king",
  stalemate: "by stalemate",
  insufficient_material: "by insufficient material",
  fivefold_repetition: "by fivefold repetition",
  seventy_five_moves: "by the 75-move rule",
  threefold_repetition: "by threefold repetition",
  fifty_moves: "by the 50-move rule",
  agreement: "by agreement",
  resignation: "by resignation",
  timeout: "on time",
  recorded: "according to the record",
  dead_position: "in a dead position",
  adjudication: "by adjudication",
  aborted: "by being called off",
  variant: "by the variant's own rule",
};

const VARIANT_CAUSES: Partial<Record<Rules, string>> = {
  atomic: "by exploding the king",
  antichess: "by having no move left",
  three_check: "by the third check",
  king_of_the_hill: "by reaching the hill",
  horde: "by taking the whole horde",
  racing_kings: "by reaching the eighth rank",
};

export function outcome(status: Status, ending: Ending, rules: Rules): string {
  if (ending === "aborted") return "The game was aborted";
  if (ending === "variant" && status === "draw") return "Draw in a dead heat";
  if (status !== "draw") {
    const cause = (ending === "variant" && VARIANT_CAUSES[rules]) || CAUSES[ending];
    return `${status === "white_won" ? SIDES.white : SIDES.black} wins ${cause}`;
  }
  const spared = ending === "resignation" || ending === "timeout";
  return `Draw ${CAUSES[ending]}${spared ? ": the other side cannot mate" : ""}`;
}

/** A move as a screen reader should say it. */
export function spokenMove(facts: MoveFacts): string {
  const { color, piece, from, to, captured, promotion, rookTo } = facts;
  if (!piece) return `${SIDES[color]} passes.`;
  const parts = [
    rookTo
      ? `${SIDES[color]} castles, king to ${to} and rook to ${rookTo}`
      : `${SIDES[color]} ${piece.type} ${from ? `from ${from} to` : "dropped on"} ${to}`,
    captured && `takes ${captured.color} ${captured.type}`,
    facts.enPassant && "en passant",
    promotion && `promotes to ${promotion}`,
    facts.check && (facts.checkmate ? "checkmate" : "check"),
  ];
  return `${parts.filter(Boolean).join(", ")}.`;
}

/** An error as a sentence. The library's messages without particulars are phrases. */
export function messageOf(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return text.charAt(0).toUpperCase() + text.slice(1) + (text.endsWith(".") ? "" : ".");
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** As a clock shows it, with tenths of a second when little is left. */
export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (number: number) => String(number).padStart(2, "0");
  const text = `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
  return seconds < 10 ? `${text}.${Math.floor(milliseconds / 100) % 10}` : text;
}

export function scoreText({ kind, value }: Score): string {
  if (kind === "mate") return value < 0 ? `#−${-value}` : `#${value}`;
  const sign = value < 0 ? "−" : value > 0 ? "+" : "";
  return sign + (Math.abs(value) / 100).toFixed(2);
}
