import { text } from "node:stream/consumers";

import { expect, test } from "./fixtures";

test("names and comments from a PGN are shown as text", async ({ app, page }) => {
  const [name, comment] = ["<img src=x onerror=alert(1)>", "<b>bold</b> &amp; <script>x</script>"];
  await app.import("PGN", `[White "${name}"]\n[Black "Réti"]\n\n1. e4 {${comment}} e5 0-1`);
  await expect(app.player("White")).toContainText(name);
  await expect(app.player("Black")).toContainText("Réti");
  await expect(app.moveList).toContainText(comment);
  await expect(page.locator("main").locator("img, b, script")).toHaveCount(0);
  await expect(app.status).toContainText("Black wins according to the record");
});

test("an imported variant is named, and played on by its rules", async ({ app, page }) => {
  await app.import("PGN", '[Variant "Crazyhouse"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 *');
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Crazyhouse");
  await app.type("@d4");
  await expect(app.moves).toHaveText(["e4", "d5", "exd5", "Qxd5", "@e4", "@d4"]);
});

test("a bad FEN or PGN is explained, and the text and the game stay", async ({ app }) => {
  await app.type("d4");
  for (const [format, input, reason] of [
    ["FEN", "8/8 w", "Field 1 (piece placement) has 2 ranks, not 8."],
    ["PGN", "1. e4 e5\n2. Ke3", 'line 2, column 4: "Ke3"'],
  ] as const) {
    await app.import(format, input);
    await expect(app.dialog.getByRole("alert")).toContainText(reason);
    await expect(app.dialog.getByRole("textbox")).toHaveValue(input);
    await app.button("Cancel").click();
    await expect(app.moves).toHaveText(["d4"]);
  }
});

test("export gives this position's FEN and the whole game's PGN", async ({ app, page }) => {
  await app.import("PGN", "1. e4 {100% #1} c5 (1... e5) *");
  await app.button("Undo").click();
  await app.button("Export").click();
  const fen = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
  await expect(app.dialog.getByLabel("FEN of")).toHaveValue(fen);
  const pgn = await app.dialog.getByLabel("PGN of").inputValue();
  expect(pgn.replace(/\s/g, "")).toContain("1.e4{100%#1}1...c5(1...e5)*");

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    app.button("Save PGN").click(),
  ]);
  expect(await text(await download.createReadStream())).toBe(pgn);

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.button("Copy FEN").click();
  await expect(app.dialog).toContainText("The FEN is copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(fen);
});
