"""The layout of the Rust source, as docs/architecture.md gives it."""

import re
from functools import cache

from abi import ROOT

SOURCE = ROOT / "src"
FILES = sorted(SOURCE.rglob("*.rs"))
LAYERS = re.findall(r"(?m)^(?:pub )?mod (\w+);", (SOURCE / "lib.rs").read_text("utf-8"))


@cache
def code(file):
    """Without comments, strings and tests."""
    text = file.read_text("utf-8").split("#[cfg(test)]\nmod tests {")[0]
    return re.sub(r"""//.*|'\\?.'|\bb?r"[^"]*"|"(?:[^"\\]|\\[\s\S])*\"""", "", text)


def paths(tree):
    """`a::{b, c::{self, d}}` as [a, b], [a, c] and [a, c, d]."""
    braces = re.search(r"((?:\w+::)+)\{([^{}]*)\}", tree)
    if not braces:
        names = (part.split(" as ")[0].strip().removesuffix("::self") for part in tree.split(","))
        return [name.split("::") for name in names if name]
    flat = ",".join(braces[1] + name.strip() for name in braces[2].split(",") if name.strip())
    return paths(tree.replace(braces[0], flat))


def uses(file, prefix):
    return [
        path for tree in re.findall(rf"(?m)^{prefix} ([^;]+);", code(file)) for path in paths(tree)
    ]


def root_of(file):
    return file.parent / "main.rs" if "bin" in file.parts[-3:] else SOURCE / "lib.rs"


def parent_of(file):
    folder = file.parent.parent if file.name == "mod.rs" else file.parent
    return folder / "mod.rs" if (folder / "mod.rs").exists() else root_of(file)


def child_of(file, name):
    choices = [file.parent / f"{name}.rs", file.parent / name / "mod.rs"]
    is_folder = file.name in ("mod.rs", "lib.rs", "main.rs")
    return next((each for each in choices if is_folder and each.exists()), None)


def resolve(file, path):
    """The file that defines what a path means in `file`, through any re-exports."""
    if not path or path[0] == "std":
        return file
    name, rest = path[0], path[1:]
    step = {"crate": root_of(file), "super": parent_of(file)}.get(name) or child_of(file, name)
    if step:
        return resolve(step, rest)
    for used in uses(file, r"(?:pub\S* )?use"):
        if used[-1] == name != used[0]:
            return resolve(file, used + rest)
        module = used[-1] == "*" and child_of(file, used[0])
        if module and re.search(rf" (type|const|fn) {name}\b", code(module)):
            return module
    return file


@cache
def imports(file):
    """A re-export is no import."""
    private = re.sub(r"(?m)^(pub\S* )?use [^;]+;", "", code(file))
    named = [path.split("::") for path in re.findall(r"\b[a-z_]\w*(?:::\w+)+", private)]
    return {resolve(file, path) for path in uses(file, "use") + named} - {file}


def test_an_import_is_followed_to_its_file():
    found = imports(SOURCE / "game/moves.rs")
    assert {SOURCE / name for name in ("game/mod.rs", "board/square.rs", "error.rs")} <= found


def test_no_two_files_import_each_other():
    pairs = [(one, other) for one in FILES for other in imports(one) if one in imports(other)]
    assert [f"{one} and {other}" for one, other in pairs if one < other] == []


def test_a_module_imports_only_from_those_above_it():
    def layer(file):
        return LAYERS.index(file.relative_to(SOURCE).parts[0].removesuffix(".rs"))

    library = [file for file in FILES if root_of(file).name == "lib.rs" != file.name]
    assert [(one, two) for one in library for two in imports(one) if layer(two) > layer(one)] == []


def test_each_file_of_the_facade_is_a_section_of_the_header():
    sections = re.search(r"(?s)const SECTIONS.*?;", (ROOT / "build_header.rs").read_text("utf-8"))
    files = {file.stem for file in SOURCE.glob("ffi/*.rs")} - {"mod"}
    assert files == set(re.findall(r'"(\w+)"', sections[0]))
