import { Fragment, useEffect, useEffectEvent, useRef } from "react";

import type { ListedMove } from "../../model/moves";
import type { Table, TableView } from "../../model/table";
import { counted, RESULTS } from "../../words";
import { MoveButton, numberOf } from "./MoveButton";

/** Of a larger tree, only the current move's page and its two neighbours are drawn. */
const PAGE = 300;
/** These have their own use for the arrow keys. */
const KEY_USERS = "input, textarea, select, dialog, [role=application], [role=tab]";

interface Props {
  table: Table;
  view: TableView;
}

export function MoveList({ table, view }: Props) {
  const { moves, current, openingComment } = view;
  const list = useRef<HTMLElement>(null);

  // Not scrollIntoView, which on a phone would scroll the board out of sight.
  useEffect(() => {
    const move = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo({ top: move ? move.offsetTop - list.current.clientHeight / 2 : 0 });
  }, [current, moves]);

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target as Element;
    if (event.altKey || event.ctrlKey || event.metaKey || target.closest(KEY_USERS)) return;
    const isInside = list.current?.contains(target) ?? false;
    const action = keyActions(table, view, isInside)[event.key];
    if (!action) return;
    event.preventDefault();
    if (isInside) list.current?.focus();
    action();
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);

  const start = Math.max(Math.floor(current / PAGE) - 1, 0) * PAGE;
  const end = Math.min(start + 3 * PAGE, moves.length);
  const more = (at: number, count: number, when: string) =>
    count > 0 && (
      <button className="more" tabIndex={-1} onClick={() => table.goTo(moves[at] as ListedMove)}>
        {counted(count, `${when} move`)}
      </button>
    );

  return (
    <section
      ref={list}
      className="card moves"
      aria-label="Moves. Left and right step through them, and up and down go from line to line."
      tabIndex={0}
    >
      {start === 0 && openingComment && <p className="comment">{openingComment}</p>}
      {moves.length === 0 && <p className="comment">No moves yet</p>}
      {more(start - 1, start, "earlier")}
      {blocks(moves.slice(start, end)).map((block, index, all) => {
        const [first] = block;
        const props = { table, current: moves[current] };
        const key = `${first.line} ${first.ply}`;
        if (first.depth > 0) return <Variation key={key} {...props} moves={block} />;
        return <MainMove key={key} {...props} move={first} before={all[index - 1]?.[0]} />;
      })}
      {more(end, moves.length - end, "later")}
      {view.outcome && end === moves.length && (
        <p className="result">
          {!view.isAborted && <strong>{RESULTS[view.status]}</strong>} {view.outcome}
        </p>
      )}
    </section>
  );
}

/** Left and right work anywhere on the page. */
function keyActions(table: Table, view: TableView, isInside: boolean) {
  const { moves, current, point, lastPly } = view;
  const changesLine = (move: ListedMove, at: number) => move.line !== moves[at - 1]?.line;
  const goTo = (move?: ListedMove) => move && table.goTo(move);
  const actions: Partial<Record<string, () => void>> = {
    ArrowLeft: () => table.step(point.ply - 1),
    ArrowRight: () => table.step(point.ply + 1),
    ...(isInside && {
      Home: () => table.step(0),
      End: () => table.step(lastPly),
      ArrowDown: () => goTo(moves.find((move, at) => at > current && changesLine(move, at))),
      ArrowUp: () => goTo(moves.findLast((move, at) => at < current && move.line !== point.line)),
    }),
  };
  return actions;
}

type Block = [ListedMove, ...ListedMove[]];

/** A move of the main line stands alone, and a variation together with those inside it. */
function blocks(moves: ListedMove[]): Block[] {
  const all: Block[] = [];
  for (const move of moves) {
    const last = all.at(-1);
    const isNew = move.depth === 0 || (move.depth === 1 && move.startsVariation);
    if (isNew || !last || last[0].depth === 0) all.push([move]);
    else last.push(move);
  }
  return all;
}

interface BlockProps {
  table: Table;
  current: ListedMove | undefined;
}

function MainMove(props: BlockProps & { move: ListedMove; before: ListedMove | undefined }) {
  const { table, current, move, before } = props;
  const sharesRow = move.color === "black" && before?.depth === 0 && !before.comment;
  return (
    <>
      {move.commentBefore && <p className="comment">{move.commentBefore}</p>}
      {(!sharesRow || move.commentBefore) && <span className="number">{numberOf(move)}</span>}
      <MoveButton table={table} move={move} isCurrent={move === current} />
      {move.comment && <p className="comment">{move.comment}</p>}
    </>
  );
}

function Variation({ table, current, moves }: BlockProps & { moves: Block }) {
  return (
    <div className="variation">
      {moves.map((move, at) => {
        const [before, after] = [moves[at - 1], moves[at + 1]];
        const follows = before?.line === move.line && !before.comment && !move.commentBefore;
        const depthAfter = after ? after.depth - Number(after.startsVariation) : 1;
        return (
          <Fragment key={`${move.line} ${move.ply}`}>
            {move.startsVariation && move.depth > 1 && "("}
            {move.commentBefore && <span className="comment">{move.commentBefore} </span>}
            <MoveButton
              table={table}
              move={move}
              isCurrent={move === current}
              isNumbered={move.color === "white" || !follows}
            />
            {move.comment && <span className="comment"> {move.comment}</span>}
            {")".repeat(Math.max(move.depth - depthAfter, 0))}{" "}
          </Fragment>
        );
      })}
    </div>
  );
}
