import { useEffect, useState } from "react";

import { timeShown } from "../../model/snapshot";
import { clockText } from "../../words";
import { classes } from "../fields";

const TICK = 100;
const LOW = 20_000;

interface Props {
  label: string;
  left: number;
  /** When it runs out, if it is running. */
  deadline: number | null;
}

export function Clock({ label, left, deadline }: Props) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (deadline === null) return;
    const timer = setInterval(() => setNow(Date.now()), TICK);
    return () => clearInterval(timer);
  }, [deadline]);

  const shown = timeShown(left, deadline, now);
  return (
    <span
      className={classes("clock", deadline !== null && "running", shown < LOW && "low")}
      role="timer"
      aria-label={label}
    >
      {clockText(shown)}
    </span>
  );
}
