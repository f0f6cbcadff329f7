// Reads a PGN file into the database.

import { PgnError, PgnReader, type Game } from "libchess";

import { adoptDrawPolicy, closing } from "../games";
import { addGames, type Entry } from "../storage/database";
import { randomId, summarize } from "../storage/kept";
import { counted } from "../words";

export interface PgnSource {
  file: Blob;
  /** Null for a text that was pasted. */
  name: string | null;
  /** A WHATWG label. */
  encoding: string | null;
  pieceLetters: string;
}

/** Messages, of which only the first few are kept. */
export interface Remarks {
  count: number;
  first: string[];
}

export interface ImportProgress {
  total: number;
  /** The games that have been stored. */
  added: number;
  firstId: string | null;
  /** Why games were refused. */
  errors: Remarks;
  /** What was repaired in the others. */
  warnings: Remarks;
}

const MAX_MEGABYTES = 100;
const MAX_GAMES = 50_000;
const MAX_REMARKS = 20;
const BATCH = 250;

export async function importPgn(
  source: PgnSource,
  report: (progress: ImportProgress) => void,
): Promise<void> {
  const tooLarge = (limit: string) =>
    new Error(`That is more than ${limit}. Split it first, as chess-pgn can.`);
  if (source.file.size > MAX_MEGABYTES * 1e6) throw tooLarge(`${MAX_MEGABYTES} MB`);
  const bytes = new Uint8Array(await source.file.arrayBuffer());
  const total = closing(readerOf(source, bytes), countGames);
  if (total > MAX_GAMES) throw tooLarge(counted(MAX_GAMES, "game"));

  const progress: ImportProgress = {
    total,
    added: 0,
    firstId: null,
    errors: { count: 0, first: [] },
    warnings: { count: 0, first: [] },
  };
  const reader = readerOf(source, bytes);
  try {
    for (const batch of batches(reader, source.name, progress)) {
      await addGames(batch);
      progress.added += batch.length;
      progress.firstId ??= batch[0]?.game.id ?? null;
      report(progress);
    }
  } finally {
    reader.close();
  }
}

function readerOf({ encoding, pieceLetters }: PgnSource, bytes: Uint8Array): PgnReader {
  const reader = new PgnReader();
  if (encoding) reader.setEncoding(encoding);
  reader.setPieceLetters(pieceLetters);
  reader.setNamedEndings(true);
  reader.feed(bytes);
  reader.finish();
  return reader;
}

/** It stops once there are too many. */
function countGames(reader: PgnReader): number {
  let count = 0;
  const skip = () => orRefusal(() => reader.skip());
  while (count <= MAX_GAMES && skip()) count++;
  return count;
}

function orRefusal<T>(read: () => T): T | PgnError {
  try {
    return read();
  } catch (error) {
    if (error instanceof PgnError) return error;
    throw error;
  }
}

function* batches(reader: PgnReader, source: string | null, { errors, warnings }: ImportProgress) {
  const [prefix, now] = [randomId(), Date.now()];
  const remark = (remarks: Remarks, text: string) => {
    if (remarks.count++ < MAX_REMARKS) remarks.first.push(text);
  };
  const entryOf = (game: Game): Entry => {
    const number = reader.gameNumber;
    for (const { line, column, reason } of game.warnings) {
      remark(warnings, `game ${number}, line ${line}, column ${column}: ${reason}`);
    }
    adoptDrawPolicy(game);
    // The ids sort in the order of the file.
    const id = `${prefix}-${String(number).padStart(String(MAX_GAMES).length, "0")}`;
    const kept = { id, bytes: game.save(), computer: null, online: null, source };
    return { game: kept, summary: summarize(kept, game, now) };
  };

  let batch: Entry[] = [];
  for (let read; (read = orRefusal(() => reader.next()));) {
    if (read instanceof PgnError) remark(errors, read.message);
    else batch.push(closing(read, entryOf));
    if (batch.length === BATCH) {
      yield batch;
      batch = [];
    }
  }
  yield batch;
}
