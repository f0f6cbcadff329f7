import { scoreExpectation, type Color, type Score, type Status } from "libchess";
import { useState } from "react";

import { RESULTS, scoreText } from "../../words";

/** White's share of the point, in percent. */
export const SHARES: Record<Status, number> = {
  in_progress: 50,
  draw: 50,
  white_won: 100,
  black_won: 0,
};

export const shareOf = (score: Score): number => scoreExpectation(score) / 10;

interface Props {
  score: Score | null;
  /** Whether a score is on its way. The bar then stays where it was, and does not jump to the middle. */
  isPending: boolean;
  status: Status;
  bottom: Color;
}

export function EvalBar({ score, isPending, status, bottom }: Props) {
  const [share, setShare] = useState(SHARES.in_progress);
  const isOver = status !== "in_progress";
  const wanted = isOver
    ? SHARES[status]
    : score
      ? shareOf(score)
      : isPending
        ? share
        : SHARES[status];
  if (wanted !== share) setShare(wanted);
  const text = isOver ? RESULTS[status] : score ? scoreText(score) : "unknown";
  return (
    <div
      className={`eval-bar ${bottom}-below`}
      role="meter"
      aria-label="Evaluation"
      aria-valuenow={share}
      aria-valuetext={text}
      title={text}
    >
      <div style={{ height: `${share}%` }} />
    </div>
  );
}
