import { useState } from "react";

import type { Analysis, AnalysisView } from "../../model/analysis";
import { Action } from "../fields";
import { MOVE_GLYPHS, POSITION_GLYPHS } from "./glyphs";
import { numberOf } from "./MoveButton";

interface Props {
  analysis: Analysis;
  view: AnalysisView;
}

/** The comment and the glyphs of the move that led here, and its place in the tree. */
export function Annotate({ analysis, view }: Props) {
  const move = view.moves[view.current];
  const isInVariation = view.point.line !== 0;
  return (
    <>
      <Comment key={`${view.point.line} ${view.point.ply}`} analysis={analysis} view={view} />
      <div className="glyphs">
        {[MOVE_GLYPHS, POSITION_GLYPHS].map((group) =>
          group.map(({ nag, symbol, name }) => (
            <Action
              key={nag}
              label={name}
              isEnabled={move !== undefined}
              isPressed={move?.nags.includes(nag) ?? false}
              onClick={() =>
                analysis.toggleNag(
                  nag,
                  group.map((rival) => rival.nag),
                )
              }
            >
              {symbol}
            </Action>
          )),
        )}
      </div>
      <div className="row">
        <Action isEnabled={isInVariation} onClick={() => analysis.promote()}>
          Promote
        </Action>
        <Action isEnabled={isInVariation} onClick={() => analysis.makeMainLine()}>
          Make main
        </Action>
        <Action isEnabled={move !== undefined} onClick={() => analysis.deleteMove()}>
          Delete
        </Action>
        <Action isEnabled={view.canUndoEdit} onClick={() => analysis.undoEdit()}>
          Undo edit
        </Action>
      </div>
    </>
  );
}

function Comment({ analysis, view }: Props) {
  const move = view.moves[view.current];
  const kept = move?.comment ?? view.openingComment;
  // What is typed stays while it has the focus, since the game trims it and may refuse it.
  const [typed, setTyped] = useState<string | null>(null);
  const label = move ? `Comment on ${numberOf(move)} ${move.san}` : "Comment before the first move";
  return (
    <textarea
      aria-label={label}
      placeholder={label}
      rows={2}
      value={typed ?? kept}
      onBlur={() => setTyped(null)}
      onChange={({ target: { value } }) => {
        setTyped(value);
        analysis.setComment(value);
      }}
    />
  );
}
