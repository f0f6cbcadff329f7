import type { MouseEvent } from "react";

import { COLORS } from "../../games";
import type { Analysis, AnalysisView } from "../../model/analysis";
import type { ListedMove } from "../../model/moves";
import { scoreText, SIDES } from "../../words";
import { shareOf, SHARES } from "../board/EvalBar";
import { Action } from "../fields";
import { glyphOf } from "./glyphs";
import { numberOf } from "./MoveButton";

/** The NAGs that a review gives, from the least to the worst. */
const FAULTS = [6, 2, 4];

interface Props {
  analysis: Analysis;
  view: AnalysisView;
}

export function Review({ analysis, view }: Props) {
  const { reviewed, plies } = view;
  const line = view.moves.filter(({ depth }) => depth === 0);
  const hasScores = line.some(({ score }) => score);
  return (
    <>
      {hasScores ? (
        <Graph analysis={analysis} view={view} line={line} />
      ) : (
        <p className="hint">
          The computer goes through the main line, marks the mistakes, and adds a better move for
          each.
        </p>
      )}
      <div className="review-foot">
        {hasScores && <Faults line={line} />}
        {reviewed !== null && <progress aria-label="Review" value={reviewed} max={plies} />}
        <Action
          className={hasScores || reviewed !== null ? undefined : "primary"}
          isEnabled={plies > 0}
          onClick={() => (reviewed === null ? analysis.review() : analysis.stopReview())}
        >
          {reviewed !== null ? "Stop" : hasScores ? "Review again" : "Review the game"}
        </Action>
      </div>
    </>
  );
}

/** White's share of the point after each move. The page's left and right keys step along it. */
function Graph({ analysis, view, line }: Props & { line: ListedMove[] }) {
  const { plies, point } = view;
  const x = (ply: number) => (100 * ply) / plies;
  const points = line.flatMap((move) => {
    // A move that ends the game has no score of its own.
    const isLast = move.ply === plies && view.turn === null && line.at(-2)?.score;
    const share = move.score ? shareOf(move.score) : isLast ? SHARES[view.status] : null;
    return share === null ? [] : [{ move, x: x(move.ply), y: 100 - share }];
  });
  const outline = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const here = point.line === 0 ? line[point.ply - 1] : undefined;

  function onClick({ clientX, currentTarget }: MouseEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    analysis.goTo({ line: 0, ply: Math.round(((clientX - left) / width) * plies) });
  }

  return (
    <svg
      className="graph"
      role="slider"
      tabIndex={0}
      aria-label="Evaluation graph"
      aria-valuemin={0}
      aria-valuemax={plies}
      aria-valuenow={Math.min(point.ply, plies)}
      aria-valuetext={
        here?.score ? `${numberOf(here)} ${here.san}, ${scoreText(here.score)}` : undefined
      }
      onClick={onClick}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polygon points={`0,100 0,50 ${outline} ${points.at(-1)?.x ?? 0},100`} />
      </svg>
      <line className="level" x2="100%" y1="50%" y2="50%" />
      {here && <line className="here" x1={`${x(here.ply)}%`} x2={`${x(here.ply)}%`} y2="100%" />}
      {points.map(({ move, x, y }) => {
        const nag = FAULTS.findLast((fault) => move.nags.includes(fault));
        return (
          nag && <circle key={move.ply} className={`nag-${nag}`} cx={`${x}%`} cy={`${y}%`} r={4} />
        );
      })}
    </svg>
  );
}

function Faults({ line }: { line: ListedMove[] }) {
  return (
    <table className="faults" aria-label="Faults">
      <thead>
        <tr>
          <td />
          {FAULTS.map(glyphOf).map(({ nag, symbol, name }) => (
            <th key={nag} className={`nag-${nag}`} aria-label={name} title={name}>
              {symbol}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {COLORS.map((color) => (
          <tr key={color}>
            <th>{SIDES[color]}</th>
            {FAULTS.map((nag) => (
              <td key={nag}>
                {line.filter((move) => move.color === color && move.nags.includes(nag)).length}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
