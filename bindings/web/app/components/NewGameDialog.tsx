import { Game, MAX_LEVEL, MIN_LEVEL, otherColor, type Color, type Rules } from "libchess";
import { useState } from "react";

import { ruleSets, SIDES } from "../model/words";
import { Dialog } from "./Dialog";
import { Choice } from "./fields";
import type { DialogProps } from "./props";

const CHESS960_ARRAYS = 960;

export function NewGameDialog({ match, view, onClose }: DialogProps) {
  const { computer } = view;
  const [rules, setRules] = useState(view.rules);
  const [array, setArray] = useState(() => String(Math.floor(Math.random() * CHESS960_ARRAYS)));
  const [opponent, setOpponent] = useState(computer ? "computer" : "person");
  const [color, setColor] = useState<Color>(computer ? otherColor(computer.color) : "white");
  const [level, setLevel] = useState(computer?.level ?? 3);

  function start() {
    match.start(
      () => (rules === "chess960" ? Game.chess960(Number(array)) : Game.create(rules)),
      opponent === "computer"
        ? { computer: { color: otherColor(color), level }, bottom: color }
        : { computer: null, bottom: "white" },
    );
  }

  return (
    <Dialog title="New game" action={{ label: "Start", run: start }} onClose={onClose}>
      <Choice
        legend="Rules"
        options={ruleSets(view.rules).map(([value, { name, summary }]) => [
          value as Rules,
          <>
            {name} <small>{summary}</small>
          </>,
        ])}
        value={rules}
        onChange={setRules}
      />
      {rules === "chess960" && (
        <label className="field">
          Starting array, from 0 to {CHESS960_ARRAYS - 1}
          <input
            type="number"
            required
            min={0}
            max={CHESS960_ARRAYS - 1}
            value={array}
            onChange={(event) => setArray(event.target.value)}
          />
        </label>
      )}
      <Choice
        legend="Opponent"
        options={[
          ["person", "Person"],
          ["computer", "Computer"],
        ]}
        value={opponent}
        onChange={setOpponent}
      />
      {opponent === "computer" && (
        <>
          <Choice
            legend="You play"
            options={Object.entries(SIDES) as [Color, string][]}
            value={color}
            onChange={setColor}
          />
          <label className="field">
            Level {level} of {MAX_LEVEL}
            <input
              type="range"
              min={MIN_LEVEL}
              max={MAX_LEVEL}
              value={level}
              onChange={(event) => setLevel(event.target.valueAsNumber)}
            />
          </label>
        </>
      )}
    </Dialog>
  );
}
