import { init } from "libchess";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";

import { App } from "./components/App";
import { Session } from "./model/session";
import "./styles/base.css";
import "./styles/board.css";
import "./styles/dialogs.css";
import "./styles/games.css";
import "./styles/layout.css";
import "./styles/moves.css";
import "./styles/panel.css";
import { messageOf } from "./words";

const root = createRoot(document.getElementById("root") as HTMLElement);
try {
  await init();
  const session = new Session();
  await session.open();
  root.render(
    <StrictMode>
      <App session={session} />
    </StrictMode>,
  );
} catch (error) {
  root.render(
    <p className="notice" role="alert">
      The chess library could not be started. {messageOf(error)}
    </p>,
  );
}
