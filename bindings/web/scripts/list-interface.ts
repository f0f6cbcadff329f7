// Prints what the package promises, a line for each promise, from the declarations that tsc has
// written. Run it in the package's folder.

import { readFileSync } from "node:fs";
import ts from "typescript";

const { exports } = JSON.parse(readFileSync("package.json", "utf8")) as {
  exports: Record<string, string> & { ".": string };
};
const entry = exports["."].replace(/\.js$/, ".d.ts");
const program = ts.createProgram([entry], { strict: true, lib: ["lib.esnext.full.d.ts"] });
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

/** What is exported, and then the types that it mentions. It grows while it is listed. */
const reached = new Map<ts.Symbol, string>();

function resolve(symbol: ts.Symbol): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

function reach(node: ts.Node): void {
  const found = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
  const symbol = found && resolve(found);
  const file = symbol && symbol.flags & ts.SymbolFlags.Type && symbol.declarations?.[0];
  if (file && !program.isSourceFileDefaultLibrary(file.getSourceFile()) && !reached.has(symbol)) {
    reached.set(symbol, symbol.name);
  }
  ts.forEachChild(node, reach);
}

/** A type as it is written, so that `Ending` stays the same when it gains a member. */
function spell(node: ts.Node | undefined): string {
  if (!node) return "";
  reach(node);
  const text = printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile());
  return text.replace(/import\("[^"]*"\)\./g, "").replace(/\s+/g, " ");
}

function choices(node: ts.TypeNode | undefined): string[] {
  return node && ts.isUnionTypeNode(node) ? node.types.map(spell).sort() : [spell(node)];
}

/** A parameter that takes a `MoveLike`, or a list of them, takes a `Move`, or a list of those. */
function accepted(node: ts.TypeNode | undefined): string[] {
  if (!node) return [""];
  if (ts.isUnionTypeNode(node)) return node.types.flatMap(accepted);
  const found = ts.isTypeReferenceNode(node) && checker.getSymbolAtLocation(node.typeName);
  const alias = found ? resolve(found).declarations?.find(ts.isTypeAliasDeclaration) : undefined;
  if (alias && ts.isUnionTypeNode(alias.type)) return [spell(node), ...accepted(alias.type)];
  if (!ts.isTypeOperatorNode(node) || !ts.isArrayTypeNode(node.type)) return [spell(node)];
  return [spell(node), ...accepted(node.type.elementType).map((item) => `readonly ${item}[]`)];
}

/** Optional parameters can be added, and a parameter can come to accept more. */
function* signature(node: ts.SignatureDeclaration, name: string): Generator<string> {
  const required = node.parameters.filter((each) => !each.questionToken && !each.dotDotDotToken);
  for (let count = required.length; count <= node.parameters.length; count++) {
    yield `${name} with ${count} arguments returns ${choices(node.type).join(" | ")}`;
  }
  for (const [index, { type }] of node.parameters.entries()) {
    yield* accepted(type).map((choice) => `${name} accepts ${choice} as argument ${index + 1}`);
  }
}

function* value(node: ts.Declaration, name: string): Generator<string> {
  const flags = ts.getCombinedModifierFlags(node);
  if (flags & ts.ModifierFlags.NonPublicAccessibilityModifier || name.includes("#")) return;
  if (ts.isSetAccessor(node)) {
    yield* choices(node.parameters[0]?.type).map((choice) => `${name} can be set to ${choice}`);
  } else if (ts.isGetAccessor(node)) {
    yield `${name}: ${choices(node.type).join(" | ")}`;
  } else if (ts.isFunctionLike(node)) {
    yield* signature(node, name);
  } else if (ts.isVariableDeclaration(node)) {
    yield `${name}: ${spell(node.type ?? node.initializer)}`;
  } else if (ts.isPropertyDeclaration(node) || ts.isPropertySignature(node)) {
    yield `${name}${node.questionToken ? "?" : ""}: ${choices(node.type).join(" | ")}`;
    if (flags & ts.ModifierFlags.Readonly) return;
    yield* choices(node.type).map((choice) => `${name} can be set to ${choice}`);
  }
}

/** What a type inherits counts as its own, so that a member can move to a base class. */
function* members(type: ts.Type, prefix: string): Generator<string> {
  for (const member of type.getProperties()) {
    for (const node of member.declarations ?? []) {
      if (program.isSourceFileDefaultLibrary(node.getSourceFile())) continue;
      yield* value(node, prefix + checker.symbolToString(member));
    }
  }
}

function* ancestors(type: ts.Type): Generator<ts.Symbol> {
  for (const base of type.getBaseTypes() ?? []) yield* [base.symbol, ...ancestors(base)];
}

function* promises(symbol: ts.Symbol, name: string): Generator<string> {
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  if (symbol.flags & ts.SymbolFlags.Class) {
    const statics = checker.getTypeOfSymbol(symbol);
    yield* members(statics, `static ${name}.`);
    for (const { declaration } of statics.getConstructSignatures()) {
      if (declaration) yield* value(declaration, `new ${name}`);
    }
    for (const base of ancestors(type)) {
      if (reached.has(base) || base.name === "Error") yield `${name} extends ${base.name}`;
    }
  }
  if (type.isUnion()) {
    yield* type.types.map((each) => `${name} includes ${checker.typeToString(each)}`);
  } else if (type.flags & ts.TypeFlags.Object) {
    yield* members(type, `${name}.`);
  } else if (symbol.flags & ts.SymbolFlags.TypeAlias) {
    yield `${name} includes ${checker.typeToString(type)}`;
  }
  for (const node of symbol.declarations ?? []) yield* value(node, name);
}

const module = checker.getSymbolAtLocation(program.getSourceFile(entry)!)!;
const values = checker.getTypeOfSymbol(module);
for (const path of Object.keys(exports)) console.log(`the package exports ${path}`);
for (const symbol of checker.getExportsOfModule(module)) {
  reached.set(resolve(symbol), symbol.name);
  console.log(`${symbol.name} is exported`);
  if (values.getProperty(symbol.name)) console.log(`${symbol.name} is exported as a value`);
}
for (const [symbol, name] of reached) console.log([...promises(symbol, name)].join("\n"));
