import type { Piece, PieceType } from "libchess";
import { useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from "react";
import { defaultPieces, SparePiece } from "react-chessboard";

import { COLORS } from "../../games";

const LETTERS = { pawn: "P", knight: "N", bishop: "B", rook: "R", queen: "Q", king: "K" };

export const PIECES: Piece[] = COLORS.flatMap((color) =>
  (Object.keys(LETTERS) as PieceType[]).map((type) => ({ color, type })),
);

/** What react-chessboard calls a piece. */
export const codeOf = (piece: Piece): string => piece.color.charAt(0) + LETTERS[piece.type];

export const nameOf = (piece: Piece): string => `${piece.color} ${piece.type}`;

export function PieceImage({ piece }: { piece: Piece }) {
  return (
    <span className="piece" role="img" aria-label={nameOf(piece)}>
      {defaultPieces[codeOf(piece)]?.()}
    </span>
  );
}

/** Holds a draggable piece, which the component makes a tab stop with no name. */
export function Holder({ children }: { children: ReactNode }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.firstElementChild?.removeAttribute("tabindex"));
  return (
    <div ref={holder} className="holder" aria-hidden>
      {children}
    </div>
  );
}

interface SpareProps {
  piece: Piece;
  label: string;
  isChosen: boolean;
  onChoose: () => void;
  children?: ReactNode;
}

/** A piece beside the board, to choose or to drag. Not every browser lets a drag start in a button. */
export function Spare({ piece, label, isChosen, onChoose, children }: SpareProps) {
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onChoose();
  }
  return (
    <div
      className="spare"
      role="button"
      tabIndex={0}
      aria-label={label}
      aria-pressed={isChosen}
      onClick={onChoose}
      onKeyDown={onKeyDown}
    >
      <Holder>
        <SparePiece pieceType={codeOf(piece)} />
      </Holder>
      {children}
    </div>
  );
}
