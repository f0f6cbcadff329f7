// The command: it serves the built app, and referees the games that are played on it.

import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { isIPv6, type AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

import { init } from "libchess";
import sirv from "sirv";

import { Gate } from "./gate.js";
import { Hall } from "./hall.js";
import { PROTOCOL } from "./protocol.js";
import { Store } from "./store.js";

/** This file runs from dist/node/server. */
const inPackage = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

const OPTIONS = {
  host: { type: "string", default: "127.0.0.1" },
  port: { type: "string", default: "8080" },
  database: { type: "string", default: inPackage("online.db") },
  origin: { type: "string", multiple: true },
  "behind-proxy": { type: "boolean", default: false },
  help: { type: "boolean", default: false },
} as const;

const USAGE = `usage: make serve ARGS="[option]..."
  --host ADDRESS   where to listen (127.0.0.1); 0.0.0.0 lets other machines in
  --port NUMBER    (8080); 0 takes any free one
  --database FILE  where the games are kept (bindings/web/online.db)
  --origin URL     also let in the pages of this origin, such as https://chess.example.org
  --behind-proxy   take a client's address from X-Forwarded-For`;

const HEADERS = new Map([
  ["Content-Security-Policy", "frame-ancestors 'none'"],
  ["Referrer-Policy", "no-referrer"],
  ["X-Content-Type-Options", "nosniff"],
]);

function pages(): RequestListener {
  // With `dev`, it looks a file up when it is asked for, and so outlives a new build.
  const files = sirv(inPackage("dist/app"), { dev: true, etag: true });
  return (request, response) => {
    response.setHeaders(HEADERS);
    // The static app's own file of this name says that there is no server.
    if (request.url !== "/server.json") return files(request, response);
    response.setHeader("Content-Type", "application/json");
    response.end(JSON.stringify({ protocols: [PROTOCOL] }));
  };
}

function readOrigin(text: string): string {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new Error(`--origin: give a URL such as https://chess.example.org, and not "${text}"`);
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new Error(`--port: give a number from 0 to 65535, and not "${text}"`);
}

function openStore(path: string): Store {
  try {
    return new Store(path);
  } catch (cause) {
    throw new Error(`${path} cannot be the database: ${(cause as Error).message}`, { cause });
  }
}

async function main(): Promise<void> {
  const { values } = parseArgs({ options: OPTIONS });
  if (values.help) return console.log(USAGE);
  // Node would take an empty host for every address, and SQLite an empty path for no file.
  if (!values.host || !values.database) throw new Error("--host and --database cannot be empty");
  const port = readPort(values.port);
  const origins = (values.origin ?? []).map(readOrigin);

  await init();
  const store = openStore(values.database);
  const server = createServer(pages());
  new Gate(server, new Hall(store), { origins, isBehindProxy: values["behind-proxy"] });
  await once(server.listen(port, values.host), "listening");

  const { address, port: chosen } = server.address() as AddressInfo;
  console.log(`Listening on http://${isIPv6(address) ? `[${address}]` : address}:${chosen}`);
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => {
      store.close();
      process.exit();
    });
  }
}

try {
  await main();
} catch (error) {
  console.error(`serve: ${(error as Error).message}`);
  process.exit(1);
}
