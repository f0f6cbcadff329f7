import { useState } from "react";

import { Select, VERBATIM } from "../fields";

/** As PGN's TimeControl tag spells them. */
const USUAL = ["60", "120+1", "180", "180+2", "300", "300+3", "600", "600+5", "900+10", "1800"];

export function controlName(control: string | null): string {
  if (control === null) return "No clocks";
  const [, seconds, increment] = /^(\d+)(?:\+(\d+))?$/.exec(control) ?? [];
  if (!seconds) return control;
  const time = Number(seconds) % 60 === 0 ? `${Number(seconds) / 60} min` : `${seconds} s`;
  return increment ? `${time} + ${increment} s` : time;
}

interface Props {
  value: string | null;
  onChange: (control: string | null) => void;
}

export function ControlField({ value, onChange }: Props) {
  const [isOther, setOther] = useState(value !== null && !USUAL.includes(value));
  return (
    <div className="form">
      <Select
        label="Clocks"
        options={[
          ["none", controlName(null)],
          ...USUAL.map((control) => [control, controlName(control)] as const),
          ["other", "Other…"],
        ]}
        value={isOther ? "other" : (value ?? "none")}
        onChange={(choice) => {
          setOther(choice === "other");
          onChange(choice === "none" ? null : choice === "other" ? (value ?? "") : choice);
        }}
      />
      {isOther && (
        <label className="field">
          Seconds + increment
          <input
            required
            placeholder="5400+30"
            value={value ?? ""}
            onChange={(event) => onChange(event.target.value)}
            {...VERBATIM}
          />
        </label>
      )}
    </div>
  );
}
