// The dialogs that ask one question.

import type { PieceType } from "libchess";

import { CAUSES, SIDES } from "../model/words";
import { Dialog } from "./Dialog";
import { PieceImage } from "./PieceImage";
import type { DialogProps } from "./props";

const STRONGEST_FIRST: PieceType[] = ["queen", "rook", "bishop", "knight", "king"];

export function PromotionDialog({ match, view, onClose }: DialogProps) {
  return (
    <Dialog title="Promote the pawn" onClose={onClose}>
      <div className="promotions">
        {STRONGEST_FIRST.map((type) => {
          const move = view.promotions?.find(({ promotion }) => promotion === type);
          return (
            move && (
              <button key={type} type="button" title={type} onClick={() => match.play(move)}>
                <PieceImage piece={{ color: view.sideToMove, type }} />
              </button>
            )
          );
        })}
      </div>
    </Dialog>
  );
}

export function ClaimDialog({ match, view, onClose }: DialogProps) {
  return (
    <Dialog title="Claim a draw" onClose={onClose}>
      {view.claims.map((claim, index) => (
        <button
          key={index}
          type="button"
          onClick={() => {
            match.claim(claim);
            onClose();
          }}
        >
          {claim.san ? `Play ${claim.san} and draw` : "Draw"} {CAUSES[claim.ending]}
        </button>
      ))}
    </Dialog>
  );
}

export function ResignDialog({ match, view, onClose }: DialogProps) {
  const action = { label: "Resign", run: () => match.resign() };
  return (
    <Dialog title={`Resign for ${SIDES[view.resigner]}?`} action={action} onClose={onClose}>
      <p>This ends the game{view.ply < view.moves.length && ", and drops the later moves"}.</p>
    </Dialog>
  );
}
