import { workedExample } from "../cases";
import { expect, test } from "./fixtures";

test("the worked example is played by clicks, to its fallen pieces and its win", async ({
  app,
}) => {
  const name = (row: number, col: number) => `${"abcdefgh".charAt(col)}${row + 1}`;
  await app.newGame("king_capture");
  for (const [fromRow, fromCol, toRow, toCol, , turn] of workedExample()) {
    await app.click(`${name(fromRow, fromCol)} ${name(toRow, toCol)}`);
    const expected = ["White to move", "Black to move"][turn] ?? "White wins by capturing the king";
    await expect(app.status.getByRole("heading")).toHaveText(expected);
  }
  await app.expectFallen("Black", ["black pawn", "black king"]);
  await app.expectFallen("White", []);
  await app.expectPieces({ e8: "wN" });
  await app.click("d8");
  await expect(app.status).toContainText("The game is over.");
});

test("castling moves the king and the rook", async ({ app }) => {
  await app.click("e2 e4 e7 e5 g1 f3 g8 f6 f1 c4 f8 c5 e1 g1");
  await app.expectPieces({ e1: null, f1: "wR", g1: "wK", h1: null });
  await expect(app.moves.last()).toHaveText("O-O");
});

test("in Chess960 the king castles onto its rook", async ({ app }) => {
  await app.button("New game").click();
  await app.dialog.getByLabel("Person").check();
  await app.dialog.getByLabel("Rules").selectOption("chess960");
  await app.dialog.getByLabel("Starting array").fill("3");
  await app.leave(() => app.button("Start").click());
  await app.expectPieces({ f1: "wK", g1: "wR" });
  await app.click("f1 g1");
  await app.expectPieces({ f1: "wR", g1: "wK" });
});

test("the two king-capture rule sets differ in the double step", async ({ app }) => {
  await app.newGame("king_capture");
  await app.click("e2");
  await app.expectMarked("target", ["e3"]);
  await app.newGame("king_capture_double_step");
  await app.click("e2");
  await app.expectMarked("target", ["e3", "e4"]);
});

test("en passant takes the pawn that passed", async ({ app }) => {
  await app.click("e2 e4 a7 a6 e4 e5 d7 d5 e5 d6");
  await app.expectPieces({ d5: null, d6: "wP", e5: null });
  await app.expectFallen("Black", ["black pawn"]);
});

test("a promotion can be cancelled, and a pawn can become a knight", async ({ app }) => {
  await app.import("FEN", "8/4P1k1/8/8/8/8/P7/4K3 w");
  await app.click("e7 e8");
  await app.button("Cancel").click();
  await app.expectPieces({ e7: "wP", e8: null });
  await app.click("e7 e8");
  await app.button("white knight").click();
  await app.expectPieces({ e7: null, e8: "wN" });
  await expect(app.moves).toHaveText(["e8=N+"]);
});

test("a refused selection or move gives the library's reason", async ({ app }) => {
  await app.click("e4");
  await expect(app.status).toContainText("There is no piece on e4.");
  await app.click("e7");
  await expect(app.status).toContainText("The pawn on e7 is Black's, and it is White's turn.");
  await app.click("e2 e4 e7 e5 d1 h5 g8 g6");
  await expect(app.status).toContainText("The knight on g8 cannot move to g6: a knight jumps");
  await app.type("f6");
  await expect(app.status).toContainText("The pawn on f7 is pinned by the queen on h5.");
  await expect(app.page.getByLabel("Type a move")).toHaveValue("f6");
  await expect(app.moves).toHaveText(["e4", "e5", "Qh5"]);
});

test("the selection, its targets, the last move and a check are highlighted", async ({ app }) => {
  await app.click("e2 g1");
  await app.expectMarked("selected", ["g1"]);
  await app.expectMarked("target", ["f3", "h3"]);
  await expect(app.status).toContainText("Choose a square for the knight on g1.");
  await app.click("g1");
  await app.expectMarked("selected", []);
  await app.type("f3 e5 g4 Qh4");
  await app.expectMarked("last-move", ["d8", "h4"]);
  await app.expectMarked("checked", ["e1"]);
  await expect(app.status).toContainText("Black wins by checkmate");
});

test("a piece is dragged, and a refused one goes back", async ({ app }) => {
  await app.drag(app.square("e2"), "e5", () => app.expectMarked("selected", ["e2"]));
  await expect(app.status).toContainText("The pawn on e2 cannot move to e5");
  await app.expectPieces({ e2: "wP", e5: null });
  await app.drag(app.square("e2"), "e4");
  await app.expectPieces({ e2: null, e4: "wP" });
});

test("a flicked piece lands where it is let go, before the page has drawn it there", async ({
  app,
  page,
}) => {
  async function flick(from: string, over: string, to: string | null) {
    await app.square(from).hover();
    await page.mouse.down();
    const passed = await app.pointOn(over);
    await page.mouse.move(passed.x, passed.y, { steps: 3 });
    await expect(app.square(over).locator("..")).toHaveCSS("box-shadow", /inset/);
    // Both events come in one task, so nothing is drawn between them.
    await page.evaluate(
      ({ x, y }) => {
        for (const type of ["pointermove", "pointerup"]) {
          document.dispatchEvent(
            new PointerEvent(type, { clientX: x, clientY: y, isPrimary: true }),
          );
        }
      },
      await app.pointOn(to),
    );
    await page.mouse.up();
  }
  await flick("e2", "e3", "e4");
  await expect(app.moves).toHaveText(["e4"]);
  await flick("d7", "d6", null);
  await app.type("e5");
  await expect(app.moves).toHaveText(["e4", "e5"]);
});

test("undo, redo and the move list move through the game", async ({ app }) => {
  await app.type("e4 d5 exd5");
  await app.button("Undo").click();
  await app.expectPieces({ e4: "wP", d5: "bP" });
  await app.expectFallen("Black", []);
  await app.button("Redo").click();
  await app.expectPieces({ e4: null, d5: "wP" });
  await app.button("First position").click();
  await app.expectPieces({ e2: "wP" });
  await app.button("Last position").click();
  await app.expectPieces({ d5: "wP" });
  await app.goTo("e4");
  await app.expectPieces({ e4: "wP", d7: "bP" });
  await app.expectBottom("White");
  await app.button("Flip").click();
  await app.expectBottom("Black");
});

test("a move at an earlier point keeps the later moves, with their notes", async ({ app }) => {
  await app.import("PGN", "1. e4 d5 $2 {Bold} 2. exd5 (2. e5) *");
  await app.goTo("e4");
  await app.type("c5 Nf3");
  await expect(app.moves).toHaveText(["e4", "c5", "Nf3"]);
  await app.reload();
  expect(await app.pgn()).toContain("1. e4 c5 ( 1... d5 $2 { Bold } 2. exd5 ( 2. e5 ) ) 2. Nf3 *");
});

test("a game ends by resignation or agreement, and is played on only in a copy", async ({
  app,
}) => {
  await app.type("e4 e5 Nf3");
  await app.button("Undo").click();
  await app.confirm("Resign");
  await expect(app.status).toContainText("White wins by resignation");
  await expect(app.moves).toHaveText(["e4", "e5", "Nf3"]);

  await app.button("Undo").click();
  await app.leave(() => app.type("f4"));
  await expect(app.notice).toContainText("This is a copy.");
  await app.confirm("Agree a draw", "Draw");
  await expect(app.status).toContainText("Draw by agreement");
  await app.tab("Games");
  await expect(app.games).toContainText(["½–½", "1–0"]);
});

test("a draw is claimed with the move that brings it about, or afterwards", async ({ app }) => {
  await expect(app.button("Claim a draw")).toHaveCount(0);
  await app.type("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
  await app.confirm("Claim a draw", "Play Ng8 and draw by threefold repetition");
  await expect(app.status).toContainText("Draw by threefold repetition");

  await app.import("FEN", "4k3/8/8/8/8/8/8/R3K3 w - - 100 80");
  await app.confirm("Claim a draw", "Draw by the 50-move rule");
  await expect(app.status).toContainText("Draw by the 50-move rule");
});

test("a claim at an earlier point leaves the game with the later moves whole", async ({ app }) => {
  await app.import("PGN", "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 {At last} *");
  await app.button("Undo").click();
  await app.leave(() => app.confirm("Claim a draw", "Draw by threefold repetition"));
  await expect(app.status).toContainText("Draw by threefold repetition");
  await expect(app.moves).toHaveCount(8);
  await expect(app.notice).toContainText("The game with the later moves is in your games.");
  await app.tab("Games");
  await app.games.nth(1).click();
  expect(await app.pgn()).toContain("5. e4 { At last } *");
});

test("crazyhouse has pockets, from which a piece is clicked or dragged", async ({ app }) => {
  await app.newGame("crazyhouse");
  await app.type("e4 d5 exd5 Qxd5 Nc3 Qxa2");
  await app.button("2 black pawns").click();
  await expect(app.status).toContainText("That is the other side's pocket.");
  await app.button("1 white pawn").click();
  await app.click("b8");
  await expect(app.status.locator(".refusal")).toContainText("b8");
  await app.button("1 white pawn").click();
  await expect(app.button("e6, empty, legal move")).toBeVisible();
  await app.click("e6");
  await app.drag(app.button("2 black pawns"), "e3");
  await app.expectPieces({ e6: "wP", e3: "bP" });
  await expect(app.page.getByRole("group", { name: "pocket" }).getByRole("button")).toHaveCount(1);
});

test("three-check counts the checks, and the third wins", async ({ app }) => {
  await app.newGame("three_check");
  await app.type("e4 e5 Bc4 Nc6 Bxf7 Kxf7 Qh5");
  await expect(app.player("White")).toContainText("1 check to go");
  await expect(app.player("Black")).toContainText("3 checks to go");
  await app.type("Ke6 Qf5");
  await expect(app.status).toContainText("White wins by the third check");
});

test("clocks run, earn, pause, stand still over a reload, and a flag falls", async ({
  app,
  page,
}) => {
  await page.clock.install({ time: 0 });
  await page.reload();
  await page.clock.pauseAt(1e9);
  await app.newGame("standard", { control: "60+2" });
  await page.clock.fastForward(5000);
  await app.type("e4 e5");
  await page.clock.fastForward(10_000);
  await expect(app.clock("White")).toHaveText("0:50");
  await app.type("Nf3");
  await expect(app.clock("White")).toHaveText("0:52");
  await expect(app.moveList.locator("time")).toHaveText(["1:00", "1:00", "0:52"]);

  await app.button("Pause").click();
  await page.clock.fastForward(100_000);
  await app.button("Resume").click();
  await page.clock.fastForward(20_000);
  await app.reload();
  await page.clock.fastForward(100_000);
  await expect(app.clock("Black")).toHaveText("0:40");
  await app.button("Resume").click();
  await page.clock.fastForward(40_000);
  await expect(app.status).toContainText("White wins on time");
  expect(await app.pgn()).toContain('[TimeControl "60+2"]');
});
