import type { Arrow, Square } from "libchess";
import { useState } from "react";

import type { Analysis } from "../../model/analysis";
import type { Session } from "../../model/session";
import { EvalBar } from "../board/EvalBar";
import type { DrawnArrow, Hand } from "../board/view";
import { DetailsDialog } from "../dialogs/DetailsDialog";
import { ExportDialog } from "../dialogs/ExportDialog";
import { NewGameDialog } from "../dialogs/NewGameDialog";
import { Action } from "../fields";
import { Annotate } from "../panel/Annotate";
import { EngineLines } from "../panel/EngineLines";
import { MoveList } from "../panel/MoveList";
import { Navigation } from "../panel/Navigation";
import { Review } from "../panel/Review";
import { StatusLine } from "../panel/StatusLine";
import { Tabs } from "../panel/Tabs";
import { useView } from "../useView";
import { GameLayout } from "./GameLayout";

const TOOLS = ["Annotate", "Draw", "Review", "Game"] as const;
const INKS = ["green", "red", "blue", "yellow"] as const;

export function AnalysisScreen({ session, analysis }: { session: Session; analysis: Analysis }) {
  const view = useView(analysis);
  const [tool, setTool] = useState<(typeof TOOLS)[number]>("Annotate");
  const [ink, setInk] = useState<Arrow["color"]>("green");
  const [tail, setTail] = useState<Square | null>(null);
  const [dialog, setDialog] = useState<"details" | "export" | "play" | null>(null);
  const onClose = () => setDialog(null);
  const props = { table: analysis, view };

  // It draws with clicks, taps or keys, where a mouse has its right button.
  const pen: Hand = {
    choose(to) {
      if (tail) analysis.toggleArrow({ from: tail, to, color: ink });
      setTail(tail ? null : to);
    },
    pickUp: () => undefined,
    drop: () => undefined,
    putDown: () => setTail(null),
  };
  const isDrawing = tool === "Draw";
  const [best] = view.lines;
  const arrows: DrawnArrow[] = [
    ...(best ? [{ from: best.move.from, to: best.move.to, color: "hint" as const }] : []),
    ...view.arrows,
    ...(isDrawing && tail ? [{ from: tail, to: tail, color: ink }] : []),
  ];
  const score = best?.score ?? view.moves[view.current]?.score ?? null;

  return (
    <GameLayout
      {...props}
      pen={isDrawing ? pen : undefined}
      arrows={arrows}
      onDraw={(arrow) => analysis.toggleArrow(arrow)}
      besideBoard={
        <EvalBar
          score={score}
          isPending={view.isEngineOn && !best}
          status={view.boardStatus}
          bottom={view.bottom}
        />
      }
    >
      <StatusLine view={view} />
      <Navigation {...props} />
      <EngineLines analysis={analysis} view={view} />
      <MoveList {...props} />
      <Tabs names={TOOLS} current={tool} onChange={setTool}>
        {tool === "Annotate" && <Annotate analysis={analysis} view={view} />}
        {tool === "Draw" && (
          <>
            <p className="hint">
              Choose two squares for an arrow, or one twice for a mark. Do it again to erase. The
              right mouse button always draws.
            </p>
            <div className="row">
              {INKS.map((color) => (
                <Action
                  key={color}
                  label={color}
                  isPressed={color === ink}
                  onClick={() => setInk(color)}
                >
                  <span className={`ink ${color}`} />
                </Action>
              ))}
              <Action isEnabled={view.arrows.length > 0} onClick={() => analysis.clearArrows()}>
                Erase all
              </Action>
            </div>
          </>
        )}
        {tool === "Review" && <Review analysis={analysis} view={view} />}
        {tool === "Game" && (
          <div className="tiles">
            <Action onClick={() => setDialog("details")}>Players and event</Action>
            <Action onClick={() => setDialog("export")}>Export</Action>
            <Action isEnabled={!view.boardOutcome} onClick={() => setDialog("play")}>
              Play from here
            </Action>
            <Action onClick={() => session.go("#/setup")}>Set up a position</Action>
          </div>
        )}
      </Tabs>
      {dialog === "details" && <DetailsDialog analysis={analysis} onClose={onClose} />}
      {dialog === "export" && <ExportDialog {...props} onClose={onClose} />}
      {dialog === "play" && <NewGameDialog session={session} position={view} onClose={onClose} />}
    </GameLayout>
  );
}
