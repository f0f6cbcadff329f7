import { MAX_RATING, MIN_RATING, otherColor, type Color, type Rules } from "libchess";
import { useState } from "react";

import { COLORS } from "../../games";
import { createOnlineGame } from "../../model/online";
import type { Session } from "../../model/session";
import { newSave } from "../../storage/kept";
import { recall, remember, type NewGameChoices } from "../../storage/preferences";
import { SIDES } from "../../words";
import { Choice, MAX_NAME, RulesField, TextField } from "../fields";
import { ControlField } from "./ControlField";
import { Dialog } from "./Dialog";

const CHESS960_ARRAYS = 960;

const USUAL: NewGameChoices = {
  rules: "standard",
  opponent: "computer",
  rating: 1200,
  color: "white",
  control: null,
  name: "",
  names: { white: "", black: "" },
};

interface Props {
  session: Session;
  /** Where the game starts, if not at the beginning. */
  position?: { fen: string; rules: Rules; sideToMove: Color };
  onClose: () => void;
}

export function NewGameDialog({ session, position, onClose }: Props) {
  const canGoOnline = session.view().hasServer && !position;
  const [choices, setChoices] = useState(() => {
    const last = { ...USUAL, ...recall("choices") };
    const opponent = last.opponent === "online" && !canGoOnline ? USUAL.opponent : last.opponent;
    return { ...last, opponent, color: position?.sideToMove ?? last.color };
  });
  const [array, setArray] = useState(() => String(Math.floor(Math.random() * CHESS960_ARRAYS)));
  const set = (changes: Partial<NewGameChoices>) => setChoices({ ...choices, ...changes });
  const { opponent, rating, color, control, name, names } = choices;
  const rules = position?.rules ?? choices.rules;
  const hasArray = rules === "chess960" && !position && opponent !== "online";

  async function start() {
    remember("choices", choices);
    if (opponent === "online") {
      const id = await createOnlineGame({
        rules,
        control,
        color,
        name: name.trim() || "Anonymous",
      });
      return session.go(`#/online/${id}`);
    }
    const yours = color === "random" ? (Math.random() < 0.5 ? "white" : "black") : color;
    const computer = opponent === "computer" ? { color: otherColor(yours), rating } : null;
    const start = position?.fen ?? (hasArray ? Number(array) : undefined);
    const bytes = newSave({ rules, start, control, names }, computer, name);
    session.start({ bytes, computer }, { bottom: computer ? yours : "white" });
  }

  return (
    <Dialog
      title={position ? "Play from here" : "New game"}
      action={{ label: opponent === "online" ? "Get a link" : "Start", run: start }}
      onClose={onClose}
    >
      <Choice
        label="Opponent"
        options={[
          ["computer", "Computer"],
          ["person", "Person"],
          ...(canGoOnline ? [["online", "Online"] as const] : []),
        ]}
        value={opponent}
        onChange={(opponent) => set({ opponent })}
      />
      {opponent === "computer" && (
        <label className="field">
          <span>
            Rating <b>{rating}</b>
          </span>
          <input
            type="range"
            min={MIN_RATING}
            max={MAX_RATING}
            step={50}
            value={rating}
            onChange={(event) => set({ rating: event.target.valueAsNumber })}
          />
        </label>
      )}
      <div className="pairs">
        {!position && <RulesField value={rules} onChange={(rules) => set({ rules })} />}
        <ControlField value={control} onChange={(control) => set({ control })} />
      </div>
      {hasArray && (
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
      {opponent === "person" ? (
        <div className="pairs">
          {COLORS.map((side) => (
            <TextField
              key={side}
              label={`${SIDES[side]}'s name`}
              maxLength={MAX_NAME}
              value={names[side]}
              onChange={(name) => set({ names: { ...names, [side]: name } })}
            />
          ))}
        </div>
      ) : (
        <>
          <Choice
            label="You play"
            options={[...COLORS.map((side) => [side, SIDES[side]] as const), ["random", "Either"]]}
            value={color}
            onChange={(color) => set({ color })}
          />
          <TextField
            label="Your name"
            maxLength={MAX_NAME}
            value={name}
            onChange={(name) => set({ name })}
          />
        </>
      )}
      {!position && (
        <p className="hint">
          The game on the board stays in your games. You can also{" "}
          <a href="#/setup" onClick={onClose}>
            set up a position
          </a>
          .
        </p>
      )}
    </Dialog>
  );
}
