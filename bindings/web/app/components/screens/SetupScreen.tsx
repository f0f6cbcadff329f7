import { otherColor, type Color } from "libchess";
import { useState } from "react";

import { COLORS } from "../../games";
import type { Session } from "../../model/session";
import { RIGHTS, type Setup, type SetupView } from "../../model/setup";
import { newSave } from "../../storage/kept";
import { SIDES } from "../../words";
import { Board, BoardProvider } from "../board/Board";
import { nameOf, PIECES, Spare } from "../board/PieceImage";
import { NewGameDialog } from "../dialogs/NewGameDialog";
import { Action, Choice, classes, Icon, RulesField, VERBATIM } from "../fields";
import { useView } from "../useView";

export function SetupScreen({ session, setup }: { session: Session; setup: Setup }) {
  const view = useView(setup);
  const { rules, text, bottom, problem } = view;
  const [isStarting, setStarting] = useState(false);

  function analyse() {
    const bytes = newSave({ rules, start: text, event: "Analysis" });
    session.start({ bytes }, { screen: "analysis", bottom });
  }

  return (
    <div className="game">
      <BoardProvider view={view} hand={setup}>
        <Palette setup={setup} view={view} color={otherColor(bottom)} />
        <div className="board-row">
          <Board />
        </div>
        <Palette setup={setup} view={view} color={bottom} />
      </BoardProvider>
      <div className="panel">
        <div className="card status" role="status">
          <h2>Set up a position</h2>
          <p className={problem ? "refusal" : undefined}>
            {problem ?? "Choose a piece and then its squares, or drag it there."}
          </p>
        </div>
        <div className="row">
          <Action onClick={() => setup.reset()}>Start position</Action>
          <Action onClick={() => setup.clear()}>Clear</Action>
          <Action onClick={() => setup.flip()}>Flip</Action>
        </div>
        <div className="card form">
          <RulesField value={rules} onChange={(rules) => setup.setRules(rules)} />
          <Choice
            label="To move"
            options={COLORS.map((color) => [color, SIDES[color]])}
            value={view.sideToMove}
            onChange={(color) => setup.setSideToMove(color)}
          />
          <fieldset>
            <legend>May castle</legend>
            <div className="options pairs">
              {RIGHTS.map(({ letter, color, wing }) => (
                <label key={letter}>
                  <input
                    type="checkbox"
                    disabled={!view.possibleRights.includes(letter)}
                    checked={view.rights.includes(letter)}
                    onChange={(event) => setup.setRight(letter, event.target.checked)}
                  />
                  {SIDES[color]} {wing === "kingside" ? "O-O" : "O-O-O"}
                </label>
              ))}
            </div>
          </fieldset>
          <label className="field">
            FEN
            <textarea
              rows={3}
              value={text}
              onChange={(event) => setup.setText(event.target.value)}
              {...VERBATIM}
            />
          </label>
        </div>
        <div className="row">
          <Action isEnabled={!problem} onClick={() => setStarting(true)}>
            Play from here
          </Action>
          <Action className="primary" isEnabled={!problem} onClick={analyse}>
            Analyse
          </Action>
        </div>
      </div>
      {isStarting && (
        <NewGameDialog
          session={session}
          position={{ fen: text, rules, sideToMove: view.sideToMove }}
          onClose={() => setStarting(false)}
        />
      )}
    </div>
  );
}

function Palette({ setup, view, color }: { setup: Setup; view: SetupView; color: Color }) {
  const isNear = color === view.bottom;
  const tool = isNear ? "move" : "erase";
  return (
    <div
      className={classes("player palette", isNear ? "near" : "far")}
      role="group"
      aria-label={`${SIDES[color]}'s pieces`}
    >
      <div className="pocket">
        {PIECES.filter((piece) => piece.color === color).map((piece) => (
          <Spare
            key={piece.type}
            piece={piece}
            label={nameOf(piece)}
            isChosen={view.brush === piece}
            onChoose={() => setup.setBrush(view.brush === piece ? "move" : piece)}
          />
        ))}
      </div>
      <Action
        label={isNear ? "Move pieces" : "Remove pieces"}
        isPressed={view.brush === tool}
        onClick={() => setup.setBrush(tool)}
      >
        <Icon name={isNear ? "move" : "bin"} />
      </Action>
    </div>
  );
}
