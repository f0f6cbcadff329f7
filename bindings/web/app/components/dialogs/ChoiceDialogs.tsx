// The dialogs that ask one question.

import type { PieceType } from "libchess";
import type { ReactNode } from "react";

import type { Claim } from "../../model/snapshot";
import type { Table, TableView } from "../../model/table";
import { CAUSES } from "../../words";
import { PieceImage } from "../board/PieceImage";
import { Dialog } from "./Dialog";

const STRONGEST_FIRST: PieceType[] = ["queen", "rook", "bishop", "knight", "king"];

export function PromotionDialog({ table, view }: { table: Table; view: TableView }) {
  return (
    <Dialog title="Promote the pawn" onClose={() => table.putDown()}>
      <div className="promotions">
        {STRONGEST_FIRST.map((type) => {
          const move = view.promotions?.find(({ promotion }) => promotion === type);
          return (
            move && (
              <button key={type} type="button" title={type} onClick={() => table.play(move)}>
                <PieceImage piece={{ color: view.sideToMove, type }} />
              </button>
            )
          );
        })}
      </div>
    </Dialog>
  );
}

interface ClaimProps {
  claims: Claim[];
  onClaim: (claim: Claim) => void;
  onClose: () => void;
}

export function ClaimDialog({ claims, onClaim, onClose }: ClaimProps) {
  return (
    <Dialog title="Claim a draw" onClose={onClose}>
      {claims.map((claim, index) => (
        <button
          key={index}
          type="button"
          onClick={() => {
            onClaim(claim);
            onClose();
          }}
        >
          {claim.san ? `Play ${claim.san} and draw` : "Draw"} {CAUSES[claim.ending]}
        </button>
      ))}
    </Dialog>
  );
}

interface ConfirmProps {
  title: string;
  label: string;
  run: () => void | Promise<void>;
  onClose: () => void;
  children: ReactNode;
}

export function ConfirmDialog({ title, label, run, onClose, children }: ConfirmProps) {
  return (
    <Dialog title={title} action={{ label, run }} onClose={onClose}>
      <p>{children}</p>
    </Dialog>
  );
}
