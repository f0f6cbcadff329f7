// Numeric annotation glyphs, by their numbers in PGN.

export interface Glyph {
  nag: number;
  symbol: string;
  name: string;
}

const glyphs = (...rows: [number, string, string][]): Glyph[] =>
  rows.map(([nag, symbol, name]) => ({ nag, symbol, name }));

/** A move has at most one of each of these two groups. */
export const MOVE_GLYPHS = glyphs(
  [3, "!!", "Brilliant move"],
  [1, "!", "Good move"],
  [5, "!?", "Interesting move"],
  [6, "?!", "Inaccuracy"],
  [2, "?", "Mistake"],
  [4, "??", "Blunder"],
);

export const POSITION_GLYPHS = glyphs(
  [18, "+−", "White is winning"],
  [16, "±", "White is better"],
  [14, "+=", "White is slightly better"],
  [10, "=", "Equal"],
  [13, "∞", "Unclear"],
  [15, "=+", "Black is slightly better"],
  [17, "∓", "Black is better"],
  [19, "−+", "Black is winning"],
);

/** Each of these is for White, and the next number for Black. */
const PAIRED = glyphs(
  [22, "⊙", "Zugzwang"],
  [32, "↻", "Lead in development"],
  [36, "↑", "Initiative"],
  [40, "→", "Attack"],
  [44, "=∞", "Compensation"],
  [132, "⇆", "Counterplay"],
  [138, "⊕", "Time trouble"],
);

const ALL = [
  ...MOVE_GLYPHS,
  ...POSITION_GLYPHS,
  ...PAIRED.flatMap((glyph) => [glyph, { ...glyph, nag: glyph.nag + 1 }]),
  ...glyphs([7, "□", "Only move"], [140, "∆", "With the idea"], [146, "N", "Novelty"]),
];

export function glyphOf(nag: number): Glyph {
  return ALL.find((glyph) => glyph.nag === nag) ?? { nag, symbol: `$${nag}`, name: `NAG ${nag}` };
}
