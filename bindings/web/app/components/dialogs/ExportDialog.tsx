import { useState } from "react";

import type { Table, TableView } from "../../model/table";
import { copy, download, pgnFileName } from "../download";
import { Action } from "../fields";
import { Dialog } from "./Dialog";

interface Props {
  table: Table;
  view: TableView;
  onClose: () => void;
}

export function ExportDialog({ table, view: { fen, players }, onClose }: Props) {
  const [note, setNote] = useState("");
  const pgn = table.pgn();
  return (
    <Dialog title="Export" closeLabel="Close" onClose={onClose}>
      <div className="row">
        <Action onClick={() => download(pgnFileName(players.white.name, players.black.name), pgn)}>
          Save PGN
        </Action>
        <Action onClick={() => void copy("PGN", pgn).then(setNote)}>Copy PGN</Action>
        <Action onClick={() => void copy("FEN", fen).then(setNote)}>Copy FEN</Action>
      </div>
      <p className="hint" aria-live="polite">
        {note}
      </p>
      <label className="field">
        PGN of the whole game
        <textarea readOnly rows={10} value={pgn} />
      </label>
      <label className="field">
        FEN of this position
        <textarea readOnly rows={2} value={fen} />
      </label>
    </Dialog>
  );
}
