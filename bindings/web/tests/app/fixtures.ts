import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { expect, type BrowserContext } from "@playwright/test";
import { preview } from "vite";

import { test as base } from "../server/fixtures";
import { App } from "./app";

export { expect };

/** The headless shell runs the tests in half the time. */
const PROGRAMS = {
  chromium: ["chromium-headless-shell", "chromium", "chromium-browser"],
  firefox: ["firefox-esr", "firefox"],
};

export function findBrowser(browser: keyof typeof PROGRAMS): string {
  const setting = browser.toUpperCase();
  const candidates = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => PROGRAMS[browser].map((name) => join(folder, name)));
  const found = process.env[setting] ?? candidates.find(existsSync);
  if (found) return found;
  throw new Error(`These tests need ${browser}: put it on PATH, or its path in ${setting}.`);
}

interface Fixtures {
  /** It is served as static files, with no online server. */
  app: App;
  /** Opens the app in a context, whose pages the test then answers for. */
  visit: (context: BrowserContext, url: string) => Promise<App>;
}

/** Every test also fails on an error in a page, and on a request to any other host. */
export const test = base.extend<Fixtures, { files: string }>({
  launchOptions: [
    ({ launchOptions }, use) =>
      use({
        ...launchOptions,
        executablePath: findBrowser("chromium"),
        args: ["--disable-quic", "--disable-gpu"],
      }),
    { scope: "worker" },
  ],

  files: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
    async ({}, use) => {
      const server = await preview({ preview: { host: "127.0.0.1", port: 0 } });
      await use(server.resolvedUrls?.local[0] ?? "");
      await server.close();
    },
    { scope: "worker" },
  ],

  // eslint-disable-next-line no-empty-pattern -- As above.
  visit: async ({}, use) => {
    const faults: string[] = [];
    await use(async (context, url) => {
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => {
        // A page that tries a server that is down is doing its job.
        const isRetry = message.text().startsWith("WebSocket connection to");
        if (message.type() === "error" && !isRetry) faults.push(message.text());
      });
      page.on("request", (request) => {
        if (new URL(request.url()).origin !== new URL(url).origin) faults.push(request.url());
      });
      // The engine would take a core from the tests that do not ask for it.
      await page.addInitScript(() => void (localStorage["libchess.isEngineOn"] ??= "false"));
      return new App(page).open(url);
    });
    expect(faults).toEqual([]);
  },

  app: async ({ visit, context, files }, use) => use(await visit(context, files)),

  page: ({ app }, use) => use(app.page),
});
