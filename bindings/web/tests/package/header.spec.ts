import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";

import { SQUARES, version } from "libchess";

import { readText } from "../../dist/lib/calls.js";
import { CONSTANTS, FUNCTIONS } from "../../src/generated/abi";
import { repositoryFile } from "../cases";
import { expect, test } from "./fixtures";

const root = new URL("../../", import.meta.url);
// The functions for files, processes, threads and tables.
const OUT_OF_REACH =
  /_(open|option|set_(file|option|threads|timeout)|add_f(ile|older)|system_error|progress|column|rows|row_count)/;

const source = readdirSync(new URL("src", root), { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".ts") && !name.endsWith("abi.ts"))
  .map((name) => readFileSync(new URL(`src/${name}`, root), "utf8"))
  .join("\n");

const wasm = () => new WebAssembly.Module(readFileSync(new URL("dist/lib/libchess.wasm", root)));

test("the generated files are what the header gives", () => {
  const options = { cwd: root, encoding: "utf8" } as const;
  const check = spawnSync("python3", ["../generate.py", "--check"], options);
  expect({ status: check.status, stderr: check.stderr }).toEqual({ status: 0, stderr: "" });
});

test("the package calls every function, but for those out of reach and four others", () => {
  const header = repositoryFile("include/chess.h").toString();
  const ofSearches = header.match(/^(?=[^;/]*\bchess_search\b)\w[^;]*/gm)?.join() ?? "";
  const unused = Object.keys(FUNCTIONS).filter(
    (name) => !source.includes(`"${name}"`) && !ofSearches.includes(`${name}(`),
  );
  expect(unused.filter((name) => !OUT_OF_REACH.test(name.replace("_openings", "")))).toEqual([
    "chess_player_line_count",
    "chess_player_line_depth",
    "chess_player_line_score",
    "chess_square_name",
  ]);
});

test("a square is the library's name for it", () => {
  expect(SQUARES.map((_, number) => readText("chess_square_name", number))).toEqual(SQUARES);
});

test("the package uses every constant, or has null for it", () => {
  const named = new Set(source.match(/(?<=CONSTANTS\.)\w+/g));
  const unused = Object.keys(CONSTANTS).filter((name) => !named.has(name));
  expect(unused.filter((name) => !name.endsWith("_NONE"))).toEqual([]);
});

test("the module exports the header's functions, and two for memory", () => {
  const { exports } = new WebAssembly.Instance(wasm(), { env: { now_ms: () => 0 } });
  const arities = Object.entries(exports).flatMap(([name, value]) =>
    typeof value === "function" ? [[name, value.length] as const] : [],
  );
  expect(Object.fromEntries(arities)).toEqual({
    ...Object.fromEntries(
      Object.entries(FUNCTIONS).map(([name, types]) => [name, types.length - 1]),
    ),
    chess_wasm_allocate: 1,
    chess_wasm_free: 2,
  });
});

test("the module imports only the clock", () => {
  const imports = WebAssembly.Module.imports(wasm());
  expect(imports).toEqual([{ module: "env", name: "now_ms", kind: "function" }]);
});

test("the package has the library's version", () => {
  const manifest = repositoryFile("bindings/web/package.json").toString();
  expect(JSON.parse(manifest)).toMatchObject({ version: version() });
});

test("the manual's examples run", () => {
  const manual = repositoryFile("docs/web.md").toString();
  const examples = manual.match(/(?<=```js\n)[^]*?(?=```)/g) ?? [];
  expect(examples.length).toBeGreaterThan(0);
  for (const input of examples) {
    const env = { ...process.env, FORCE_COLOR: "0" };
    const options = { cwd: root, env, input, encoding: "utf8" } as const;
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      ["--input-type=module"],
      options,
    );
    const promised = input.match(/(?<=console\.log\(.*\); \/\/ ).*/g) ?? [];
    expect(status, stderr).toBe(0);
    expect(stdout.trimEnd().split("\n")).toEqual(promised);
  }
});
