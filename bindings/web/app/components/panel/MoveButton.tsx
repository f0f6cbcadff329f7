import { memo } from "react";

import type { ListedMove } from "../../model/moves";
import type { Table } from "../../model/table";
import { clockText } from "../../words";
import { classes } from "../fields";
import { glyphOf, MOVE_GLYPHS } from "./glyphs";

export const numberOf = ({ number, color }: ListedMove): string =>
  number + (color === "white" ? "." : "…");

interface Props {
  table: Table;
  move: ListedMove;
  isCurrent: boolean;
  isNumbered?: boolean;
}

export const MoveButton = memo(function MoveButton({ table, move, isCurrent, isNumbered }: Props) {
  return (
    <button
      className={move.color}
      aria-current={isCurrent || undefined}
      tabIndex={-1}
      onClick={() => table.goTo(move)}
    >
      {isNumbered && <span className="number">{numberOf(move)}</span>}
      <span className="san">{move.san}</span>
      {move.nags.map(glyphOf).map((glyph, index) => (
        <span
          key={index}
          className={classes("glyph", MOVE_GLYPHS.includes(glyph) && `of-move nag-${glyph.nag}`)}
          title={glyph.name}
        >
          {glyph.symbol}
        </span>
      ))}
      {move.clock !== null && <time>{clockText(move.clock)}</time>}
    </button>
  );
});
