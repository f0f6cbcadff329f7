import { useRef, useState } from "react";

import type { Library } from "../../model/library";
import type { Session } from "../../model/session";
import type { Summary } from "../../storage/kept";
import { counted, RESULTS, RULES, SIDES } from "../../words";
import { ConfirmDialog } from "../dialogs/ChoiceDialogs";
import { download, pgnFileName } from "../download";
import { Action, Icon } from "../fields";
import { useView } from "../useView";

const PAGE = 50;

const titleOf = ({ white, black }: Summary) => `${white || SIDES.white} – ${black || SIDES.black}`;

export function GamesScreen({ session, library }: { session: Session; library: Library }) {
  const { total, query, found, problem } = useView(library);
  const [shown, setShown] = useState(PAGE);
  const [doomed, setDoomed] = useState<Summary[] | null>(null);
  const search = useRef<HTMLInputElement>(null);

  async function save(games: Summary[]) {
    const [first] = games;
    const name = first && games.length === 1 ? pgnFileName(first.white, first.black) : "games.pgn";
    const pgn = await library.pgn(games);
    if (pgn) download(name, pgn);
  }

  async function remove(games: Summary[]) {
    await session.remove(games.map(({ id }) => id));
    // The button that had the focus goes with its game.
    setTimeout(() => search.current?.focus());
  }

  return (
    <div className="games">
      <div className="games-head">
        <input
          ref={search}
          type="search"
          aria-label="Search"
          placeholder="Search players, events, dates, results"
          value={query}
          onChange={(event) => {
            library.search(event.target.value);
            setShown(PAGE);
          }}
        />
        <p role="status">
          {total === null && !problem && "Reading…"}
          {total !== null && found.length < total && `${found.length.toLocaleString("en")} of `}
          {total !== null && counted(total, "game")}
        </p>
        <Action isEnabled={found.length > 0} onClick={() => void save(found)}>
          {query ? "Export these" : "Export all"}
        </Action>
        <Action isEnabled={found.length > 0} onClick={() => setDoomed(found)}>
          {query ? "Delete these" : "Delete all"}
        </Action>
      </div>
      {problem && (
        <p className="notice" role="alert">
          {problem}
        </p>
      )}
      {total === 0 && (
        <div className="card blank">
          <h2>No games yet</h2>
          <p>Every game that you play or import is kept here, in this browser.</p>
        </div>
      )}
      {found.length > 0 && (
        <ul className="card" aria-label="Games">
          {found.slice(0, shown).map((game) => (
            <li key={game.id}>
              <Row game={game} />
              <Action label={`Export ${titleOf(game)}`} onClick={() => void save([game])}>
                <Icon name="save" />
              </Action>
              <Action label={`Delete ${titleOf(game)}`} onClick={() => setDoomed([game])}>
                <Icon name="bin" />
              </Action>
            </li>
          ))}
        </ul>
      )}
      {found.length > shown && <button onClick={() => setShown(shown * 2)}>Show more</button>}
      {doomed && (
        <ConfirmDialog
          title={`Delete ${counted(doomed.length, "game")}?`}
          label="Delete"
          run={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        >
          {doomed.length === 1 && `${titleOf(doomed[0] as Summary)}. `}This cannot be undone.
        </ConfirmDialog>
      )}
    </div>
  );
}

function Row({ game }: { game: Summary }) {
  const { id, white, black, event, date, rules, status, plies, online } = game;
  const details = [
    event,
    date,
    rules !== "standard" && RULES[rules].name,
    counted(Math.ceil(plies / 2), "move"),
  ];
  const isOver = status !== null && status !== "in_progress";
  return (
    <a href={`#/game/${id}`}>
      <span className="players">
        <bdi>{white || SIDES.white}</bdi> – <bdi>{black || SIDES.black}</bdi>
      </span>
      <small>{details.filter(Boolean).join(" · ")}</small>
      <span className={isOver ? "score" : "score open"}>
        {isOver ? RESULTS[status] : online ? "Online" : status ? "Unfinished" : "Aborted"}
      </span>
    </a>
  );
}
