import { otherColor, type Color } from "libchess";
import { useState, type SubmitEvent } from "react";

import type { Offer, State } from "../../../server/protocol";
import type { Online, OnlineView } from "../../model/online";
import { recall } from "../../storage/preferences";
import { SIDES } from "../../words";
import { ClaimDialog, ConfirmDialog } from "../dialogs/ChoiceDialogs";
import { ExportDialog } from "../dialogs/ExportDialog";
import { controlName } from "../dialogs/ControlField";
import { copy } from "../download";
import { Action, MAX_NAME } from "../fields";
import { MoveList } from "../panel/MoveList";
import { Navigation } from "../panel/Navigation";
import { StatusLine } from "../panel/StatusLine";
import { useView } from "../useView";
import { GameLayout } from "./GameLayout";
import { Missing } from "./Missing";

const OFFERS: Record<Offer, { theirs: string; yours: string }> = {
  draw: { theirs: "offers a draw", yours: "You have offered a draw." },
  takeback: { theirs: "asks to take back a move", yours: "You have asked to take back a move." },
  rematch: { theirs: "offers a rematch", yours: "You have offered a rematch." },
};

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

interface Props {
  online: Online;
  view: OnlineView;
  state: State;
}

const freeSeat = ({ players }: State): Color | null =>
  !players.white ? "white" : !players.black ? "black" : null;

const offersBy = (state: State, color: Color) =>
  (Object.keys(OFFERS) as Offer[]).filter((offer) => state.offers[offer] === color);

export function OnlineScreen({ online }: { online: Online }) {
  const view = useView(online);
  const { state, failure } = view;
  if (failure) return <Missing reason={failure} />;

  const props = { table: online, view };
  const isWaiting = state !== null && freeSeat(state) !== null && view.turn !== null;
  const caption = (color: Color) => {
    const player = state?.players[color];
    if (player === null) return { name: "Free seat" };
    return { remark: state?.you === color ? "you" : player?.connected === false ? "away" : "" };
  };

  return (
    <GameLayout {...props} caption={caption}>
      <StatusLine
        view={view}
        heading={!state ? "Connecting…" : isWaiting ? "Waiting for a player" : undefined}
        prompt={prompt(view)}
      />
      {state && isWaiting && <Invitation online={online} view={view} state={state} />}
      {state && <Offers online={online} view={view} state={state} />}
      <Navigation {...props} hasEntry={Boolean(state?.you)} />
      <MoveList {...props} />
      {state && <Actions online={online} view={view} state={state} />}
    </GameLayout>
  );
}

function prompt({ state, isConnected, isSending, turn, isAtEnd, clocks }: OnlineView): string {
  if (!state) return "Trying to reach the server.";
  if (!isConnected) return "The connection is lost. Trying again…";
  if (isSending) return "Sending your move…";
  if (turn && freeSeat(state)) return controlName(state.control);
  if (!state.you) return "You are watching.";
  const [offer] = offersBy(state, state.you);
  if (offer) return OFFERS[offer].yours;
  if (!turn) return "It is kept in your games.";
  if (!isAtEnd) return "This is an earlier position. Go to the last one to move.";
  if (turn !== state.you) return "Waiting for your opponent. You can premove.";
  if (clocks?.deadline === null) return "Your move. The clocks start when both sides have moved.";
  return "Your move.";
}

/** The link for the one who waits, and the free seat for anybody else. */
function Invitation({ online, state }: Props) {
  const [name, setName] = useState(() => recall("choices")?.name ?? "");
  const [note, setNote] = useState("");

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    if (state.you) void copy("link", location.href).then(setNote);
    else online.join(name.trim() || "Anonymous");
  }

  return (
    <form className="card request" onSubmit={onSubmit}>
      {state.you ? (
        <>
          <p>
            {LOOPBACK.includes(location.hostname)
              ? "Open this link in another browser. It works only on this computer."
              : "Send this link. The first to join plays, and others can watch."}
          </p>
          <input
            aria-label="Link to the game"
            readOnly
            value={location.href}
            onFocus={(event) => event.target.select()}
          />
          <button className="primary">Copy link</button>
          <p className="hint" aria-live="polite">
            {note}
          </p>
        </>
      ) : (
        <>
          <p>You are invited to play {SIDES[freeSeat(state) as Color]}.</p>
          <input
            aria-label="Your name"
            placeholder="Your name"
            maxLength={MAX_NAME}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
          <button className="primary">Join</button>
        </>
      )}
    </form>
  );
}

function Offers({ online, state }: Props) {
  if (!state.you) return null;
  const opponent = otherColor(state.you);
  return offersBy(state, opponent).map((offer) => (
    <div key={offer} className="card request" role="alert">
      <p>
        <bdi>{state.players[opponent]?.name}</bdi> {OFFERS[offer].theirs}.
      </p>
      <button className="primary" onClick={() => online.answer("accept", offer)}>
        Accept
      </button>
      <button onClick={() => online.answer("decline", offer)}>Decline</button>
    </div>
  ));
}

function Actions({ online, view, state }: Props) {
  const [dialog, setDialog] = useState<"claim" | "resign" | "export" | null>(null);
  const onClose = () => setDialog(null);
  const { you, ending, rematch } = state;
  const hasBegun = freeSeat(state) === null;
  const offer = (offer: Offer, label: string, isPossible = true) => (
    <Action
      isEnabled={hasBegun && isPossible && state.offers[offer] !== you}
      onClick={() => online.answer("offer", offer)}
    >
      {label}
    </Action>
  );

  return (
    <div className="row wrapping">
      {you && !ending && (
        <>
          {view.isAtEnd && view.turn === you && view.claims.length > 0 ? (
            <Action onClick={() => setDialog("claim")}>Claim a draw</Action>
          ) : (
            offer("draw", "Offer a draw", !state.canAbort)
          )}
          {offer("takeback", "Take back", state.ply > 0)}
          {state.canAbort ? (
            <Action onClick={() => online.end("abort")}>Abort</Action>
          ) : (
            <Action onClick={() => setDialog("resign")}>Resign</Action>
          )}
        </>
      )}
      {you && ending && !rematch && offer("rematch", "Rematch")}
      {rematch && <Action onClick={() => online.goToRematch()}>Go to the rematch</Action>}
      {ending && <Action onClick={() => online.analyse()}>Analyse</Action>}
      {(ending || !you) && <Action onClick={() => setDialog("export")}>Export</Action>}
      {dialog === "claim" && (
        <ClaimDialog
          claims={view.claims}
          onClaim={(claim) => online.claim(claim)}
          onClose={onClose}
        />
      )}
      {dialog === "resign" && (
        <ConfirmDialog
          title="Resign?"
          label="Resign"
          run={() => online.end("resign")}
          onClose={onClose}
        >
          This ends the game.
        </ConfirmDialog>
      )}
      {dialog === "export" && <ExportDialog table={online} view={view} onClose={onClose} />}
    </div>
  );
}
