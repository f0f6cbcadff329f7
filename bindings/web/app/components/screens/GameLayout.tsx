import { otherColor, type Arrow, type Color } from "libchess";
import type { ReactNode } from "react";

import type { Table, TableView } from "../../model/table";
import { Board, BoardProvider } from "../board/Board";
import { PlayerBar } from "../board/PlayerBar";
import type { DrawnArrow, Hand } from "../board/view";
import { PromotionDialog } from "../dialogs/ChoiceDialogs";

interface Props {
  table: Table;
  view: TableView;
  /** What takes the board's clicks in place of the table. Nothing can then be dragged. */
  pen?: Hand;
  arrows?: DrawnArrow[];
  onDraw?: (arrow: Arrow) => void;
  caption?: (color: Color) => { name?: string; remark?: string };
  besideBoard?: ReactNode;
  /** The panel. */
  children: ReactNode;
}

/** A board between its players, with a panel beside or below it. */
export function GameLayout({ table, view, pen, arrows, onDraw, caption, ...slots }: Props) {
  const bar = (color: Color) => (
    <PlayerBar view={view} hand={table} color={color} caption={caption?.(color)} />
  );
  return (
    <div className="game">
      <BoardProvider view={view} hand={pen ?? table} allowsDragging={!pen} onDraw={onDraw}>
        {bar(otherColor(view.bottom))}
        <div className="board-row">
          {slots.besideBoard}
          <Board arrows={arrows ?? view.arrows} />
        </div>
        {bar(view.bottom)}
      </BoardProvider>
      <div className="panel">{slots.children}</div>
      {view.promotions && <PromotionDialog table={table} view={view} />}
    </div>
  );
}
