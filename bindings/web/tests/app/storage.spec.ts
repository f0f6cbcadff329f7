import type { Page } from "@playwright/test";

import { expect, test } from "./fixtures";

/** What release 1.0.0 stored for an imported game that was undone and flipped, and for a new one. */
const OLD_IMPORT =
  '{"game":"iUxDRwEAAAQMB/MI3Aj7CAAAAgMAAQwFV2hpdGUFUsOpdGkCBQEAATQJAwcAAQRCZXN0ADW5hL4=","computer":null,"bottom":"black"}';
const OLD_GAME =
  '{"game":"iUxDRwEAAAIMB7kKAAAAAgAAt5kSeg==","computer":{"color":"black","level":3},"bottom":"white"}';

const oldSave = (page: Page) => page.evaluate(() => localStorage.getItem("libchess.game"));

async function upgradeFrom(page: Page, save: string) {
  await page.evaluate((text) => localStorage.setItem("libchess.game", text), save);
  await page.goto(new URL("/", page.url()).href);
}

test("a reload keeps the game, its rules, what can be redone and the flip", async ({ app }) => {
  await app.newGame("king_capture_double_step");
  await app.click("e2 e4 d7 d5 e4 d5 d8 d5");
  await app.button("Undo").click();
  await app.button("Flip").click();
  await app.reload();
  await app.expectPieces({ d5: "wP", d8: "bQ" });
  await app.expectFallen("Black", ["black pawn"]);
  await expect(app.status).toContainText("King capture, double step");
  await app.expectBottom("Black");
  await app.button("Redo").click();
  await app.expectPieces({ d5: "bQ" });
});

test("a new game or an import leaves the last one to reopen, search, export and delete", async ({
  app,
  page,
}) => {
  await app.type("e4 e5");
  await app.newGame("horde");
  await app.import("PGN", '[White "Réti"]\n[Event "New York"]\n\n1. Nf3 1-0');
  await app.reload();
  await app.tab("Games");
  await expect(app.games).toContainText(["Réti", "Horde", "1 move"]);
  expect((await app.saved("Export all")).match(/\[Event/g)).toHaveLength(3);

  await page.getByLabel("Search").fill("york RETI 1-0");
  await expect(page.getByRole("status")).toHaveText("1 of 3 games");
  expect(await app.saved("Export Réti – Black")).toContain("1. Nf3 1-0");
  await app.confirm("Delete these", "Cancel");
  await expect(app.games).toHaveCount(1);
  await app.confirm("Delete Réti – Black", "Delete");
  await expect(page.getByRole("status")).toHaveText("0 of 2 games");
  await expect(page.getByLabel("Search")).toBeFocused();

  await page.goBack();
  await expect(app.notice).toContainText("This browser has no such game.");
  await page.goForward();
  await page.getByLabel("Search").fill("");
  await app.games.last().click();
  await app.type("Nf3");
  await expect(app.moves).toHaveText(["e4", "e5", "Nf3"]);
});

test("the game that 1.0.0 stored is listed once, whole, and is left where it was", async ({
  app,
  page,
}) => {
  await upgradeFrom(page, OLD_IMPORT);
  await app.expectPieces({ d5: "wP", d8: "bQ" });
  await app.expectBottom("Black");
  expect(await app.pgn()).toContain("1. e4 { Best } 1... d5 ( 1... e5 ) 2. exd5 Qxd5 *");

  await upgradeFrom(page, OLD_GAME);
  await app.type("Ke2");
  await expect(app.moves).toHaveText(["e4", "Nc6", "Ke2", /./]);
  await app.tab("Games");
  await app.reload();
  await expect(app.games).toContainText(["Player – Computer, level 3", "Réti"]);
  await app.confirm("Delete all", "Delete");
  await expect(page.getByRole("status")).toHaveText("0 games");
  await app.reload();
  await expect(page.getByRole("status")).toHaveText("0 games");
  expect(await oldSave(page)).toBe(OLD_GAME);
});

test("a database of version 1 opens whole", async ({ app, page }) => {
  const id = "0123456789ab";
  const names = { id, online: null, source: "old.pgn" };
  const tags = { white: "Ann", black: "Bo", event: "Club", date: "2026.12" };
  // What release 1.1.0 stored for a study that was left in a variation.
  const stored = {
    game: { ...names, computer: null, revision: 4 },
    save: "iUxDRwIAAAMMBzQJRgUAAAICAAIQAAECAAGyCEYFAgABNAvLBgMIAgIFU2hhcnAEAwMCAQUHAAIEVGhlbgYCAwIHAgMCAKdW4a4=",
    summary: { ...names, ...tags, rules: "standard", status: "in_progress", plies: 3, changed: 1 },
    place: { screen: "analysis", point: { line: 3, ply: 2 }, bottom: "black" },
  };
  await page.goto(new URL("/server.json", page.url()).href);
  await page.evaluate(async ({ game, save, summary, place }) => {
    indexedDB.deleteDatabase("libchess");
    const request = indexedDB.open("libchess", 1);
    request.onupgradeneeded = () => {
      const { result } = request;
      const bytes = Uint8Array.from(atob(save), (char) => char.charCodeAt(0));
      result.createObjectStore("games", { keyPath: "id" }).put({ ...game, bytes });
      result.createObjectStore("summaries", { keyPath: "id" }).put(summary);
      result.createObjectStore("places").put(place, game.id);
      result.createObjectStore("migrated");
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
    localStorage.setItem("libchess.current", JSON.stringify(game.id));
  }, stored);
  await app.open(new URL("/", page.url()).href);
  await app.expectPieces({ e4: "wP", e6: "bP", d4: null });
  await app.expectBottom("Black");
  expect(await app.pgn()).toContain("( 1... e6 $1 2. d4 ) ( 1... c5 { Sharp } 2. Nf3 ) { Then }");
  await app.tab("Games");
  await expect(app.games).toContainText(["Ann – Bo"]);
});

test("a damaged game of 1.0.0's is reported, and kept until it is discarded", async ({
  app,
  page,
}) => {
  for (const [damaged, reason] of [
    [OLD_IMPORT.replace("DRwE", "////"), "cut short or damaged"],
    [OLD_IMPORT.slice(0, -5), "not in the form that this page writes"],
    [OLD_GAME.replace('"level":3', '"level":99'), "not in the form"],
  ] as const) {
    await upgradeFrom(page, damaged);
    await expect(app.notice).toContainText(reason);
    expect(await app.saved("Download it")).toBe(damaged);
  }
  await app.type("d4");
  expect(await oldSave(page)).not.toBeNull();
  await app.button("Discard it").click();
  await app.reload();
  await expect(app.moves).toHaveText(["d4"]);
  await expect(app.notice).toHaveCount(0);
});

test("full storage is reported, play goes on, and the games are stored once there is room", async ({
  app,
  page,
}) => {
  const put = await page.evaluateHandle(() => {
    const original = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, "put");
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
    return original as PropertyDescriptor;
  });
  await app.type("e4 e5");
  await expect(app.notice).toContainText("This game cannot be saved");
  await app.newGame("atomic");
  await app.tab("Games");
  expect(await app.saved("Export all")).toContain("1. e4 e5 *");

  await put.evaluate((it) => void Object.defineProperty(IDBObjectStore.prototype, "put", it));
  await app.tab("Play");
  await app.type("d4");
  await expect(app.notice).toHaveCount(0);
  await app.tab("Games");
  await app.reload();
  await expect(app.games).toHaveCount(2);
});

test("two tabs show one game", async ({ app, visit, context, files }) => {
  await app.type("e4");
  await app.stored();
  const other = await visit(context, files);
  await other.type("e5");
  await expect(app.moves).toHaveText(["e4", "e5"]);
  await other.newGame("atomic");
  await app.type("Nf3");
  await other.tab("Games");
  await expect(other.games).toContainText(["2 moves", "Atomic"]);
});

test("a link is followed though news of the games comes with the click", async ({ app, page }) => {
  await app.type("e4");
  await app.stored();
  // The page looks for other tabs' changes when it gets the focus.
  await page.getByRole("link", { name: "Games" }).evaluate((link: HTMLElement) => {
    link.click();
    dispatchEvent(new Event("focus"));
  });
  await expect(app.games).toHaveCount(1);
  await expect(page).toHaveURL(/#\/games$/);
});

test("when two tabs move at once, both moves are kept", async ({ app, visit, context, files }) => {
  await app.type("e4");
  await app.stored();
  const other = await visit(context, files);
  // The first tab moves before it has heard of the other's move.
  await other.page.evaluate(() => (BroadcastChannel.prototype.postMessage = () => undefined));
  await other.type("e5");
  await other.stored();
  await app.type("c5");
  await expect(app.notice).toContainText("Both versions are kept");

  await Promise.all([app.reload(), other.reload()]);
  await expect(app.moves).toHaveText(["e4", "c5"]);
  await expect(other.moves).toHaveText(["e4", "e5"]);
});

test("the game survives a trap in the module", async ({ app, page }) => {
  await page.addInitScript(() => {
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(Instance, [module, imports]: [WebAssembly.Module, WebAssembly.Imports]) {
        const chess_game_resign = () => {
          throw new WebAssembly.RuntimeError("unreachable");
        };
        return { exports: { ...new Instance(module, imports).exports, chess_game_resign } };
      },
    });
  });
  await page.reload();
  await app.type("e4");
  await app.confirm("Resign");
  await expect(app.status).toContainText("The module stopped in chess_game_resign.");
  await app.type("e5");
  await expect(app.moves).toHaveText(["e4", "e5"]);
});
