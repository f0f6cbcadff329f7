// The app's own wording. The reasons for a refusal come from the library.

import {
  pgnName,
  type Color,
  type Ending,
  type MoveFacts,
  type Rules,
  type Status,
} from "libchess";

export const SIDES: Record<Color, string> = { white: "White", black: "Black" };

const OFFERED: Partial<Record<Rules, { name: string; summary: string }>> = {
  standard: { name: "Standard", summary: "The FIDE Laws of Chess." },
  chess960: { name: "Chess960", summary: "A shuffled back rank." },
  king_capture: { name: "King capture", summary: "No check, and taking the king wins." },
  king_capture_double_step: {
    name: "King capture, double step",
    summary: "A pawn may start with two steps.",
  },
};

export const rulesName = (rules: Rules) => OFFERED[rules]?.name ?? pgnName(rules);

/** The rule sets that a game can be started under. Another can come with an imported game. */
export function ruleSets(current: Rules) {
  const all = { [current]: { name: pgnName(current), summary: "As in this game." }, ...OFFERED };
  return Object.entries(current in OFFERED ? OFFERED : all);
}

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

export function outcome(status: Status, ending: Ending): string {
  if (ending === "aborted") return "The game was called off";
  if (status !== "draw") {
    return `${status === "white_won" ? SIDES.white : SIDES.black} wins ${CAUSES[ending]}`;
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
