import { expect, test } from "./fixtures";

const SCHOLARS_MATE = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 {Oops} 4. Qxf7# 1-0";

test("variations are added, promoted and deleted, and an edit is undone", async ({ app }) => {
  await app.import("PGN", "1. e4 e5 2. Nf3 1-0");
  await app.goTo("e4");
  await app.type("c5 Nc3");
  await app.goTo("c5");
  await app.type("c3");
  await expect(app.sideMoves).toHaveText(["c5", "Nc3", "c3"]);
  await app.button("Promote").click();
  await expect(app.sideMoves).toHaveText(["c5", "c3", "Nc3"]);
  await app.button("Make main").click();
  await expect(app.moves).toHaveText(["e4", "c5", "c3"]);

  // A move's alternative takes its place.
  await app.button("Delete").click();
  await expect(app.moves).toHaveText(["e4", "c5", "Nc3"]);
  await app.goTo("Nf3");
  await app.button("Delete").click();
  await expect(app.sideMoves).toHaveText(["e5"]);
  await app.button("Delete").click();
  await expect(app.sideMoves).toHaveCount(0);
  await app.button("Undo edit").click();
  await app.button("Undo edit").click();
  await app.reload();
  expect(await app.pgn()).toContain("1. e4 c5 ( 1... e5 2. Nf3 ) 2. Nc3 1-0");
});

test("moves after a finished game's end leave its main line as it was", async ({ app }) => {
  await app.import("PGN", "1. e4 e5 0-1");
  await app.type("Nf3 Nc6");
  await app.button("Last position").click();
  await app.type("f4");
  expect(await app.pgn()).toContain("1. e4 e5 ( 1... e5 2. Nf3 ( 2. f4 ) 2... Nc6 ) 0-1");
});

test("comments, glyphs, arrows and tags are edited, and the clock stays", async ({ app, page }) => {
  await app.import("PGN", "1. e4 {Old [%clk 0:03:00]} 1-0");
  const comment = page.getByLabel("Comment on 1. e4");
  await comment.fill("[%clk 0:00:01]");
  await expect(app.status).toContainText("cannot hold");
  await comment.fill("");
  await comment.pressSequentially("By test");
  for (const glyph of ["Mistake", "Good move", "Equal", "Equal", "Unclear"]) {
    await app.button(glyph).click();
  }

  await app.square("g1").hover();
  await page.mouse.down({ button: "right" });
  await app.square("f3").hover();
  await page.mouse.up({ button: "right" });
  await app.tool("Draw");
  await app.button("red").click();
  await app.click("d5 d5 a2 a4 a2 a4");
  await app.expectImages(page.locator(".arrows"), ["red mark on d5", "green arrow from g1 to f3"]);

  await app.tool("Game");
  await app.button("Players and event").click();
  await app.dialog.getByLabel("White").fill("Fischer");
  await app.dialog.getByLabel("Date").fill("1/2/72");
  await app.button("Save").click();
  await expect(app.dialog.getByRole("alert")).toContainText("year.month.day");
  await app.dialog.getByLabel("Date").fill("1972.??.??");
  await app.button("Save").click();
  await app.reload();
  const pgn = await app.pgn();
  for (const part of ["Fischer", "1972.??", "e4 $1 $13", "By test", "0:03:00", "Gg1f3", "Rd5"]) {
    expect(pgn).toContain(part);
  }
});

test("the engine shows its lines, an arrow and the bar, and a line is played", async ({
  app,
  page,
}) => {
  await app.import("FEN", "5r1k/6pp/7N/3Q4/8/8/8/6K1 w");
  await app.tab("Analysis");
  await page.getByRole("switch", { name: "Engine" }).check();
  const lines = page.getByRole("region", { name: "Engine" }).getByRole("button");
  await expect(lines).toHaveText(["#2 1. Qg8+ Rxg8 2. Nf7#", /1\./, /1\./]);
  await expect(page.getByRole("meter")).toHaveAttribute("aria-valuenow", "100");
  await app.expectImages(page.locator(".arrows"), ["hint arrow from d5 to g8"]);
  await lines.first().click();
  await expect(lines).toHaveText(["#1 1... Rxg8 2. Nf7#"]);
  await app.type("Rxg8 Nf7");
  await expect(page.getByRole("meter")).toHaveAttribute("aria-valuetext", "1–0");
  await expect(lines).toHaveCount(0);
});

test("a review marks the blunder, draws a graph, and keeps what is typed meanwhile", async ({
  app,
  page,
}) => {
  await app.import("PGN", SCHOLARS_MATE);
  await app.tool("Review");
  await app.button("Review the game").click();
  await app.tool("Annotate");
  await page.getByLabel("Comment on").fill("Mate");
  await app.tool("Review");
  await expect(app.button("Review again")).toBeVisible();
  await expect(page.getByRole("row", { name: "Black" })).toHaveText(/1$/);
  const graph = page.getByRole("slider", { name: "Evaluation graph" });
  await graph.locator("circle.nag-4").click();
  await expect(graph).toHaveAttribute("aria-valuetext", "3… Nf6, #1");
  await expect(page.getByRole("meter")).toHaveAttribute("aria-valuetext", "#1");
  expect(await app.pgn()).toMatch(/Nf6 \$4 {.*Oops.*} \( 3\.\.\. .* Qxf7# { Mate } 1-0/);
});

test("a position is set up, refused while it cannot be played, and analysed", async ({
  app,
  page,
}) => {
  await app.button("New game").click();
  await app.leave(() => page.getByRole("link", { name: "set up a position" }).click());
  await app.button("Clear").click();
  await expect(app.status).toContainText("king");
  await expect(app.button("Analyse")).toBeDisabled();
  for (const [piece, squares] of [
    ["white king", "e1"],
    ["white rook", "h1 a1 c3 d4 e5 e5"],
    ["Remove pieces", "c3"],
  ] as const) {
    await app.button(piece).click();
    await app.click(squares);
  }
  await app.drag(app.button("black king"), "e8");
  await app.drag(app.square("d4"), null);
  await page.getByLabel("White O-O-O").uncheck();
  await expect(page.getByLabel("Black O-O-O")).toBeDisabled();
  await page.getByRole("radio", { name: "Black" }).check();
  await expect(page.getByLabel("FEN")).toHaveValue("4k3/8/8/8/8/8/8/R3K2R b K - 0 1");

  await page.getByLabel("FEN").fill("4k3/8/8/8/8/8/8/R3K2R[Nq] w K - 0 7");
  await app.button("Move pieces").click();
  await app.click("a1 a2");
  await app.leave(() => app.button("Analyse").click());
  await expect(app.button("1 black queen")).toBeVisible();
  await app.type("O-O");
  await app.tool("Game");
  await app.leave(() => app.confirm("Play from here", "Start"));
  await app.expectBottom("Black");
  expect(await app.pgn()).toContain('[FEN "4k3/8/8/8/8/8/R7/5RK1[Nq] b - - 1 7"]');
});

test("of a very long game, only the moves near the current one are drawn", async ({ app }) => {
  await app.import("PGN", Buffer.from(`${"Nf3 Nf6 Ng1 Ng8 ".repeat(500)} e4 1-0`));
  await expect(app.moves).toHaveCount(501);
  await app.button("1,500 earlier moves").click();
  await expect(app.moves).toHaveCount(900);
});
