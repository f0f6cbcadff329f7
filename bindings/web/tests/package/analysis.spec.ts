import { Book, Game, Openings, Player, Tablebase, scoreExpectation, scoreNumber } from "libchess";

import { call } from "../../dist/lib/calls.js";
import { repositoryFile } from "../cases";
import { expect, failure, move, played, test } from "./fixtures";

const data = (name: string) => repositoryFile(`tests/data/${name}`);

test("a player gives several lines, and reviews a game in parts", () => {
  using player = Player.rated(1800);
  const game = played("f3 e5 g4");
  player.setLines(2);
  player.setCandidates([move("a7", "a6"), move("d8", "h4")]);
  player.choose(game, 0);
  const [first, second] = player.lines();
  expect([player.rating, game.numberedSan(first?.moves ?? [])]).toEqual([1800, "2... Qh4#"]);
  expect(first?.score && scoreNumber(first.score)).toBe(99_999);
  expect(first?.whiteScore && scoreExpectation(first.whiteScore)).toBe(0);
  expect(second).toMatchObject({ moves: player.line(1), depth: player.depth });

  expect([player.reviewRange(game, 0, 1, 0), player.review(game, 0)]).toEqual([1, 3]);
  expect(game.mainLine.nags(3)).toEqual([4]);
});

test("a book is read, made and played from", () => {
  const [start, made, player] = [Game.create(), Book.create(), new Player(5)];
  expect(Book.fromBytes(data("book.bin")).moves(start)).toEqual([
    { move: move("e2", "e4"), weight: 3 },
    { move: move("d2", "d4"), weight: 1 },
  ]);
  expect(made.choose(start, 1)).toBeNull();
  made.addGame(played("a3"), 10);
  player.setBook(Book.fromBytes(made.save()));
  expect([player.choose(start, 0), player.lines()[0]?.score]).toEqual([move("a2", "a3"), null]);
});

test("openings have names, and endings have results", () => {
  const [openings, tables] = [Openings.create(), Tablebase.create()];
  const ending = Game.fromFen("7k/8/6K1/8/8/8/8/R7 w");
  openings.addBytes(data("openings.tsv"));
  expect([openings.name(played("c4 d5 Nf3")), openings.eco(ending)]).toEqual([
    "Réti Opening",
    null,
  ]);
  expect(() => openings.addBytes(data("book.bin"))).toThrow("tabs");
  for (const name of ["KRvK.rtbw", "KRvK.rtbz"]) tables.addBytes(name, data(`syzygy/${name}`));
  expect([tables.wdl(ending), tables.bestMove(ending)]).toEqual([2, move("a1", "a8")]);
});

test("files, processes and threads are unsupported", () => {
  const player = call("chess_player_create", 1);
  for (const attempt of [
    () => call("chess_book_open", "a"),
    () => call("chess_openings_open", "a"),
    () => call("chess_tablebase_open", "a"),
    () => call("chess_player_open_uci", "a"),
    () => call("chess_player_set_threads", player, 2),
  ]) {
    expect(failure(attempt).code).toBe("unsupported");
  }
  call("chess_player_free", player);
});
