import type { Rules } from "libchess";
import { useId, type ReactNode } from "react";

import { RULES } from "../words";

/** For notation, which a browser must not correct. */
export const VERBATIM = {
  autoCapitalize: "off",
  autoComplete: "off",
  autoCorrect: "off",
  spellCheck: false,
};

export const classes = (...names: (string | false | null | undefined)[]): string =>
  names.filter(Boolean).join(" ");

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

type OptionsProps<Value> = FieldProps<Value> & { options: (readonly [Value, string])[] };

export function Choice<Value extends string>(props: OptionsProps<Value>) {
  const group = useId();
  return (
    <fieldset>
      <legend>{props.label}</legend>
      <div className="options">
        {props.options.map(([value, label]) => (
          <label key={value}>
            <input
              type="radio"
              name={group}
              value={value}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<Value extends string>(props: OptionsProps<Value> & { note?: ReactNode }) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{props.label}</label>
      <select
        id={id}
        aria-describedby={props.note ? `${id}-note` : undefined}
        value={props.value}
        onChange={(event) => props.onChange(event.target.value as Value)}
      >
        {props.options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      {props.note && <small id={`${id}-note`}>{props.note}</small>}
    </div>
  );
}

export function RulesField(props: Omit<FieldProps<Rules>, "label"> & { note?: string }) {
  const options = Object.entries(RULES).map(([rules, { name }]) => [rules as Rules, name] as const);
  const note = props.note ?? RULES[props.value].summary;
  return <Select {...props} label="Rules" options={options} note={note} />;
}

/** The most that the server takes for a name. */
export const MAX_NAME = 40;

export function TextField(
  props: FieldProps<string> & { placeholder?: string; maxLength?: number },
) {
  const { label, onChange, ...rest } = props;
  return (
    <label className="field">
      {label}
      <input {...rest} autoComplete="off" onChange={(event) => onChange(event.target.value)} />
    </label>
  );
}

interface ActionProps {
  onClick: () => void;
  isEnabled?: boolean;
  className?: string;
  /** For a button that has only a picture. */
  label?: string;
  isPressed?: boolean;
  children: ReactNode;
}

/** A button that keeps the keyboard's focus when it has nothing to do, as `disabled` would not. */
export function Action({ onClick, isEnabled = true, label, isPressed, ...rest }: ActionProps) {
  return (
    <button
      type="button"
      aria-disabled={!isEnabled}
      aria-label={label}
      aria-pressed={isPressed}
      title={label}
      onClick={() => isEnabled && onClick()}
      {...rest}
    />
  );
}

const ICONS = {
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "M15 5l-8 7 8 7",
  forward: "M9 5l8 7-8 7",
  last: "M18 5v14M6 5l8 7-8 7",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  enter: "M19 6v7H6M10 9l-4 4 4 4",
  save: "M12 4v11M7 10l5 5 5-5M5 20h14",
  bin: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  move: "M6 4l12 9-6 1-3 6z",
  down: "M6 9l6 6 6-6",
};

export function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={ICONS[name]} />
    </svg>
  );
}
