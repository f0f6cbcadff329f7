// Playwright drives only its own build of Firefox, so the released one is driven by Puppeteer.

import { launch, type Page } from "puppeteer-core";

import { expect, findBrowser, test as base } from "../app/fixtures";

const test = base.extend<{ firefox: Page }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
  firefox: async ({}, use) => {
    const browser = await launch({
      browser: "firefox",
      executablePath: findBrowser("firefox"),
      defaultViewport: { width: 1280, height: 800 },
    });
    const page = await browser.newPage();
    const errors: unknown[] = [];
    // A page that tries a server that is down is doing its job.
    page.on("pageerror", (error) => String(error).includes("ws://") || errors.push(error));
    await use(page);
    await browser.close();
    expect(errors).toEqual([]);
  },
});

/** Clicks the things that have these texts, in turn. */
async function press(page: Page, ...texts: string[]) {
  for (const text of texts) {
    await page.locator(`::-p-xpath(//*[normalize-space(text())="${text}"])`).click();
  }
}

async function move(page: Page, ...squares: string[]) {
  for (const square of squares) await page.locator(`[data-square="${square}"]`).click();
}

async function expectText(page: Page, text: RegExp) {
  await expect.poll(() => page.evaluate(() => document.body.textContent)).toMatch(text);
}

test("Firefox plays the computer, imports, analyses and keeps games", async ({
  firefox,
  files,
}) => {
  await firefox.goto(files);
  await press(firefox, "New game", "Start");
  await expectText(firefox, /Computer1200/);
  await move(firefox, "e2", "e4");
  await expectText(firefox, /Black (pawn|knight) from/);

  await press(firefox, "Import");
  await firefox.locator("textarea").fill("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0");
  await press(firefox, "Load", "Review", "Review the game");
  await expectText(firefox, /Nf6\?\?.*Review again/);
  await press(firefox, "Nf6");
  await expectText(firefox, /#1 4\. Qxf7#/);

  await press(firefox, "Games");
  await expectText(firefox, /2 games/);
  await firefox.reload();
  await expectText(firefox, /4 moves1–0.*Player – Computer/);
});

test("Firefox plays Chromium through a kill -9", async ({ firefox, server, visit, context }) => {
  await firefox.goto(server.url, { waitUntil: "networkidle0" });
  await press(firefox, "New game", "Online", "Get a link");
  await expectText(firefox, /Waiting for a player/);
  const chromium = await visit(context, await firefox.evaluate(() => location.href));
  await chromium.button("Join").click();
  await expectText(firefox, /Your move/);
  await move(firefox, "e2", "e4");
  await expect(chromium.moves).toHaveText(["e4"]);

  await server.kill();
  await server.start();
  await chromium.click("e7 e5");
  await expectText(firefox, /1\.e4e5/);
});
