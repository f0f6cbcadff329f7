import type { Page, Worker } from "@playwright/test";

import { RULES } from "../../app/words";
import type { App } from "./app";
import { expect, test } from "./fixtures";

const WORKER = "**/worker-*.js";
const AS_WHITE = { computer: { rating: 600, you: "White" } } as const;
const AS_BLACK = { computer: { rating: 600, you: "Black" } } as const;

/** Makes the computer think about 1. e4 for ever. */
async function startEndlessSearch(app: App): Promise<Worker> {
  const body = `self.onmessage = () => { console.info("searching"); for (;;); };`;
  await app.page.route(WORKER, (route) => route.fulfill({ body, contentType: "text/javascript" }));
  await app.newGame("standard", AS_WHITE);
  const [worker] = await Promise.all([
    app.page.waitForEvent("worker"),
    app.page.waitForEvent("console", (message) => message.text() === "searching"),
    app.click("e2 e4"),
  ]);
  await app.page.unroute(WORKER);
  await expect(app.status).toContainText("The computer is thinking");
  return worker;
}

async function expectEnded(page: Page, worker: Worker) {
  await expect.poll(() => page.workers().includes(worker)).toBe(false);
}

/** Keeps the computer from starting to think until `meanwhile` is done. */
async function holdComputer(page: Page, meanwhile: () => Promise<void>) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(WORKER, (route) => released.then(() => route.continue()), { times: 1 });
  await meanwhile();
  release();
}

test("a rated computer replies, also after a reload, and is named in the PGN", async ({ app }) => {
  await app.newGame("standard", { computer: { rating: 1500, you: "White" }, control: "600" });
  await app.click("e2 e4");
  await expect(app.moves).toHaveCount(2);
  await expect(app.announcement).toHaveText(/^Black (pawn|knight) from/);
  await app.reload();
  await app.type("Ke2");
  await expect(app.moves).toHaveCount(4);
  await expect(app.player("Black")).toContainText("Computer1500");
  expect(await app.pgn()).toMatch(/\[White "Player"] \[Black "Computer"].*\[BlackElo "1500"]/);
});

test("the computer opens as White under each rule set", async ({ app }) => {
  for (const [rules, { name }] of Object.entries(RULES)) {
    await app.newGame(rules, AS_BLACK);
    await expect(app.status).toContainText(`${name}Black to move`);
    await expect(app.moves).toHaveCount(1);
  }
  await app.expectBottom("Black");
});

test("undo passes over the computer's turn, and at an earlier point it waits", async ({ app }) => {
  await app.newGame("standard", AS_WHITE);
  await app.type("e4");
  await expect(app.moves).toHaveCount(2);
  await app.goTo("e4");
  await app.button("Let the computer move").click();
  await expect(app.status).toContainText("White to move");
  await expect(app.moves).toHaveCount(2);

  await app.button("Undo").click();
  await app.expectPieces({ e2: "wP" });
  await app.type("d4");
  await expect(app.moves).toHaveText(["d4", /./]);
  await expect(app.sideMoves.first()).toHaveText("e4");
});

test("the page answers during a search, and another move cancels it", async ({ app, page }) => {
  const worker = await startEndlessSearch(app);
  await app.click("e7");
  await expect(app.status).toContainText("It is the computer's turn.");
  await app.button("Undo").click();
  await app.type("d4");
  await expectEnded(page, worker);
  await expect(app.moves).toHaveText(["d4", /./]);
});

test("a new game cancels a search, and the computer plays in it", async ({ app, page }) => {
  const worker = await startEndlessSearch(app);
  await app.newGame("standard", AS_BLACK);
  await expectEnded(page, worker);
  await expect(app.announcement).toHaveText(/^White (pawn|knight) from/);
  await expect(app.moves).toHaveCount(1);
});

test("a premove is played in its turn, unless it is cancelled or not legal", async ({
  app,
  page,
}) => {
  await app.newGame("standard", AS_WHITE);
  await holdComputer(page, async () => {
    await app.click("e2 e3 g1 f3");
    await app.expectMarked("premove", ["f3", "g1"]);
    await app.click("a5");
    await app.expectMarked("premove", []);
    await app.click("b1");
    await app.expectMarked("target", ["a3", "c3", "d2"]);
    await app.click("c3");
  });
  await expect(app.moves).toHaveText(["e3", /./, "Nc3", /./]);

  await app.newGame("standard", AS_WHITE);
  await holdComputer(page, () => app.click("e2 e3 a1 a5"));
  await expect(app.announcement).toContainText("Your premove is not legal");
  await expect(app.moves).toHaveCount(2);
});

test("a worker that fails is reported, and can be tried again", async ({ app, page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "not a module" }));
  await app.newGame("standard", AS_BLACK);
  await expect(app.status).toContainText("The computer could not move.");
  await page.unroute("**/*.wasm");
  await app.button("Let the computer move").click();
  await expect(app.moves).toHaveCount(1);
});
