import type { ReactNode } from "react";

import type { TableView } from "../../model/table";
import { RULES, SIDES } from "../../words";
import { classes } from "../fields";

interface Props {
  view: TableView;
  /** In place of whose turn it is. */
  heading?: string;
  /** What the screen has to say, if the board has nothing. */
  prompt?: string;
  children?: ReactNode;
}

export function StatusLine({ view, heading, prompt, children }: Props) {
  const outcome = (view.isAtEnd && view.outcome) || view.boardOutcome;
  const turn = `${SIDES[view.sideToMove]} to move${view.checkedKing ? ", in check" : ""}`;
  return (
    <div className={classes("card status", outcome && "over")}>
      <p className="unseen" role="log">
        {view.announcement}
      </p>
      <span className="rules">{RULES[view.rules].name}</span>
      <div role="status">
        <h2>{outcome ?? heading ?? turn}</h2>
        <p className={view.refusal ? "refusal" : undefined}>
          {view.refusal ?? boardPrompt(view) ?? prompt}
        </p>
      </div>
      {children}
    </div>
  );
}

function boardPrompt({ promotions, selection, premove }: TableView): string | null {
  if (promotions) return "Choose what the pawn becomes.";
  if (premove) return `Your premove to ${premove.to} is set. Click the board to cancel it.`;
  if (!selection) return null;
  const { piece, square } = selection;
  return `Choose a square for the ${piece.type}${square ? ` on ${square}` : ""}.`;
}
