import * as chess from "libchess";

import { expect, failure, test } from "./fixtures";

test("squares convert and compare", () => {
  expect([chess.parseSquare("E4"), chess.squareAt(1, 6)]).toEqual(["e4", "g2"]);
  expect([chess.squareRow("g2"), chess.squareCol("g2")]).toEqual([1, 6]);
  expect([chess.isOnBoard(7, 7), chess.isOnBoard(-1, 0)]).toEqual([true, false]);
  expect([chess.isLightSquare("h1"), chess.isLightSquare("a1")]).toEqual([true, false]);
  const lines = [chess.shareRank, chess.shareFile, chess.shareDiagonal];
  expect(lines.map((share) => share("a1", "h1"))).toEqual([true, false, false]);
  expect(lines.map((share) => share("a1", "h8"))).toEqual([false, false, true]);
  expect(chess.squaresBetween("d4", "a1")).toEqual(["c3", "b2"]);
  expect(failure(() => chess.parseSquare("i9")).code).toBe("syntax");
});

test("pieces and moves convert", () => {
  const pawn = { color: "white", type: "pawn" } as const;
  expect(chess.parsePiece("bn")).toEqual({ color: "black", type: "knight" });
  expect([chess.parsePiece(""), chess.pieceCode(pawn)]).toEqual([null, "WP"]);
  expect(chess.otherColor("white")).toBe("black");
  expect(chess.fitsShape("standard", pawn, "e2", "e4")).toBe(true);
  expect(chess.fitsShape("king_capture", pawn, "e2", "e4")).toBe(false);
  expect(chess.uci({ from: "e7", to: "e8", promotion: "rook" })).toBe("e7e8r");
  expect(chess.cpuPath()).toBe("portable");
});

test("a move is read from UCI text, without a game", () => {
  expect(chess.moveFromUci("E7e8q")).toEqual({ from: "e7", to: "e8", promotion: "queen" });
  expect(chess.moveFromUci("0000")).toEqual({ from: "a1", to: "a1" });
  expect(failure(() => chess.moveFromUci("Nf3")).code).toBe("syntax");
});

test("an error has a kind", () => {
  const codes = ["king_in_check", "no_claim", "corrupt", "busy", "internal"] as const;
  const kinds = ["refused_move", "refused_draw", "bad_input", "try_again", "failure"];
  expect(codes.map(chess.errorKind)).toEqual(kinds);
  expect(failure(() => chess.errorKind("nonsense" as never)).code).toBe("bad_argument");
});

test("a value that would be cut, or taken for an address, is refused", () => {
  const game = chess.Game.create();
  for (const attempt of [
    () => game.goTo(2 ** 32),
    () => game.goTo(0.5),
    () => game.goTo(NaN),
    () => game.play("e4\0 and more"),
    () => game.tags.set("White", "\ud800"),
    () => game.mainLine.setNags(0, [2 ** 32 + 1]),
    () => game.mainLine.setMetric(0, "clock", 1.5),
    () => game.resign("green" as never),
    () => chess.Game.fromFen(1024 as never),
    () => chess.Game.restore("bytes" as never),
  ]) {
    expect(failure(attempt).code, String(attempt)).toBe("bad_argument");
  }
  expect(failure(() => game.pieceAt("e9" as never)).message).toBe('"e9" is not a square.');
  expect(game.save()).toEqual(chess.Game.create().save());
});
