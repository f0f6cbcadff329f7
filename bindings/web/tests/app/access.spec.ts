import type { Locator } from "@playwright/test";

import type { App } from "./app";
import { expect, test } from "./fixtures";

/** Presses Tab until something has the focus, and then some keys. */
async function reach(app: App, target: Locator, keys = "Enter") {
  await expect(target).toBeVisible();
  const stops = await target.evaluate((element) => {
    const all = document.querySelectorAll<HTMLElement>(
      "a, button, input, select, textarea, [tabindex]",
    );
    const isAhead = element.compareDocumentPosition(document.activeElement as Element) & 2;
    return { key: isAhead ? "Tab" : "Shift+Tab", most: all.length };
  });
  while (!(await target.evaluate((element) => element === document.activeElement))) {
    expect(stops.most--).toBeGreaterThan(0);
    await app.press(stops.key);
  }
  await app.press(keys);
}

test("a game is started, played and gone through from the keyboard, and announced", async ({
  app,
}) => {
  await app.leave(() => app.press("Tab Tab Tab Tab Tab Enter Down Tab End Tab Tab Enter"));
  await expect(app.status).toContainText("King capture, double step");
  await expect(app.button("New game")).toBeFocused();

  await app.press("Tab Enter Up Up");
  await expect(app.button("e4, empty, legal move")).toBeFocused();
  await app.press("Enter");
  await expect(app.announcement).toHaveText("White pawn from e2 to e4.");
  await app.press("Up Up Up Left Space Escape");
  await app.expectMarked("selected", []);
  await app.press("Space Down Down Space Down Right Enter Up Left Enter");
  await expect(app.announcement).toHaveText("White pawn from e4 to d5, takes black pawn.");

  // The whole board is one tab stop.
  await app.press("Tab");
  await expect(app.button("First position")).toBeFocused();
  await app.press("Left");
  await expect(app.announcement).toHaveText("After Black pawn from d7 to d5.");
});

test("the keyboard follows a flipped board, promotes and drops", async ({ app }) => {
  await app.import("FEN", "7k/8/8/8/8/8/4p3/K7[N] b");
  await app.button("Flip").click();
  await app.square("e2").focus();
  await app.press("Enter Up Enter Tab Enter");
  await expect(app.announcement).toHaveText("Black pawn from e2 to e1, promotes to rook, check.");
  await expect(app.button("e1, black rook, promoted")).toBeFocused();
  await app.press("Shift+Tab Space Tab Right Enter");
  await expect(app.announcement).toHaveText("White knight dropped on d1.");
});

test("the keyboard walks a tree, annotates, draws, sets up and reopens", async ({ app, page }) => {
  await app.import("PGN", "1. e4 e5 (1... c5 2. Nf3 (2. c3)) 2. f4 1-0");
  await reach(app, app.moveList, "Home Right Down Right Down");
  await expect(app.announcement).toHaveText("After White pawn from c2 to c3.");
  await app.press("Up");
  await expect(app.announcement).toHaveText("After White knight from g1 to f3.");
  await reach(app, app.button("Good move"));
  await reach(app, app.button("Make main"));
  await expect(app.moveList.locator("> [aria-current]")).toHaveText("Nf3!");

  await reach(app, page.getByRole("tab", { name: "Annotate" }), "Right");
  await reach(app, app.square("e2"), "Enter Up Enter");
  await expect(app.announcement).toHaveText("Arrow from e2 to e3 drawn.");
  await reach(app, page.getByRole("tab", { name: "Draw" }), "Right Right");
  await app.leave(() => reach(app, app.button("Set up a position")));
  await reach(app, app.button("black queen"));
  await reach(app, app.square("e2"), "Up Enter");
  await app.expectPieces({ e3: "bQ" });

  await app.leave(() => reach(app, page.getByRole("link", { name: "Games" })));
  await reach(app, app.games);
  await expect(app.moves).toHaveText(["e4", "c5", "Nf3"]);
});

test("the keyboard makes an online game, joins it, moves and answers an offer", async ({
  server,
  visit,
  context,
  browser,
}) => {
  const ann = await visit(context, server.url);
  await reach(ann, ann.button("New game"));
  await expect(ann.dialog.getByLabel("Online")).toBeVisible();
  await ann.press("Down Down");
  await ann.leave(() => reach(ann, ann.button("Get a link")));
  const bo = await visit(await browser.newContext(), ann.page.url());
  await reach(bo, bo.button("Join"));
  await expect(ann.status).toContainText("Your move.");
  await reach(ann, ann.square("e2"), "Enter Up Up Enter");
  await expect(bo.moves).toHaveText(["e4"]);
  await reach(ann, ann.button("Take back"));
  await reach(bo, bo.button("Accept"));
  await expect(ann.announcement).toHaveText("A move was taken back.");
  await bo.page.context().close();
});

for (const [width, height] of [
  [320, 568],
  [667, 375],
] as const) {
  test.describe(`on a phone of ${width} by ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test("a finger drags a piece", async ({ app, page }) => {
      const browser = await page.context().newCDPSession(page);
      for (const [type, square] of [
        ["touchStart", "e2"],
        ["touchMove", "e3"],
        ["touchMove", "e4"],
        ["touchEnd", null],
      ] as const) {
        const touchPoints = square ? [await app.pointOn(square)] : [];
        await browser.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
      await expect(app.moves).toHaveText(["e4"]);
    });

    test("taps play, the board is whole, and nothing covers the title or widens the page", async ({
      app,
      page,
    }) => {
      const long = "W".repeat(200);
      const tags = `[White "${long}"]\n[WhiteElo "${long}"]\n[Variant "Crazyhouse"]`;
      await app.import("PGN", `${tags}\n\n1. e4 {${long} [%clk 1:00:00]} *`);
      await app.square("e7").tap();
      await app.square("e5").tap();
      await expect(app.moves).toHaveText(["e4", "e5"]);
      await expect(app.status).toBeInViewport({ ratio: 1 });

      for (const screen of ["Analysis", "Games", "Play"] as const) {
        await app.tab(screen);
        if (screen !== "Games")
          await expect(page.getByRole("application")).toBeInViewport({ ratio: 1 });
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
        const covering = await page.locator("h1").evaluate((title) => {
          const text = new Range();
          text.selectNodeContents(title);
          const { right, bottom } = text.getBoundingClientRect();
          return [...document.querySelectorAll("header :is(a, button)")].filter((control) => {
            const { left, top } = control.getBoundingClientRect();
            return left < right && top < bottom;
          }).length;
        });
        expect(covering).toBe(0);
      }

      await app.button("New game").tap();
      await expect(app.button("Start")).toBeInViewport({ ratio: 1 });
      if (width > height) {
        await expect(app.button("More")).toBeInViewport({ ratio: 1 });
        await app.button("More").tap();
        await expect(app.button("More")).toHaveCount(0);
      }
      await expect(app.dialog.getByLabel("Your name")).toBeInViewport({ ratio: 1 });
    });
  });
}
