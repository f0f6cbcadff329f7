import { text } from "node:stream/consumers";

import { expect, type Locator, type Page } from "@playwright/test";

interface Terms {
  computer?: { rating: number; you: "White" | "Black" };
  online?: { name: string };
  control?: string;
}

/** The page, in a player's terms. */
export class App {
  readonly status: Locator;
  readonly announcement: Locator;
  readonly notice: Locator;
  readonly moveList: Locator;
  /** The main line's moves, and those of the variations. */
  readonly moves: Locator;
  readonly sideMoves: Locator;
  readonly dialog: Locator;
  readonly games: Locator;

  constructor(readonly page: Page) {
    this.status = page.locator(".status");
    this.announcement = page.getByRole("log");
    this.notice = page.getByRole("alert");
    this.moveList = page.getByRole("region", { name: "Moves" });
    this.moves = this.moveList.locator("> button .san");
    this.sideMoves = this.moveList.locator(".variation .san");
    this.dialog = page.getByRole("dialog");
    this.games = page.getByRole("list", { name: "Games" }).getByRole("link");
  }

  async open(url = "/") {
    await this.page.goto(url);
    await expect(this.status).toBeVisible();
    return this;
  }

  /** Waits until the page would not object to being left, as it does while it has a game to store. */
  async stored() {
    const mayLeave = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));
    await expect.poll(() => this.page.evaluate(mayLeave)).toBe(true);
  }

  async reload() {
    await this.stored();
    await this.page.reload();
    await expect(this.page.locator("main")).toBeVisible();
  }

  /** Does something that leads to another screen, and waits for that. */
  async leave(action: () => Promise<unknown>) {
    const screen = await this.page.locator("main > *").elementHandle();
    await action();
    await this.page.waitForFunction((old) => !old?.isConnected, screen);
  }

  async tab(name: "Play" | "Analysis" | "Games") {
    await this.leave(() => this.page.getByRole("navigation").getByText(name).click());
  }

  async tool(name: string) {
    await this.page.getByRole("tab", { name }).click();
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Presses a button, and then the one of the same name in the dialog that asks. */
  async confirm(name: string, answer = name) {
    await this.button(name).click();
    await this.dialog.getByRole("button", { name: answer, exact: true }).click();
  }

  square(name: string): Locator {
    return this.page.locator(`[data-square="${name}"] .square`);
  }

  player(side: "White" | "Black"): Locator {
    return this.page.getByRole("region", { name: side, exact: true });
  }

  clock(side: "White" | "Black"): Locator {
    return this.player(side).getByRole("timer");
  }

  async goTo(san: string) {
    await this.moveList.getByText(san, { exact: true }).first().click();
  }

  /** Clicks squares, given as in "e2 e4 e7 e5". */
  async click(squares: string) {
    for (const name of squares.split(" ")) await this.square(name).click();
  }

  /** A point of the page on a square, or off the board. */
  async pointOn(square: string | null) {
    const box = square ? await this.square(square).boundingBox() : null;
    return box ? { x: box.x + 20, y: box.y + 20 } : { x: 5, y: 5 };
  }

  /** Drags a piece to a square, or off the board. */
  async drag(from: Locator, to: string | null, meanwhile?: () => Promise<unknown>) {
    const { mouse } = this.page;
    await from.hover();
    const [away, end] = [await this.pointOn(null), await this.pointOn(to)];
    await mouse.down();
    await mouse.move(away.x, away.y, { steps: 3 });
    await meanwhile?.();
    await mouse.move(end.x, end.y, { steps: 3 });
    await mouse.up();
    // The component swallows clicks for a moment after a drag.
    await this.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 60)));
  }

  async type(moves: string) {
    await this.page.getByLabel("Type a move").focus();
    for (const move of moves.split(" ")) {
      await this.page.keyboard.insertText(move);
      await this.page.keyboard.press("Enter");
    }
  }

  /** Presses keys, given as in "Tab Up Enter". */
  async press(keys: string) {
    for (const key of keys.split(" ")) {
      await this.page.keyboard.press(key.replace(/^(Up|Down|Left|Right)$/, "Arrow$1"));
    }
  }

  async newGame(rules: string, { computer, online, control }: Terms = {}) {
    const field = (label: string) => this.dialog.getByLabel(label, { exact: true });
    await this.button("New game").click();
    await field(computer ? "Computer" : online ? "Online" : "Person").check();
    await field("Rules").selectOption(rules);
    if (computer) {
      await field(computer.you).check();
      await this.dialog.getByRole("slider").fill(String(computer.rating));
    }
    if (online) await field("Your name").fill(online.name);
    if (control) {
      await field("Clocks").selectOption("other");
      await field("Seconds + increment").fill(control);
    }
    await this.leave(() => this.button(online ? "Get a link" : "Start").click());
  }

  /** Fills the Import dialog in, and presses Load. */
  async load(format: "FEN" | "PGN", input: string | Buffer, choose?: () => Promise<unknown>) {
    await this.button("Import").click();
    if (format === "FEN") await this.dialog.getByRole("radio", { name: format }).check();
    if (typeof input === "string") {
      await this.dialog.getByRole("textbox").fill(input);
    } else {
      const file = { name: "club.pgn", mimeType: "text/plain", buffer: input };
      await this.dialog.getByLabel("A file").setInputFiles(file);
    }
    await choose?.();
    await this.button("Load").click();
  }

  async import(...what: Parameters<App["load"]>) {
    await this.leave(() => this.load(...what));
  }

  /** The exported PGN, with single spaces. */
  async pgn(): Promise<string> {
    if (await this.page.getByRole("tablist").isVisible()) await this.tool("Game");
    await this.button("Export").click();
    const pgn = await this.dialog.getByLabel("PGN of").inputValue();
    await this.button("Close").click();
    return pgn.replace(/\s+/g, " ");
  }

  /** The file that a button saves. */
  async saved(button: string): Promise<string> {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(button).click(),
    ]);
    return text(await download.createReadStream());
  }

  /** Checks the pieces that are drawn, given as in `{ e4: "wP", e2: null }`. */
  async expectPieces(pieces: Record<string, string | null>) {
    for (const [name, code] of Object.entries(pieces)) {
      const piece = this.square(name).locator("[data-piece]");
      if (code) await expect(piece).toHaveAttribute("data-piece", code);
      else await expect(piece).toHaveCount(0);
    }
  }

  async expectMarked(mark: string, squares: string[]) {
    const marked = () =>
      this.page
        .locator(`[data-square]:has(.${mark})`)
        .evaluateAll((found) => found.map((square) => square.dataset.square).sort());
    await expect.poll(marked).toEqual(squares);
  }

  async expectImages(within: Locator, labels: string[]) {
    const images = within.locator("[role=img]");
    const names = () => images.evaluateAll((found) => found.map((image) => image.ariaLabel));
    await expect.poll(names).toEqual(labels);
  }

  async expectFallen(side: "White" | "Black", pieces: string[]) {
    await this.expectImages(this.player(side), pieces);
  }

  async expectBottom(side: "White" | "Black") {
    const corner = this.page.locator("[data-square]").first();
    await expect(corner).toHaveAttribute("data-square", side === "White" ? "a8" : "h1");
  }
}
