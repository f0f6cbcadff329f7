import { test as base } from "@playwright/test";

import { Server, type Client } from "./harness";

export { expect } from "@playwright/test";

export const test = base.extend<{ server: Server }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
  server: async ({}, use) => {
    const server = await new Server().start();
    await use(server);
    await server.remove();
  },
});

/** Plays moves, given as in "e4 e5", each for the side that is to move. */
export async function play(players: [Client, Client], moves: string) {
  for (const move of moves.split(" ")) {
    const { turn, ply } = await players[0].latest();
    await players[ply % 2]?.demand("move", { turn, move });
  }
}
