import { otherColor } from "libchess";
import { useState, useSyncExternalStore, type ComponentType } from "react";

import type { Match } from "../model/match";
import { rulesName } from "../model/words";
import { Board } from "./Board";
import { ClaimDialog, PromotionDialog, ResignDialog } from "./ChoiceDialogs";
import { ExportDialog } from "./ExportDialog";
import { ImportDialog } from "./ImportDialog";
import { MoveEntry } from "./MoveEntry";
import { MoveList } from "./MoveList";
import { Navigation } from "./Navigation";
import { NewGameDialog } from "./NewGameDialog";
import { PlayerBar } from "./PlayerBar";
import type { DialogProps } from "./props";
import { StatusLine } from "./StatusLine";
import { StorageNotice } from "./StorageNotice";

export function App({ match }: { match: Match }) {
  const view = useSyncExternalStore(match.subscribe, match.view);
  const [OpenDialog, setOpenDialog] = useState<ComponentType<DialogProps> | null>(null);
  const open = (dialog: ComponentType<DialogProps>) => () => setOpenDialog(() => dialog);
  const props = { match, view };

  return (
    <div className="app">
      <header>
        <h1>
          libchess <small>{rulesName(view.rules)}</small>
        </h1>
        <button onClick={open(ImportDialog)}>Import</button>
        <button onClick={open(ExportDialog)}>Export</button>
        <button className="primary" onClick={open(NewGameDialog)}>
          New game
        </button>
      </header>
      <StorageNotice {...props} />
      <main>
        <div className="table">
          <PlayerBar view={view} color={otherColor(view.bottom)} />
          <Board {...props} />
          <PlayerBar view={view} color={view.bottom} />
        </div>
        <div className="panel">
          <StatusLine {...props} />
          <Navigation {...props} />
          <MoveList {...props} />
          <MoveEntry {...props} />
          <div className="row">
            <button
              disabled={view.claims.length === 0 || view.isComputersTurn}
              onClick={open(ClaimDialog)}
            >
              Claim a draw
            </button>
            <button disabled={view.outcome !== null} onClick={open(ResignDialog)}>
              Resign
            </button>
          </div>
        </div>
      </main>
      <footer>
        Pieces by{" "}
        <a href="https://commons.wikimedia.org/wiki/Category:SVG_chess_pieces">Cburnett</a>,{" "}
        <a href="https://creativecommons.org/licenses/by-sa/3.0/">CC BY-SA 3.0</a>. Board by
        react-chessboard. <a href="licenses.txt">Licences</a>
      </footer>
      {OpenDialog && <OpenDialog {...props} onClose={() => setOpenDialog(null)} />}
      {view.promotions && <PromotionDialog {...props} onClose={() => match.putDown()} />}
    </div>
  );
}
