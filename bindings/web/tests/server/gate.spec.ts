import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";

import { WebSocket } from "ws";

import { expect, test } from "./fixtures";
import { Client } from "./harness";

test("it listens on loopback, and serves the app and nothing beside it", async ({ server }) => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const page = await fetch(server.url);
  expect(await page.text()).toContain("<title>libchess</title>");
  expect(page.headers.get("content-security-policy")).toBe("frame-ancestors 'none'");
  expect(await (await fetch(`${server.url}/server.json`)).json()).toEqual({ protocols: [1] });
  for (const path of ["/../lib/index.js", "/%2e%2e/%2e%2e/package.json", "/%", "/%00", "//["]) {
    const [response] = (await once(get(server.url, { path }), "response")) as [IncomingMessage];
    expect(response.resume().statusCode, path).toBe(404);
  }
  await expect(once(new WebSocket(`${server.url}/online/2`), "open")).rejects.toThrow("400");
});

test("only the server's own pages, and the origins that it is given, may connect", async ({
  server,
}) => {
  await server.kill();
  await server.start("--origin", "https://chess.example/");
  const { port } = new URL(server.url);
  const from = (origin: string, host = `127.0.0.1:${port}`) =>
    Client.connect(server, { origin, headers: { host } });
  await from(server.url);
  await from(`http://localhost:${port}`, `localhost:${port}`);
  await from("https://chess.example");
  for (const origin of [
    "https://other.example",
    "http://127.0.0.1:1",
    "null",
    "http://chess.example",
  ]) {
    await expect(from(origin)).rejects.toThrow("403");
  }
  // A stranger's name that has been pointed at this machine.
  await expect(from(`http://other.example:${port}`, `other.example:${port}`)).rejects.toThrow(
    "403",
  );
});

test("a bad message is refused, and a large one or a flood ends its connection", async ({
  server,
}) => {
  const [client, large, flood] = [
    await Client.connect(server),
    await Client.connect(server),
    await Client.connect(server),
  ];
  const bad = ["", "{", "null", "[]", '{"type":"__proto__"}', '{"type":"move","turn":"0"}'];
  for (const text of bad) client.socket.send(text);
  expect(await client.ask("move", { turn: 0.5, move: {} })).toBe("bad_request");
  expect(client.errors).toEqual(bad.map(() => "bad_request"));

  expect(await large.ask("ping", { padding: "x".repeat(1024) })).toBe("closed");
  expect(await large.closed).toBe(1009);

  for (let count = 0; count < 1000; count++) flood.socket.send('{"type":"ping"}');
  expect(await flood.closed).toBe(1008);
  expect(flood.errors).toEqual(["rate_limit"]);
  await client.demand("ping");
});

test("one address has only so many connections", async ({ server }) => {
  await server.kill();
  await server.start("--behind-proxy");
  const from = (address: string) =>
    Client.connect(server, { headers: { "x-forwarded-for": `127.0.0.1, ${address}` } });
  const answers = await Promise.allSettled(Array.from({ length: 110 }, () => from("192.0.2.1")));
  expect(answers.filter(({ status }) => status === "fulfilled")).toHaveLength(100);
  await expect(from("192.0.2.1")).rejects.toThrow("429");
  await from("192.0.2.2");
});

test("a bad option is explained", async ({ server }) => {
  await server.kill();
  await expect(server.start("--port", "http")).rejects.toThrow("--port: give a number");
  await expect(server.start("--origin", "chess.example")).rejects.toThrow("--origin: give a URL");
  await expect(server.start("--host", "")).rejects.toThrow("cannot be empty");
});
