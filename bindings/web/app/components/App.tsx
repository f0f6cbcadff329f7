import { useEffect, useRef, useState } from "react";

import type { Screen, Session } from "../model/session";
import { ImportDialog } from "./dialogs/ImportDialog";
import { NewGameDialog } from "./dialogs/NewGameDialog";
import { Notices } from "./Notices";
import { AnalysisScreen } from "./screens/AnalysisScreen";
import { GamesScreen } from "./screens/GamesScreen";
import { Missing } from "./screens/Missing";
import { OnlineScreen } from "./screens/OnlineScreen";
import { PlayScreen } from "./screens/PlayScreen";
import { SetupScreen } from "./screens/SetupScreen";
import { useView } from "./useView";

const TABS: { label: string; screens: Screen["name"][] }[] = [
  { label: "Play", screens: ["play", "online"] },
  { label: "Analysis", screens: ["analysis", "setup"] },
  { label: "Games", screens: ["games"] },
];

export function App({ session }: { session: Session }) {
  const view = useView(session);
  const { screen, key } = view;
  const [dialog, setDialog] = useState<"import" | "new" | null>(null);
  const main = useRef<HTMLElement>(null);
  const firstKey = useRef(key);

  // Whatever had the focus may have gone with the last screen.
  useEffect(() => {
    if (key !== firstKey.current && document.activeElement === document.body) main.current?.focus();
  }, [key]);

  const dialogProps = { session, onClose: () => setDialog(null) };
  return (
    <div className={`app showing-${screen?.name}`}>
      <header>
        <h1>libchess</h1>
        <nav>
          {TABS.map(({ label, screens }) => (
            <a
              key={label}
              href={`#/${screens[0]}`}
              aria-current={screen && screens.includes(screen.name) ? "page" : undefined}
            >
              {label}
            </a>
          ))}
        </nav>
        <button onClick={() => setDialog("import")}>Import</button>
        <button className="primary" onClick={() => setDialog("new")}>
          New game
        </button>
      </header>
      <Notices session={session} view={view} />
      <main ref={main} tabIndex={-1}>
        {screen && <CurrentScreen key={key} session={session} screen={screen} />}
      </main>
      <footer>
        Pieces by{" "}
        <a href="https://commons.wikimedia.org/wiki/Category:SVG_chess_pieces">Cburnett</a>,{" "}
        <a href="https://creativecommons.org/licenses/by-sa/3.0/">CC BY-SA 3.0</a>. Board by
        react-chessboard. <a href="licenses.txt">Licences</a>
      </footer>
      {dialog === "import" && <ImportDialog {...dialogProps} />}
      {dialog === "new" && <NewGameDialog {...dialogProps} />}
    </div>
  );
}

function CurrentScreen({ session, screen }: { session: Session; screen: Screen }) {
  switch (screen.name) {
    case "play":
      return <PlayScreen play={screen.model} />;
    case "analysis":
      return <AnalysisScreen session={session} analysis={screen.model} />;
    case "online":
      return <OnlineScreen online={screen.model} />;
    case "setup":
      return <SetupScreen session={session} setup={screen.model} />;
    case "games":
      return <GamesScreen session={session} library={screen.model} />;
    case "missing":
      return <Missing reason={screen.reason} />;
  }
}
