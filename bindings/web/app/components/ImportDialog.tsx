import { Game, type Rules } from "libchess";
import { useState } from "react";

import { ruleSets } from "../model/words";
import { Dialog } from "./Dialog";
import { Choice, VERBATIM } from "./fields";
import type { DialogProps } from "./props";

export function ImportDialog({ match, view, onClose }: DialogProps) {
  const [format, setFormat] = useState<"PGN" | "FEN">("PGN");
  const [text, setText] = useState("");
  const [rules, setRules] = useState(view.rules);

  // A record has its own players, while a position is played on against the same opponent.
  function load() {
    const { computer, bottom } = view;
    if (format === "PGN") match.start(() => Game.fromPgn(text), { computer: null, bottom });
    else match.start(() => Game.fromFen(text, rules), { computer, bottom });
  }

  return (
    <Dialog title="Import" action={{ label: "Load", run: load }} onClose={onClose}>
      <Choice
        legend="Format"
        options={[
          ["PGN", "A game (PGN)"],
          ["FEN", "A position (FEN)"],
        ]}
        value={format}
        onChange={setFormat}
      />
      <label className="field">
        {format}
        <textarea
          required
          rows={format === "PGN" ? 9 : 3}
          value={text}
          onChange={(event) => setText(event.target.value)}
          {...VERBATIM}
        />
      </label>
      {format === "FEN" && (
        <label className="field">
          Rules
          <select value={rules} onChange={(event) => setRules(event.target.value as Rules)}>
            {ruleSets(view.rules).map(([value, { name }]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
    </Dialog>
  );
}
