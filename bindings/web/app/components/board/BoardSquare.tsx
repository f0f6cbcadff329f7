import { isLightSquare, squareCol, squareRow, type Square } from "libchess";
import { useLayoutEffect, useRef, type ReactNode } from "react";

import { classes } from "../fields";
import { Holder, nameOf } from "./PieceImage";
import type { BoardView } from "./view";

interface Props {
  view: BoardView;
  square: Square;
  isCursor: boolean;
  onFocus: (square: Square) => void;
  /** The draggable piece, if there is one. */
  children: ReactNode;
}

export function BoardSquare({ view, square, isCursor, onFocus, children }: Props) {
  const { lastMove, selection, premove, slide, bottom } = view;
  const element = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (slide?.to !== square || !slide.from) return;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const percent = bottom === "white" ? 100 : -100;
    const x = (squareCol(slide.from) - squareCol(square)) * percent;
    const y = (squareRow(square) - squareRow(slide.from)) * percent;
    const frames = { translate: [`${x}% ${y}%`, "0 0"], zIndex: [2, 2] };
    element.current?.lastElementChild?.animate(frames, { duration: 160, easing: "ease-out" });
  }, [slide, square, bottom]);

  const piece = view.board.get(square);
  const isSelected = selection?.square === square;
  const isTarget = selection?.targets.includes(square);
  const isPremove = premove?.from === square || premove?.to === square;
  const isChecked = view.checkedKing === square;
  const isPromoted = view.promoted?.includes(square);
  const label = [
    square,
    piece ? nameOf(piece) : "empty",
    isPromoted && "promoted",
    isChecked && "in check",
    isTarget && "legal move",
    isPremove && "premove",
  ];
  const edge = bottom === "white" ? 0 : 7;

  return (
    <div
      ref={element}
      className={classes(
        "square",
        isLightSquare(square) ? "light" : "dark",
        isSelected && "selected",
        isTarget && (piece ? "target occupied" : "target"),
        (lastMove?.from === square || lastMove?.to === square) && "last-move",
        isPremove && "premove",
        isChecked && "checked",
        isPromoted && "promoted",
      )}
      role="button"
      aria-label={label.filter(Boolean).join(", ")}
      aria-pressed={isSelected || undefined}
      tabIndex={isCursor ? 0 : -1}
      onFocus={() => onFocus(square)}
    >
      {squareRow(square) === edge && <span className="file">{square.charAt(0)}</span>}
      {squareCol(square) === edge && <span className="rank">{square.charAt(1)}</span>}
      <Holder>{children}</Holder>
    </div>
  );
}
