"""The files of bindings/web/src/generated."""

from __future__ import annotations

import re

import header

from . import api, prose
from .typescript_calls import CLASSES, TABLES, Wrapper, is_generated

# Is the library asked for a sentence on an error of this kind? Some say nothing about the input.
IS_EXPLAINED = {
    "CHESS_KIND_REFUSED_MOVE": True,
    "CHESS_KIND_REFUSED_DRAW": True,
    "CHESS_KIND_GAME_OVER": True,
    "CHESS_KIND_BAD_TEXT": True,
    "CHESS_KIND_BAD_INPUT": True,
    "CHESS_KIND_BAD_ARGUMENT": False,
    "CHESS_KIND_BAD_HANDLE": False,
    "CHESS_KIND_NOT_FOUND": True,
    "CHESS_KIND_TRY_AGAIN": True,
    "CHESS_KIND_IO": True,
    "CHESS_KIND_FAILURE": False,
    "CHESS_KIND_ENGINE": False,
}

# The class that each extends, which has its hand-written members, and its comment.
BASES = {
    "Game": (
        "GameBase",
        "A line of moves and a current point on it. Every query describes the game up to that "
        "point. A refused move is thrown with its reason.",
    ),
    "Line": (
        "LineBase",
        "The annotations of a game's main line, or of a variation. A ply counts from the start of "
        "the game, in a variation too: the comment at ply 1 follows the game's first move.",
    ),
    "Variation": (
        "Line",
        "A line that was not played. `Game.followVariation` gives its positions and its SAN.",
    ),
    "PgnReader": (
        "ReaderBase",
        "Reads many games from the bytes that it is fed, which cannot be compressed. "
        "Before `finish`, an answer of null or false means that more bytes are needed; after it, "
        "that the input is at its end. A bad game throws a `PgnError`, and reading can go on.",
    ),
    "Batch": (
        "BatchBase",
        "Many games that are stepped together, and shown to a network together.",
    ),
    "Book": ("BookBase", "An opening book in the Polyglot format."),
    "Openings": (
        "OpeningsBase",
        "The names of openings. A game has that of the last named position on the way to its "
        "current point.",
    ),
    "Tablebase": (
        "Handle",
        "Syzygy endgame tables. A position that has a castling right or needs a missing table "
        'fails with "not_found", and one that needs a damaged table with "corrupt".',
    ),
    "Player": (
        "PlayerBase",
        "The computer player. A search blocks its thread, so a page should run it in a worker.",
    ),
}
HAVE_CONSTRUCTORS = ["PgnReader", "Player"]

# What the generated files may import. A star marks a type.
MODULES = {
    "../batch-base": "BatchBase",
    "../book-base": "BookBase",
    "../calls": "call explained int64 orNull readBytes readList readNumber readText sized unless",
    "../game-base": "GameBase",
    "../handle": "Handle Owned",
    "../line-base": "LineBase",
    "../move-like": "withMove withMoveAt withMoves MoveLike*",
    "../move": "moveNumber toMove Move*",
    "../names": "Names",
    "../openings-base": "OpeningsBase",
    "../piece": "pieceNumber toPiece toPieceOrNull Piece*",
    "../player-base": "PlayerBase",
    "../position": "positionBytes toPosition Position*",
    "../reader-base": "ReaderBase",
    "../runtime": "invoke",
    "../setup": "cellCodes editNumbers",
    "../square": "squareNumber toSquare Square*",
    "./abi": "CONSTANTS",
    "./enums": " ".join(sorted(f"{enum.name}*" for enum in api.ENUMS.values())),
    "./line": "Line Variation lineOf",
    "./tables": " ".join(sorted(TABLES.values())),
    **{f"./{kind}": name for kind, name in CLASSES.items()},
}

# The keys of `Values` in src/runtime.ts, for one item and for an array.
RAW_TYPES = {
    "int32_t": ("i32", "i32s"),
    "int64_t": ("i64", "i64s"),
    "uint64_t": ("u64", "u64s"),
    "uint8_t": ("i32", "bytes"),
    "char": ("text", "texts"),
}

# A sentence on what a caller in TypeScript never meets.
FOR_C_ONLY = r"capacity|CHESS_MAX_MOVES|never waits|another thread|is no code"
# Comments in place of those that speak of what only C sees.
COMMENTS = {
    "chess_cpu_path": 'The instructions in use, which in WebAssembly are the "portable" ones.',
    "chess_piece_code": 'A code such as "WK" or "BH" (the horse, or knight), and "" for no piece.',
    "chess_game_create": "Starts a game from the classical array.",
    "chess_game_create_from_position": "Starts a game from a position, at move 1.",
    "chess_game_position": "The present position, as a value for sets, maps and storing.",
    "chess_game_status": "Whether the game is over, and who won.",
    "chess_game_ending": "Why the game is over, or null while it goes on.",
    "chess_game_edit": "A new game from this position, with `changes` made and `color` to move.",
    "chess_game_check_square": "Counts a piece's legal moves, or throws why it has none.",
    "chess_game_metric": "A metric from the comment at a ply, or null if it is absent.",
    "chess_game_variations": "The variations that replace the move played at a ply.",
    "chess_game_add_variation": "Adds at least one move, in place of the one played at a ply.",
    "chess_player_stop": "Makes a prepared search return at once. Was there one?",
}
api.require_functions(COMMENTS, "COMMENTS, for TypeScript")

TYPEDEFS = header.typedefs()
WRAPPERS = [Wrapper(call) for call in prose.CALLS if is_generated(call)]

_LINE_OF = """
/** @internal */
export function lineOf(game: Handle, number: number): Line {
  return new (number === CONSTANTS.CHESS_MAIN_LINE ? Line : Variation)(game, number);
}"""


def files() -> dict[str, str]:
    """Each file's text, by its path from the repository's root."""
    modules = {
        "abi": _abi(),
        "enums": _enums(),
        "tables": _tables(),
        "functions": _members(""),
        "line": _class("Line") + _class("Variation") + _LINE_OF.split("\n"),
        **{kind: _class(name, _adoption(kind, name)) for kind, name in CLASSES.items()},
    }
    modules = {name: _imports(name, lines) + lines for name, lines in modules.items()}
    modules["index"] = [
        "",
        'export type * from "./enums.js";',
        'export * from "./functions.js";',
        'export { Line, Variation } from "./line.js";',
        *(f'export * from "./{kind}.js";' for kind in CLASSES),
    ]
    return {
        f"bindings/web/src/generated/{name}.ts": "".join(
            f"{part}\n" for line in [f"// {prose.NOTICE}", *lines] for part in _fit(line)
        )
        for name, lines in modules.items()
    }


def _abi() -> list[str]:
    return [
        "",
        "export const CONSTANTS = {",
        *(f"  {constant.name}: {constant.value}," for constant in header.constants()),
        "} as const;",
        "",
        "/** The type of each function's result, and then those of its parameters. */",
        "export const FUNCTIONS = {",
        *(f"  {function.name}: [{_signature(function)}]," for function in header.functions()),
        "} as const;",
    ]


def _signature(function: header.Function) -> str:
    keys = []
    for type_ in [function.result, *(parameter.type for parameter in function.parameters)]:
        item = re.sub(r"\bconst\b|[* ]", "", type_)
        key = RAW_TYPES[TYPEDEFS.get(item, item)][type_.count("*") > (item == "char")]
        keys.append(f'"out {key}"' if "*" in type_ and "const" not in type_ else f'"{key}"')
    return ", ".join(keys)


def _values(enum: api.Enum) -> dict[str, header.Constant]:
    """Its members by their strings. NONE is not among them, since that is null."""
    return {name.lower(): constant for name, constant in enum.members.items() if name != "NONE"}


def _enums() -> list[str]:
    lines = []
    for enum in api.ENUMS.values():
        lines += ["", *_comment(enum.doc), f"export type {enum.name} ="]
        for name, constant in _values(enum).items():
            lines += [*_comment(_translate(constant.doc), "  "), f'  | "{name}"']
        lines[-1] += ";"
    return lines


def _tables() -> list[str]:
    lines = []
    for key, enum in api.ENUMS.items():
        lines += ["", f"export const {TABLES[key]} = new Names<{enum.name}>({{"]
        lines += [f"  {name}: CONSTANTS.{each.name}," for name, each in _values(enum).items()]
        lines += ["});"]
    lines += ["", "/** Can the library have a sentence on an error of this kind? */"]
    lines += ["export const IS_EXPLAINED: Record<ErrorKind, boolean> = {"]
    for name, kind in _values(api.ENUMS["kind"]).items():
        if kind.name not in IS_EXPLAINED:
            raise SystemExit(f"IS_EXPLAINED, for TypeScript, has no row for {kind.name}")
        lines += [f"  {name}: {str(IS_EXPLAINED[kind.name]).lower()},"]
    return [*lines, "};"]


def _class(name: str, first: tuple[str, ...] = ()) -> list[str]:
    base, doc = BASES.get(name, ("Handle", f"A {name.lower()} in the module's memory."))
    body = [*first, *_members(name, "  ")][1:]
    return ["", *_comment(doc), f"export class {name} extends {base} {{", *body, "}"]


def _adoption(kind: str, name: str) -> tuple[str, ...]:
    constructor = ("", "  private constructor(owned: Owned) {", "    super(owned);", "  }")
    return (
        *(() if name in HAVE_CONSTRUCTORS else constructor),
        "",
        "  /** @internal */",
        f"  static adopt(handle: bigint): {name} {{",
        f'    return new {name}(new Owned(handle, "chess_{kind}_free"));',
        "  }",
    )


def _members(owner: str, indent: str = "") -> list[str]:
    lines = []
    for wrapper in sorted(WRAPPERS, key=lambda wrapper: not wrapper.is_static):
        if wrapper.owner == owner:
            doc = COMMENTS.get(wrapper.call.c_name, _translate(wrapper.call.doc, wrapper.result))
            lines += ["", *_comment(doc, indent)]
            lines += [indent + line for line in wrapper.source()]
    return lines


def _translate(doc: str, result: api.Result | None = None) -> str:
    names = {wrapper.call.c_name: wrapper.name for wrapper in WRAPPERS}
    doc = " ".join(each for each in re.split(r"(?<=\.) ", doc) if not re.search(FOR_C_ONLY, each))
    doc = re.sub(r"`\w+`", lambda name: prose.camel_case(name[0]), doc)
    return prose.translate(
        doc,
        member=lambda _, name: "null" if name == "NONE" else f'"{name.lower()}"',
        function=lambda call: f"`{names.get(call.c_name, prose.camel_case(call.name))}`",
        none="null",
        result=result,
    )


def _comment(doc: str, indent: str = "") -> list[str]:
    line = f"{indent}/** {doc} */"
    if not doc:
        return []
    if len(line) <= prose.WIDTH:
        return [line]
    return [f"{indent}/**", *prose.comment(doc, f"{indent} * "), f"{indent} */"]


def _imports(own: str, lines: list[str]) -> list[str]:
    # Comments, strings and the name in a member's head use nothing.
    code = re.sub(r'/\*[\s\S]*?\*/|"[^"]*"|\w+(?=\(.* {\n)', "", "\n".join(lines))
    used = set(re.findall(r"\w+", code))
    imports = []
    for module, offered in MODULES.items():
        names = [name for name in offered.split() if name.rstrip("*") in used]
        if names and module != f"./{own}":
            only_types = all(name.endswith("*") for name in names)
            listed = re.sub(r"(\w+)\*", r"\1" if only_types else r"type \1", ", ".join(names))
            imports.append(f'import {"type " * only_types}{{ {listed} }} from "{module}.js";')
    return ["", *imports] if imports else []


def _fit(line: str) -> list[str]:
    """Breaks a long line at its widest pair of brackets, with each item on a line of its own."""
    if len(line) <= prose.WIDTH:
        return [line]
    groups: list[list[int]] = []  # For each outermost pair: where it opens, divides and closes.
    depth = 0
    for mark in re.finditer(r"[(\[{<,}\])]|(?<!=)>", line):
        if mark[0] in "([{<" and depth == 0:
            groups.append([])
        depth -= mark[0] in ")]}>"
        if depth == (mark[0] == ",") and groups:
            groups[-1].append(mark.start())
        depth += mark[0] in "([{<"
    cuts = max(groups, key=lambda cuts: cuts[-1] - cuts[0])
    indent = " " * (len(line) - len(line.lstrip()))
    items = [f"{indent}  {line[start + 1 : end].strip()}," for start, end in zip(cuts, cuts[1:])]
    fitted = [part for item in items for part in _fit(item)]
    return [line[: cuts[0] + 1], *fitted, indent + line[cuts[-1] :]]
