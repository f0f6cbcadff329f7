import { isOnBoard, squareAt, squareCol, squareRow, type Arrow, type Square } from "libchess";
import { createContext, use, useMemo, useRef, useState } from "react";
import type { KeyboardEvent, MouseEvent, ReactNode } from "react";
import { Chessboard, ChessboardProvider, type ChessboardOptions } from "react-chessboard";

import { Arrows } from "./Arrows";
import { BoardSquare } from "./BoardSquare";
import { codeOf, PIECES } from "./PieceImage";
import { usePointedSquare } from "./usePointedSquare";
import type { BoardView, DrawnArrow, Hand } from "./view";

/** Rows and columns, with White at the bottom. */
const ARROW_KEYS: Partial<Record<string, [number, number]>> = {
  ArrowUp: [1, 0],
  ArrowDown: [-1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Props {
  view: BoardView;
  hand: Hand;
  allowsDragging?: boolean;
  /** An arrow has been drawn with the right button. */
  onDraw?: (arrow: Arrow) => void;
  children: ReactNode;
}

const Context = createContext<(Pick<Props, "view" | "hand"> & { cursor: Square }) | null>(null);

/** Holds a `Board`, and any spare pieces that can be dragged to it. */
export function BoardProvider({ view, hand, allowsDragging = true, onDraw, children }: Props) {
  // The board is one tab stop, and the arrow keys move within it.
  const [cursor, setCursor] = useState<Square>(view.bottom === "white" ? "e2" : "e7");
  const arrowStart = useRef<Square | null>(null);
  const pointedSquare = usePointedSquare();

  const position = useMemo(() => {
    const pieces = [...view.board].flatMap(([square, piece]) =>
      piece ? [[square, { pieceType: codeOf(piece) }] as const] : [],
    );
    return Object.fromEntries(pieces);
  }, [view.board]);

  const isCapturable = (square: Square) =>
    view.board.get(square)?.color !== view.selection?.piece.color &&
    view.selection?.targets.includes(square);

  const options: ChessboardOptions = {
    position,
    boardOrientation: view.bottom,
    allowDragging: allowsDragging,
    // Arrows and BoardSquare do these. The component's animation would guess the move, and show it late.
    allowDrawingArrows: false,
    showNotation: false,
    showAnimations: false,
    lightSquareStyle: { backgroundColor: "var(--light-square)" },
    darkSquareStyle: { backgroundColor: "var(--dark-square)" },
    dropSquareStyle: { boxShadow: "inset 0 0 0 4px #fffc" },
    // These two let an unsteady click stay a click.
    dragActivationDistance: 6,
    canDragPiece: ({ square }) => !isCapturable(square as Square),
    onSquareClick: ({ square }) => hand.choose(square as Square),
    onSquareRightClick: () => hand.putDown(),
    onSquareMouseDown: ({ square }, { button }) => {
      arrowStart.current = button === 2 ? (square as Square) : null;
    },
    onSquareMouseUp: ({ square }, event) => {
      const from = arrowStart.current;
      arrowStart.current = null;
      if (from) onDraw?.({ from, to: square as Square, color: arrowColor(event) });
    },
    onPieceDrag: ({ square, piece }) => {
      const spare = PIECES.find((it) => codeOf(it) === piece.pieceType);
      hand.pickUp((square ?? spare) as Square);
    },
    onPieceDrop: () => {
      // The component names the square where it last drew the piece, which a quick hand has left.
      hand.drop(pointedSquare());
      // Whether the piece moved shows in the next position.
      return false;
    },
    squareRenderer: ({ square, children }) => (
      <BoardSquare
        view={view}
        square={square as Square}
        isCursor={square === cursor}
        onFocus={setCursor}
      >
        {children}
      </BoardSquare>
    ),
  };

  return (
    <Context value={{ view, hand, cursor }}>
      <ChessboardProvider options={options}>{children}</ChessboardProvider>
    </Context>
  );
}

export function Board({ arrows = [] }: { arrows?: DrawnArrow[] }) {
  const board = useRef<HTMLDivElement>(null);
  const context = use(Context);
  if (!context) throw new Error("A Board needs a BoardProvider.");
  const { view, hand, cursor } = context;

  function moveCursor([rows, cols]: [number, number]) {
    const sign = view.bottom === "white" ? 1 : -1;
    const [row, col] = [squareRow(cursor) + sign * rows, squareCol(cursor) + sign * cols];
    if (!isOnBoard(row, col)) return;
    const selector = `[data-square="${squareAt(row, col)}"] .square`;
    board.current?.querySelector<HTMLElement>(selector)?.focus();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = ARROW_KEYS[event.key];
    if (arrow) moveCursor(arrow);
    else if (event.key === "Enter" || event.key === " ") hand.choose(cursor);
    else if (event.key === "Escape") hand.putDown();
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={board}
      className="board"
      role="application"
      aria-label="Chess board. Arrow keys go from square to square, and Enter chooses one."
      onKeyDown={onKeyDown}
    >
      <Chessboard />
      <Arrows arrows={arrows} bottom={view.bottom} />
    </div>
  );
}

function arrowColor({ shiftKey, ctrlKey, altKey }: MouseEvent): Arrow["color"] {
  const isRed = shiftKey || ctrlKey;
  return altKey ? (isRed ? "yellow" : "blue") : isRed ? "red" : "green";
}
