import { expect, test } from "./fixtures";

test("names and comments from a PGN are shown as text", async ({ app, page }) => {
  const [name, comment] = ["<img src=x onerror=alert(1)>", "<b>bold</b> &amp; <script>x</script>"];
  await app.import("PGN", `[White "${name}"]\n[Black "Réti"]\n\n1. e4 {${comment}} e5 0-1`);
  await expect(app.player("White")).toContainText(name);
  await expect(app.player("Black")).toContainText("Réti");
  await expect(app.moveList).toContainText(comment);
  await expect(page.locator("main").locator("img, b, script")).toHaveCount(0);
  await expect(app.status).toContainText("Black wins according to the record");
  await app.tab("Games");
  await expect(app.games).toContainText([name]);
  await expect(page.locator("main img")).toHaveCount(0);
});

test("an imported game shows its variations, glyphs and clocks", async ({ app }) => {
  const moves =
    "1. e4! {[%clk 0:02:58]} e5 $14 {[%clk 1:00:00]} (1... c5 {Sharp} 2. c3 (2. f4?)) *";
  await app.import("PGN", Buffer.from(moves));
  await expect(app.moveList).toHaveText("1.e4!2:58e5+=1:00:001…c5 Sharp 2.c3 (2.f4?)");
  await expect(app.clock("White")).toHaveText("2:58");
  await expect(app.clock("Black")).toHaveText("1:00:00");
});

test("a file's good games are kept, and its bad and repaired ones are named", async ({ app }) => {
  const games = [
    '[White "Таль"]\n\n1. e4 e5 2. Sf3 1-0',
    '[White "B"]\n\n1. e4 e5 2. Ke3 *',
    '[White "C"]\n[White "D"]\n[Variant "Atomic"]\n\n1. d4 *',
  ].join("\n\n");
  const cyrillic = Buffer.from(games.replace("Таль", "\xd2\xe0\xeb\xfc"), "latin1");
  await app.load("PGN", cyrillic, async () => {
    await app.dialog.getByLabel("Piece letters").selectOption({ label: "German" });
    await app.dialog.getByLabel("Encoding").selectOption({ label: "Cyrillic" });
  });
  await expect(app.dialog).toContainText("2 games imported");
  await expect(app.dialog.getByLabel("1 game could not be read")).toContainText("line 7");
  await expect(app.dialog.getByLabel("1 repair made")).toContainText("game 3, line 10");
  await app.button("Show them").click();
  await expect(app.games).toContainText(["Таль – Black", "Atomic"]);
});

test("5,000 games are read off the page's thread, and listed a page at a time", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct: (Instance, [module, imports]: [WebAssembly.Module, WebAssembly.Imports]) => ({
        exports: { ...new Instance(module, imports).exports, chess_reader_create: undefined },
      }),
    });
  });
  await page.reload();
  const game = (_: unknown, at: number) => `[White "Player ${at}."]\n\n1. e4 e5 2. Nf3 Nc6 1-0\n\n`;
  await app.import("PGN", Buffer.from(Array.from({ length: 5000 }, game).join("")));
  await expect(page.getByRole("status")).toHaveText("5,000 games");
  await expect(app.games).toHaveCount(50);
  await expect(app.games.last()).toContainText("Player 49.");
  await page.getByLabel("Search").fill("4999.");
  await app.games.click();
  await expect(app.player("White")).toContainText("Player 4999.");
});

test("a bad FEN or PGN is explained, and the text and the game stay", async ({ app }) => {
  await app.type("d4");
  for (const [format, input, reason] of [
    ["FEN", "8/8 w", "Field 1 (piece placement) has 2 ranks, not 8."],
    ["PGN", "1. e4 e5\n2. Ke3", 'line 2, column 4: "Ke3"'],
    ["PGN", " ", "That holds no game."],
    ["PGN", Buffer.from("1. e4 *\n\n".repeat(50_001)), "more than 50,000 games"],
  ] as const) {
    await app.load(format, input);
    await expect(app.dialog.getByRole("alert")).toContainText(reason);
    if (typeof input === "string") await expect(app.dialog.getByRole("textbox")).toHaveValue(input);
    await app.button("Cancel").click();
    await expect(app.moves).toHaveText(["d4"]);
  }
  await app.tab("Games");
  await expect(app.games).toHaveCount(1);
});

test("a FEN that can only be Chess960 is played as that", async ({ app }) => {
  for (const rights of ["GBgb", "KQkq"]) {
    await app.import("FEN", `1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 w ${rights} - 0 9`, () =>
      expect(app.dialog).toContainText("This FEN is for Chess960."),
    );
    await expect(app.status).toContainText("Chess960");
    await app.type("O-O-O");
    await app.expectPieces({ c1: "wK", d1: "wR" });
  }
});

test("an imported game goes on under a new game's draw policy, and keeps its result", async ({
  app,
}) => {
  const start = '[FEN "4k3/8/8/8/8/8/4r3/4K3 w"]\n\n';
  await app.import("PGN", `${start}*`);
  await app.type("Kxe2");
  await expect(app.status).toContainText("Draw by insufficient material");
  await app.import("PGN", `${start}1. Kxe2 1-0`);
  await expect(app.status).toContainText("White wins according to the record");
});

test("export gives this position's FEN, and the whole game with its players and date", async ({
  app,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2027, 0, 5, 23, 30));
  await app.button("New game").click();
  await app.dialog.getByLabel("Person").check();
  await app.dialog.getByLabel("White's name").fill('Zoë "Z"');
  await app.leave(() => app.button("Start").click());
  await app.type("e4 c5");
  await app.button("Undo").click();
  await app.button("Export").click();
  const fen = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
  await expect(app.dialog.getByLabel("FEN of")).toHaveValue(fen);
  const pgn = await app.dialog.getByLabel("PGN of").inputValue();
  for (const part of [
    '[Date "2027.01.05"]',
    '[White "Zoë \\"Z\\""]',
    '[Black "Black"]',
    "1. e4 c5 *",
  ]) {
    expect(pgn).toContain(part);
  }
  expect(await app.saved("Save PGN")).toBe(pgn);

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.button("Copy FEN").click();
  await expect(app.dialog).toContainText("The FEN is copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(fen);
});
