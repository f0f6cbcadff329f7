import { Epd, Game, PgnReader, explainPgn } from "libchess";

import { expect, failure, move, played, test } from "./fixtures";

const GAMES = '[White "Réti"]\n\n1. Nf3 {Flank} d5 *\n\n[White "B"]\n\n1. e5 *\n\n1. d4 1-0\n';
const bytes = new TextEncoder().encode(GAMES);

test("tags keep their order and their text", () => {
  const { tags } = Game.create();
  tags.set("White", "\ufeff丁立人 ♞ 😀");
  tags.set("Event", "");
  expect([...tags]).toEqual([
    ["White", "\ufeff丁立人 ♞ 😀"],
    ["Event", ""],
  ]);
  expect([tags.delete("White"), tags.delete("White")]).toEqual([true, false]);
  expect([tags.size, tags.get("White"), tags.get("Event")]).toEqual([1, null, ""]);
});

test("annotations survive PGN", () => {
  const game = played("e4 e5");
  game.mainLine.setComment(1, "Best by test");
  game.mainLine.setNags(1, [1, 14]);
  game.mainLine.setMetric(2, "eval", -35);
  game.mainLine.addVariation(1, [move("c7", "c5")]).extend(move("g1", "f3"));

  const read = Game.fromPgn(game.pgn());
  const line = read.mainLine;
  expect([line.comment(1), line.nags(1)]).toEqual(["Best by test", [1, 14]]);
  expect([line.metric(2, "eval"), line.metric(2, "clock")]).toEqual([-35, null]);
  expect([line.removeMetric(2, "eval"), line.removeMetric(2, "eval")]).toEqual([true, false]);
  const variations = line.variations(1);
  expect(variations.map((other) => other.moves())).toEqual([[move("c7", "c5"), move("g1", "f3")]]);
  for (const variation of variations) {
    expect(read.followVariation(variation).historySan()).toEqual(["e4", "c5", "Nf3"]);
    variation.remove();
  }
  expect(line.variations(1)).toEqual([]);
});

test("a variation takes texts, and a refused move of it is explained", () => {
  const { mainLine } = played("e4 e5");
  const variation = mainLine.addVariation(1, ["c5", move("g1", "f3"), "--"]);
  variation.extend("d4");
  const moves = [move("c7", "c5"), move("g1", "f3"), move("a1", "a1"), move("d2", "d4")];
  const message = "The pawn on e4 is White's, and it is Black's turn.";
  for (const attempt of [
    () => mainLine.addVariation(1, [move("e4", "e5")]),
    () => mainLine.addVariation(1, ["c5", "Nf3", "e4e5"]),
    () => variation.extend(move("e4", "e5")),
    () => variation.extend("e4e5"),
  ]) {
    expect(failure(attempt), String(attempt)).toMatchObject({ code: "wrong_turn", message });
  }
  expect(mainLine.variations(1).map((each) => each.moves())).toEqual([moves]);
  const nowhere = failure(() => mainLine.addVariation(9, ["e4"]));
  expect(nowhere.code).toBe("not_found");
  expect(failure(() => mainLine.addVariation(2, [move("a1", "h8")]))).toEqual(nowhere);
});

test("a refused PGN has a reason and a place", () => {
  const reason = '"e5": White has no pawn that can move to e5.';
  const error = failure(() => Game.fromPgn("\n1. e5 *"));
  expect(error).toMatchObject({ name: "ChessError", code: "no_such_move" });
  expect(error.message).toContain(reason);
  const place = { line: 2, column: 4, gameNumber: 1, gameStart: 1, gameEnd: 8 };
  expect(explainPgn("\n1. e5 *")).toEqual({ reason, ...place });
  expect(explainPgn("1. e4 *\n\n1. d4 *")).toMatchObject({ line: 3, gameNumber: 2 });
  expect(explainPgn("")).toMatchObject({ line: 0, gameNumber: 0 });
  expect(explainPgn("1. e4 *")).toBeNull();
});

test("a reader takes bytes that are split anywhere, and goes on after a bad game", () => {
  using reader = new PgnReader();
  const seen: unknown[] = [];
  const drain = () => {
    try {
      for (const game of reader) seen.push([game.tags.get("White"), ...game.historySan()]);
    } catch (error) {
      seen.push(error);
    }
  };
  for (const byte of bytes) {
    reader.feed(Uint8Array.of(byte));
    drain();
  }
  reader.finish();
  drain();
  const reason = '"e5": White has no pawn that can move to e5.';
  expect(seen).toMatchObject([
    ["Réti", "Nf3", "d5"],
    { name: "PgnError", code: "no_such_move", line: 7, column: 4, reason },
    [null, "d4"],
  ]);
});

test("a reader peeks, skips and keeps less", () => {
  using reader = new PgnReader();
  reader.setKeep("moves");
  expect([reader.peek(), reader.skip(), reader.next()]).toEqual([null, false, null]);
  reader.feed(bytes);
  reader.finish();
  expect(reader.peek()).toEqual(new Map([["White", "Réti"]]));
  expect([reader.tag("White"), reader.tag("Black")]).toEqual(["Réti", null]);
  expect(reader.next()?.mainLine.comment(1)).toBe("");
  expect([reader.skip(), reader.gameNumber]).toEqual([true, 2]);
  const skipped = new TextDecoder().decode(bytes.subarray(reader.gameStart, reader.gameEnd));
  expect(skipped.trim()).toBe('[White "B"]\n\n1. e5 *');
  expect(failure(() => reader.feed(bytes)).code).toBe("bad_argument");
});

test("a reader takes settings and says what it forgave", () => {
  const reader = new PgnReader();
  const text = '[White "\xdf\xed"]\n1. Sf3 d5 3. d4 *\n'.repeat(2);
  reader.setEncoding("windows-1251");
  reader.setPieceLetters("KDTLS");
  reader.feed(Uint8Array.from(text, (char) => char.charCodeAt(0)));
  const reason = `"3.": The next move is White's move 2.`;
  expect(reader.next()?.warnings).toEqual([{ line: 2, column: 11, reason }]);
  reader.setStrict(true);
  expect(() => reader.next()).toThrow(reason);
  const partial = reader.partialGame();
  expect([partial.tags.get("White"), partial.historySan()]).toEqual(["Ян", ["Nf3", "d5"]]);
});

test("an EPD record is read and written", () => {
  const mate = "7k/8/6K1/8/8/8/8/R7 w - -";
  const epd = new Epd(`${mate} id "a; b"; bm a1a8`);
  expect(Object.fromEntries(epd.operations())).toEqual({ bm: "Ra8#", id: "a; b" });
  expect([epd.moves("bm"), epd.game().epd()]).toEqual([[move("a1", "a8")], mate]);
  expect(epd.withOperand("dm", 1).toString()).toBe(`${mate} bm Ra8#; dm 1; id "a; b";`);
  expect(() => new Epd(`${mate} bm Qa8;`)).toThrow('Operation "bm": "Qa8"');
  expect(() => epd.withOperand("ce", "much")).toThrow('Operation "ce"');
});
