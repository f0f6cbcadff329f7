import type { App } from "./app";
import { expect, test } from "./fixtures";

async function join(app: App, name: string) {
  await app.page.getByLabel("Your name").fill(name);
  await app.button("Join").click();
  await expect(app.player("Black")).toContainText("you");
}

/** Plays moves, given as in "e4 e5", by turns. */
async function play(players: App[], moves: string) {
  for (const [at, move] of moves.split(" ").entries()) {
    const player = players[at % 2] as App;
    await expect(player.status).toContainText("Your move.");
    await player.type(move);
  }
}

test("the static app offers no online game", async ({ app }) => {
  await app.button("New game").click();
  await expect(app.dialog.getByRole("group", { name: "Opponent" }).getByRole("radio")).toHaveCount(
    2,
  );
});

test("two browsers play through a reload and a kill -9, while a third watches", async ({
  server,
  visit,
  context,
  playwright,
  launchOptions,
}) => {
  const second = await playwright.chromium.launch(launchOptions);
  const white = await visit(context, server.url);
  const name = "<img src=x onerror=alert(1)>";
  await white.newGame("standard", { online: { name }, control: "600+5" });
  const link = await white.page.getByLabel("Link to the game").inputValue();
  const black = await visit(await second.newContext(), link);
  await join(black, "Bo");
  await black.expectBottom("Black");
  await expect(black.player("White")).toContainText(name);
  const watcher = await visit(await second.newContext(), link);
  await watcher.click("e2");
  await expect(watcher.status).toContainText("You are watching.");

  await play([white, black], "e4 e5");
  await expect(black.status).toContainText("You can premove.");
  await black.click("b8 c6");
  await play([white], "Nf3");
  await expect(watcher.moves).toHaveText(["e4", "e5", "Nf3", "Nc6"]);
  await expect(watcher.clock("Black")).toHaveText(/^10:0/);
  await white.reload();
  await play([white], "Bb5");
  await expect(watcher.moves).toHaveCount(5);

  await server.kill();
  for (const app of [white, black, watcher]) {
    await expect(app.status).toContainText("The connection is lost.");
  }
  await black.type("a6");
  await server.start();
  await play([white], "Ba4");
  for (const app of [white, black, watcher]) {
    await expect(app.moves).toHaveText(["e4", "e5", "Nf3", "Nc6", "Bb5", "a6", "Ba4"]);
  }

  await black.tab("Games");
  await expect(white.player("Black")).toContainText("away");
  await black.games.filter({ hasText: "Online" }).click();
  await black.confirm("Resign");
  await expect(watcher.status).toContainText("White wins by resignation");
  await watcher.leave(() => watcher.button("Analyse").click());
  await expect(watcher.moves).toHaveCount(7);
  await second.close();
});

test("players abort, play again, take back, agree a draw, and keep the game", async ({
  server,
  visit,
  context,
  browser,
}) => {
  const ann = await visit(context, server.url);
  await ann.newGame("crazyhouse", { online: { name: "Ann" } });
  const bo = await visit(await browser.newContext(), ann.page.url());
  await join(bo, "Bo");
  await bo.button("Abort").click();
  await expect(ann.status).toContainText("The game was aborted");
  await ann.button("Rematch").click();
  await expect(bo.notice).toContainText("Ann offers a rematch.");
  await ann.leave(() => bo.leave(() => bo.button("Accept").click()));

  await play([bo, ann], "e4 d5 exd5 Qxd5 @c4");
  await bo.button("Take back").click();
  await ann.button("Accept").click();
  await expect(bo.announcement).toHaveText("A move was taken back.");
  await expect(bo.button("1 white pawn")).toBeVisible();
  await ann.button("Offer a draw").click();
  await bo.button("Decline").click();
  await bo.button("Offer a draw").click();
  await ann.button("Accept").click();
  await expect(bo.status).toContainText("Draw by agreement");

  // Coming back to the game does not write over the notes on its copy.
  await ann.leave(() => ann.button("Analyse").click());
  await ann.page.getByLabel("Comment on").fill("Too early");
  await ann.leave(() => ann.page.goBack());
  await expect(ann.status).toContainText("Draw by agreement");
  await ann.tab("Games");
  await expect(ann.games).toContainText([/Bo – Ann.*½–½/, /Ann – Bo.*Aborted/]);
  await ann.games.first().click();
  await expect(ann.moveList).toContainText("Too early");

  await bo.page.goto(`${server.url}/#/online/none`);
  await expect(bo.notice).toContainText("This server has no such game.");
  await bo.page.context().close();
});
