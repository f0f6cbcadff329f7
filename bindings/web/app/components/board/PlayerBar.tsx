import type { Color } from "libchess";

import type { TableView } from "../../model/table";
import { counted, SIDES } from "../../words";
import { classes } from "../fields";
import { Clock } from "./Clock";
import { nameOf, PieceImage, Spare } from "./PieceImage";
import type { Hand } from "./view";

interface Props {
  view: TableView;
  hand: Hand;
  color: Color;
  /** In place of the game's name for the side, and what to add to it. */
  caption?: { name?: string; remark?: string };
}

export function PlayerBar({ view, hand, color, caption }: Props) {
  const { clocks, sides } = view;
  const { fallen, remainingChecks, recordedTime } = sides[color];
  const { name, rating } = { ...view.players[color], ...caption };
  const isToMove = view.sideToMove === color && !view.boardOutcome && (view.turn || !view.isAtEnd);
  const time = clocks?.[color] ?? recordedTime;

  return (
    <section
      className={classes("player", color === view.bottom ? "near" : "far", isToMove && "to-move")}
      aria-label={SIDES[color]}
    >
      <span className={`disc ${color}`} />
      <bdi className="name" title={name}>
        {name}
      </bdi>
      {rating && <bdi className="remark">{rating}</bdi>}
      {caption?.remark && <span className="remark">{caption.remark}</span>}
      {remainingChecks !== null && (
        <span className="checks">{counted(remainingChecks, "check")} to go</span>
      )}
      <Pocket view={view} hand={hand} color={color} />
      <div className="fallen" role="group" aria-label={`${SIDES[color]}'s fallen pieces`}>
        {fallen.map((piece, index) => (
          <PieceImage key={index} piece={piece} />
        ))}
      </div>
      {time !== null && (
        <Clock
          label={`${SIDES[color]}'s clock`}
          left={time}
          deadline={view.turn === color ? (clocks?.deadline ?? null) : null}
        />
      )}
    </section>
  );
}

function Pocket({ view: { sides, selection }, hand, color }: Props) {
  const { pocket } = sides[color];
  if (!pocket) return null;
  const chosen = selection?.square === null && selection.piece.color === color && selection.piece;
  return (
    <div className="pocket" role="group" aria-label={`${SIDES[color]}'s pocket`}>
      {pocket.map(({ type, count }) => {
        const piece = { color, type };
        const isChosen = chosen && chosen.type === type;
        return count === 0 ? (
          <div key={type} className="spare empty" aria-hidden>
            <PieceImage piece={piece} />
          </div>
        ) : (
          <Spare
            key={type}
            piece={piece}
            label={counted(count, nameOf(piece))}
            isChosen={isChosen}
            onChoose={() => (isChosen ? hand.putDown() : hand.pickUp(piece))}
          >
            {count > 1 && <span className="count">{count}</span>}
          </Spare>
        );
      })}
    </div>
  );
}
