import type { Session, SessionView } from "../model/session";
import { download } from "./download";

export function Notices({ session, view }: { session: Session; view: SessionView }) {
  const { notice, storageProblem, damagedSave } = view;
  return (
    <div className="notices">
      {storageProblem && (
        <p className="notice" role="alert">
          This game cannot be saved, and will not survive a reload. Export it to keep it.{" "}
          {storageProblem}
        </p>
      )}
      {damagedSave && (
        <div className="notice" role="alert">
          <p>
            <strong>The game from an earlier version cannot be read.</strong> {damagedSave.reason}{" "}
            It is left as it is until you discard it.
          </p>
          <button onClick={() => download("damaged-save.txt", damagedSave.text)}>
            Download it
          </button>
          <button onClick={() => session.discardDamagedSave()}>Discard it</button>
        </div>
      )}
      {notice && (
        <div className="notice" role="alert">
          <p>{notice}</p>
          <button onClick={() => session.notify(null)}>OK</button>
        </div>
      )}
    </div>
  );
}
