import { rulesOfFen, type Rules } from "libchess";
import { useEffect, useState } from "react";

import { attempt } from "../../games";
import type { Session } from "../../model/session";
import { Task } from "../../model/task";
import { newSave } from "../../storage/kept";
import { recall } from "../../storage/preferences";
import { counted, RULES } from "../../words";
import type { ImportProgress, PgnSource, Remarks } from "../../worker/import";
import { Choice, RulesField, Select, VERBATIM } from "../fields";
import { Dialog } from "./Dialog";

const PIECE_LETTERS = {
  KQRBN: "English",
  KDTLP: "Dutch",
  RDTFC: "French",
  KDTLS: "German",
  RDTAC: "Italian, Spanish",
};

const ENCODINGS = {
  "": "Unicode, Western",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1257": "Baltic",
  gb18030: "Chinese, simplified",
  big5: "Chinese, traditional",
  shift_jis: "Japanese",
  "euc-kr": "Korean",
};

export function ImportDialog({ session, onClose }: { session: Session; onClose: () => void }) {
  const [format, setFormat] = useState<"PGN" | "FEN">("PGN");
  const [text, setText] = useState("");
  const [file, setFile] = useState<File | null>(null);
  const [chosenRules, setRules] = useState<Rules | null>(null);
  const [pieceLetters, setPieceLetters] = useState("KQRBN");
  const [encoding, setEncoding] = useState("");
  const [task] = useState(() => new Task("importPgn"));
  const [progress, setProgress] = useState<ImportProgress | null>(null);
  const [report, setReport] = useState<ImportProgress | null>(null);

  // Closing the dialog stops the import.
  useEffect(
    () => () => {
      if (task.isRunning) {
        session.shelf.announce();
        session.notify("The import was stopped. The games that it had read are kept.");
      }
      task.close();
    },
    [task, session],
  );

  const implied = format === "FEN" ? attempt(() => rulesOfFen(text)) : null;
  const rules = chosenRules ?? implied ?? "standard";

  // A position is played on against the same opponent, while a record has its own players.
  function loadFen() {
    const { computer, bottom } = session.opponent;
    const bytes = newSave({ rules, start: text }, computer, recall("choices")?.name);
    session.start({ bytes, computer }, { bottom });
  }

  function show({ added, firstId }: ImportProgress) {
    if (added === 1) session.go(`#/game/${firstId}`);
    else session.showGames();
  }

  async function loadPgn(): Promise<boolean> {
    const source: PgnSource = file
      ? { file, name: file.name, encoding, pieceLetters }
      : { file: new Blob([text]), name: null, encoding: null, pieceLetters };
    const [result, failure] = await new Promise<[ImportProgress | null, string | null]>(
      (resolve) => {
        let last: ImportProgress | null = null;
        task.run(
          source,
          (progress) => setProgress((last = progress)),
          (error) => resolve([last, error]),
        );
      },
    );
    setProgress(null);
    session.shelf.announce();
    if (failure && result?.added) {
      throw new Error(`Only the first ${counted(result.added, "game")} could be kept. ${failure}`);
    }
    if (!result?.added)
      throw new Error(failure ?? result?.errors.first[0] ?? "That holds no game.");
    const isClean = result.errors.count + result.warnings.count === 0;
    if (isClean) show(result);
    else setReport(result);
    return isClean;
  }

  if (report) {
    return (
      <Dialog
        key="report"
        title={`${counted(report.added, "game")} imported`}
        action={{ label: report.added === 1 ? "Open it" : "Show them", run: () => show(report) }}
        closeLabel="Close"
        onClose={onClose}
      >
        <RemarkList
          title={`${counted(report.errors.count, "game")} could not be read`}
          {...report.errors}
        />
        <RemarkList
          title={`${counted(report.warnings.count, "repair")} made`}
          {...report.warnings}
        />
      </Dialog>
    );
  }

  return (
    <Dialog
      title="Import"
      action={{ label: "Load", run: format === "PGN" ? loadPgn : loadFen }}
      closeLabel={progress ? "Stop" : "Cancel"}
      onClose={onClose}
    >
      {progress && (
        <label className="field">
          {progress.added.toLocaleString("en")} of {counted(progress.total, "game")}
          <progress value={progress.added} max={progress.total} />
        </label>
      )}
      <Choice
        label="Format"
        options={[
          ["PGN", "Games (PGN)"],
          ["FEN", "A position (FEN)"],
        ]}
        value={format}
        onChange={(format) => {
          setFormat(format);
          setFile(null);
        }}
      />
      {format === "PGN" && (
        <label className="field">
          A file
          <input type="file" onChange={(event) => setFile(event.target.files?.[0] ?? null)} />
        </label>
      )}
      {!file && (
        <label className="field">
          {format === "PGN" ? "Or paste the text" : "FEN"}
          <textarea
            required
            rows={format === "PGN" ? 7 : 3}
            value={text}
            onChange={(event) => setText(event.target.value)}
            {...VERBATIM}
          />
        </label>
      )}
      {format === "FEN" ? (
        <RulesField
          value={rules}
          onChange={setRules}
          note={
            implied && implied !== "standard"
              ? `This FEN is for ${RULES[implied].name}.`
              : undefined
          }
        />
      ) : (
        <div className="pairs">
          <Select
            label="Piece letters"
            options={Object.entries(PIECE_LETTERS)}
            value={pieceLetters}
            onChange={setPieceLetters}
          />
          {file && (
            <Select
              label="Encoding"
              options={Object.entries(ENCODINGS)}
              value={encoding}
              onChange={setEncoding}
            />
          )}
        </div>
      )}
    </Dialog>
  );
}

function RemarkList({ title, count, first }: Remarks & { title: string }) {
  if (count === 0) return null;
  return (
    <section className="remarks" aria-label={title}>
      <h3>{title}</h3>
      <ul>
        {first.map((remark, index) => (
          <li key={index}>{remark}</li>
        ))}
        {count > first.length && <li>and {(count - first.length).toLocaleString("en")} more</li>}
      </ul>
    </section>
  );
}
