import { useState } from "react";

import type { Play, PlayView } from "../../model/play";
import { SIDES } from "../../words";
import { ClaimDialog, ConfirmDialog } from "../dialogs/ChoiceDialogs";
import { ExportDialog } from "../dialogs/ExportDialog";
import { Action } from "../fields";
import { MoveList } from "../panel/MoveList";
import { Navigation } from "../panel/Navigation";
import { StatusLine } from "../panel/StatusLine";
import { useView } from "../useView";
import { GameLayout } from "./GameLayout";

export function PlayScreen({ play }: { play: Play }) {
  const view = useView(play);
  const [dialog, setDialog] = useState<"claim" | "agree" | "resign" | "export" | null>(null);
  const onClose = () => setDialog(null);
  const { turn, clocks, isPaused, isAtEnd, isComputersTurn } = view;
  const props = { table: play, view };
  const canClaim = view.claims.length > 0 && !isComputersTurn && (turn !== null || !isAtEnd);

  return (
    <GameLayout {...props}>
      <StatusLine view={view} prompt={prompt(view)}>
        {isComputersTurn && !view.isThinking && !(isPaused && isAtEnd) && (
          <button onClick={() => play.letComputerMove()}>Let the computer move</button>
        )}
      </StatusLine>
      <Navigation {...props} undoes />
      <MoveList {...props} />
      <div className="row wrapping">
        {clocks && turn && (
          <Action
            className={isPaused ? "primary" : undefined}
            isEnabled={isPaused || clocks.deadline !== null}
            onClick={() => (isPaused ? play.resume() : play.pause())}
          >
            {isPaused ? "Resume" : "Pause"}
          </Action>
        )}
        {canClaim || view.computer ? (
          <Action isEnabled={canClaim} onClick={() => setDialog("claim")}>
            Claim a draw
          </Action>
        ) : (
          <Action isEnabled={turn !== null} onClick={() => setDialog("agree")}>
            Agree a draw
          </Action>
        )}
        <Action isEnabled={turn !== null} onClick={() => setDialog("resign")}>
          Resign
        </Action>
        <Action onClick={() => setDialog("export")}>Export</Action>
      </div>
      {dialog === "claim" && (
        <ClaimDialog
          claims={view.claims}
          onClaim={(claim) => play.claim(claim)}
          onClose={onClose}
        />
      )}
      {dialog === "agree" && (
        <ConfirmDialog
          title="Agree a draw?"
          label="Draw"
          run={() => play.agreeDraw()}
          onClose={onClose}
        >
          This ends the game after its last move.
        </ConfirmDialog>
      )}
      {dialog === "resign" && (
        <ConfirmDialog
          title={`Resign for ${SIDES[view.resigner]}?`}
          label="Resign"
          run={() => play.resign()}
          onClose={onClose}
        >
          This ends the game after its last move.
        </ConfirmDialog>
      )}
      {dialog === "export" && <ExportDialog {...props} onClose={onClose} />}
    </GameLayout>
  );
}

function prompt(view: PlayView): string {
  const { turn, isAtEnd } = view;
  if (isAtEnd && !turn) return "Go through it in Analysis, or start a new game.";
  if (view.isThinking && view.isComputersTurn) return "The computer is thinking…";
  if (view.boardOutcome) return "This line ends here.";
  if (!turn) return "A move from here goes on in a copy of the game.";
  if (!isAtEnd) return "A move from here keeps the later ones as a variation.";
  if (view.isPaused) return "The clocks are paused.";
  if (view.isComputersTurn) return "The computer is waiting.";
  if (view.clocks?.deadline === null) return "The clocks start when both sides have moved.";
  return view.claims.length > 0 ? "Choose a piece, or claim a draw." : "Choose a piece to move.";
}
