import { useId, type KeyboardEvent, type ReactNode } from "react";

interface Props<Name extends string> {
  names: readonly Name[];
  current: Name;
  onChange: (name: Name) => void;
  children: ReactNode;
}

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<Name extends string>({ names, current, onChange, children }: Props<Name>) {
  const id = useId();

  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step) return;
    const at = (names.indexOf(current) + step + names.length) % names.length;
    onChange(names[at] as Name);
    (event.currentTarget.children[at] as HTMLElement).focus();
  }

  return (
    <div className="card tabs">
      <div role="tablist" aria-label="Tools" onKeyDown={onKeyDown}>
        {names.map((name) => (
          <button
            key={name}
            id={id + name}
            role="tab"
            aria-selected={name === current}
            tabIndex={name === current ? 0 : -1}
            onClick={() => onChange(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-labelledby={id + current}>
        {children}
      </div>
    </div>
  );
}
