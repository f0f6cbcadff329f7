import { Game, SQUARES, pieceCode, type Position } from "libchess";

import { repositoryFile, workedExample } from "../cases";
import { expect, failure, move, played, test } from "./fixtures";

const PIN = "4k3/8/8/8/1b6/2N5/8/4K3 w - - 3 9";
const PINNED = "The knight on c3 is pinned by the bishop on b4.";

test("the worked example plays by coordinates", () => {
  const game = Game.create("king_capture");
  for (const [fromRow, fromCol, toRow, toCol, captured, turn] of workedExample()) {
    expect(pieceCode(game.move(fromRow, fromCol, toRow, toCol))).toBe(captured);
    expect(game.turn).toBe(["white", "black"][turn] ?? null);
  }
  expect([game.status, game.ending]).toEqual(["white_won", "king_captured"]);
  expect(game.captured("black").map(pieceCode)).toEqual(["BP", "BK"]);
});

test("perft gives the known counts", () => {
  expect(Game.create().perft(4)).toBe(197_281n);
  const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -";
  expect(Game.fromFen(kiwipete).perft(3)).toBe(97_862n);
});

test("every way to give a move is refused in the library's words", () => {
  const game = Game.fromFen(PIN);
  const jump = move("c3", "d5");
  for (const attempt of [
    () => game.play("Nd5"),
    () => game.play(jump),
    () => game.move(2, 2, 4, 3),
    () => game.playAt(0, jump),
    () => game.parseMove("Nd5"),
    () => game.checkMove(jump),
    () => game.san(jump),
    () => game.longAlgebraic("Nd5"),
    () => game.describeMove(jump),
    () => game.claimableDraws(jump),
    () => game.isCapture(jump),
    () => game.givesCheck("Nd5"),
  ]) {
    expect(failure(attempt)).toMatchObject({ code: "king_in_check", message: PINNED });
  }
  expect([game.isLegal(jump), game.isLegal("Ke2"), game.fen()]).toEqual([false, true, PIN]);
  expect(failure(() => game.checkSquare("c3")).message).toContain("pinned by the bishop on b4");
  expect(failure(() => game.move(0, 0, 8, 0)).code).toBe("off_board");
  expect(failure(() => game.playAt(1, "Ke2")).code).toBe("wrong_ply");
});

test("a list of moves is played whole or not at all", () => {
  const game = Game.create();
  const error = failure(() => game.playMoves([move("e2", "e4"), move("e4", "e5")]));
  expect(error.message).toBe("Move 2 of 2: The pawn on e4 is White's, and it is Black's turn.");
  expect(game.ply).toBe(0);
  game.playMoves([move("e2", "e4"), move("e7", "e5")]);
  game.playAt(2, "Nf3");
  expect(game.historySan()).toEqual(["e4", "e5", "Nf3"]);
});

test("a list may hold texts, and is explained in the same way", () => {
  const game = Game.create();
  expect(failure(() => game.playMoves([move("e2", "e4"), "e4e5", "?"]))).toMatchObject({
    code: "wrong_turn",
    message: "Move 2 of 3: The pawn on e4 is White's, and it is Black's turn.",
  });
  expect(failure(() => game.playMoves(["e4", "?"])).message).toMatch(/^Move 2 of 2: /);
  const pastMate = failure(() => game.playMoves(["f3", "e5", "g4", "Qh4", "a3"]));
  expect([pastMate.code, pastMate.message.slice(0, 11)]).toEqual(["game_over", "Move 5 of 5"]);
  expect(game.ply).toBe(0);
  game.playMoves(["e4", move("e7", "e5"), "Ng1-f3"]);
  expect(game.historySan()).toEqual(["e4", "e5", "Nf3"]);
});

test("a check, a capture and the rights are asked about directly", () => {
  const game = played("e4 a6 e5 d5");
  expect([game.enPassantSquare, Game.create().enPassantSquare]).toEqual(["d6", null]);
  expect([game.isCapture("exd6"), game.isCapture(move("e5", "e6"))]).toEqual([true, false]);
  expect([game.givesCheck("Bb5"), game.givesCheck("Bc4")]).toEqual([true, false]);
  expect([game.isCheck(), played("Bb5", game).isCheck()]).toEqual([false, true]);
  expect(game.bitboard("black", "rook")).toBe(0x8100000000000000n);

  const rook = Game.fromFen("4k3/8/8/8/8/8/8/R3K3 w Q");
  const wings = ["kingside", "queenside"] as const;
  expect(wings.map((wing) => rook.hasCastlingRight("white", wing))).toEqual([false, true]);
  expect(wings.map((wing) => rook.castlingRook("white", wing))).toEqual([null, "a1"]);
  const alone = Game.fromFen("8/8/8/8/8/8/8/R3K3", "king_capture");
  expect([alone.kingSquare("white"), alone.kingSquare("black")]).toEqual(["e1", null]);
});

test("a position is a key, and makes a game again", () => {
  const position = played("Nf3 Nf6 Nc3").position();
  const transposed = played("Nc3 Nf6 Nf3").position();
  expect(new Map([[position, "seen"]]).get(transposed)).toBe("seen");
  const others = [Game.create().position(), Game.create("chess960").position()];
  expect(new Set([position, transposed, ...others]).size).toBe(3);

  const game = Game.fromPosition(JSON.parse(JSON.stringify(position)) as Position);
  expect([game.position(), game.sideToMove, game.moveNumber]).toEqual([position, "black", 1]);
  for (const damaged of ["", position.slice(0, -2), `${position}0`, `zz${position.slice(2)}`]) {
    expect(failure(() => Game.fromPosition(damaged as Position)).code, damaged).toBe("corrupt");
  }
  expect(failure(() => Game.fromPosition(7 as never)).code).toBe("bad_argument");
});

test("moves are listed, read, written and described", () => {
  const game = played("e4 a6 e5 d5");
  expect(Game.create().legalMoves()).toHaveLength(20);
  expect([game.checkSquare("g1"), game.legalMovesFrom("g1").length]).toEqual([3, 3]);
  expect(game.parseMove("exd6")).toEqual(move("e5", "d6"));
  expect([game.san("g1f3"), game.longAlgebraic("Nf3")]).toEqual(["Nf3", "Ng1-f3"]);
  expect(game.describeMove("exd6")).toEqual({
    move: move("e5", "d6"),
    color: "white",
    piece: { color: "white", type: "pawn" },
    from: "e5",
    to: "d6",
    captured: { color: "black", type: "pawn" },
    capturedOn: "d5",
    rookFrom: null,
    rookTo: null,
    promotion: null,
    enPassant: true,
    check: false,
    checkmate: false,
  });
  const ending = played("O-O-O Ke7 b8=N", Game.fromFen("4k3/1P6/8/8/8/8/8/R3K3 w Q"));
  expect(ending.describeAt(0)).toMatchObject({ rookFrom: "a1", rookTo: "d1" });
  expect(ending.history()[2]).toEqual({ from: "b7", to: "b8", promotion: "knight" });
});

test("the current point moves along the history", () => {
  const game = played("e4 e5");
  expect(game.redo()).toBeNull();
  expect(game.undo()).toEqual(move("e7", "e5"));
  expect([game.ply, game.lastPly, game.sanAt(0)]).toEqual([1, 2, "e4"]);
  expect(game.clone().redo()).toEqual(move("e7", "e5"));
  expect(game.cloneAt(0).fen()).toBe(game.startFen());
  game.goTo(0);
  expect([game.undo(), game.historySan()]).toEqual([null, []]);
  expect(failure(() => game.goTo(3)).code).toBe("not_found");
});

test("the board answers questions", () => {
  const game = Game.fromFen(PIN);
  const knight = { color: "white", type: "knight" } as const;
  expect([game.sideToMove, game.halfmoveClock, game.moveNumber]).toEqual(["white", 3, 9]);
  expect([game.pieceAt("c3"), game.pieceAt("c4")]).toEqual([knight, null]);
  expect([game.colorAt("b4"), game.colorAt("c4")]).toEqual(["black", null]);
  expect(game.board()[SQUARES.indexOf("c3")]).toEqual(knight);
  expect([...game.pieces("white").keys()]).toEqual(["e1", "c3"]);
  expect(game.pins("white")).toEqual([{ pinned: "c3", pinner: "b4" }]);
  expect(game.attackers("c3", "black")).toEqual(["b4"]);
  expect(game.targets("c3")).toHaveLength(8);
  expect(game.targetsOf(knight, "a1")).toEqual(["c2", "b3"]);
  expect(game.isPathBlocked("b4", "e1")).toBe(true);
  expect(game.edit({ c3: null }, "white").checkers()).toEqual(["b4"]);
  expect(game.diagram("black", "unicode")).toContain("♘");
  expect(played("e4").hash()).toBe(0x823c9b50fd114196n);
});

test("a game is set up from a number or a board, and a bad one is explained", () => {
  expect(Game.chess960(0).fen()).toMatch(/^bbqnnrkr/);
  const cells = Game.create().board();
  expect(Game.fromBoard(cells).fen()).toBe(Game.create().fen());
  expect(Game.fromBoard(cells.map(pieceCode), "king_capture").rules).toBe("king_capture");
  expect(failure(() => Game.fromBoard([...cells.slice(1), "XX"])).message).toContain("h8");
  expect(failure(() => Game.fromBoard(cells.slice(1))).message).toBe(
    "A board has 64 cells, not 63.",
  );
  expect(failure(() => Game.fromFen("8/8")).message).toContain("Field 1");
  expect(failure(() => Game.create().edit({ e1: null }, "white")).message).toContain("king");
});

test("a game loads a FEN, or says what is wrong with it", () => {
  const [game, fen] = [played("e4 e5"), "k7/8/8/8/8/8/8/KR6 b - - 0 1"];
  game.loadFen(fen);
  const refusal = failure(() => {
    game.loadFen("8/8");
  });
  expect(refusal.message).toContain("Field 1");
  expect([game.fen(), game.ply]).toEqual([fen, 0]);
});

test("a game ends by resignation, time, agreement or a claim", () => {
  const [resigned, late, agreed] = [played("e4"), played("e4"), played("e4 e5")];
  resigned.resign("white");
  expect([resigned.status, resigned.ending]).toEqual(["black_won", "resignation"]);
  late.flagFall("black");
  expect([late.status, late.ending]).toEqual(["white_won", "timeout"]);
  expect(Game.fromFen("4k3/8/8/8/8/8/8/R3K3").hasMatingMaterial("black")).toBe(false);

  agreed.offerDraw("white");
  expect(agreed.drawOffer).toBe("white");
  agreed.declineDraw("black");
  expect(agreed.drawOffer).toBeNull();
  agreed.offerDraw("black");
  agreed.acceptDraw("white");
  expect(agreed.ending).toBe("agreement");

  const repeated = played("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
  expect([repeated.ending, repeated.repetitions, repeated.claimableDraws()]).toEqual([null, 2, []]);
  expect(failure(() => repeated.claimDraw("threefold_repetition")).code).toBe("no_claim");
  const early = played("Ng8", repeated.clone());
  early.drawPolicy = "early";
  expect([early.drawPolicy, early.status]).toEqual(["early", "draw"]);
  repeated.claimDraw("threefold_repetition", "Ng8");
  expect([repeated.ending, repeated.ply]).toEqual(["threefold_repetition", 8]);
});

test("a native save is restored, and damage is refused", () => {
  const game = Game.restore(repositoryFile("tests/data/saves/v1-chess960-timeout.save"));
  expect([game.rules, game.ending]).toEqual(["chess960", "timeout"]);
  expect(Game.restore(game.save()).pgn()).toBe(game.pgn());
  expect(failure(() => Game.restore(game.save().slice(0, -1))).code).toBe("corrupt");
});
