import type { Analysis, AnalysisView } from "../../model/analysis";
import { scoreText } from "../../words";
import { classes } from "../fields";

export function EngineLines({ analysis, view }: { analysis: Analysis; view: AnalysisView }) {
  const { isEngineOn, lines, reviewed, boardOutcome } = view;
  const depth = lines[0]?.depth;
  const progress = depth ? `depth ${depth}${view.isSearching ? "…" : ""}` : "thinking…";
  return (
    <section className={classes("card engine", isEngineOn && "on")} aria-label="Engine">
      <div className="engine-head">
        <label>
          <input
            type="checkbox"
            role="switch"
            checked={isEngineOn}
            onChange={(event) => analysis.setEngine(event.target.checked)}
          />
          Engine
        </label>
        {isEngineOn && !boardOutcome && (
          <small>{reviewed === null ? progress : "reviewing…"}</small>
        )}
      </div>
      {lines.map(({ move, score, text }, index) => (
        <button key={index} title="Play this move" onClick={() => analysis.play(move)}>
          {score && <b className={classes(score.value < 0 && "for-black")}>{scoreText(score)}</b>}{" "}
          {text}
        </button>
      ))}
    </section>
  );
}
