"""Mutation testing of src/rules and src/game. It fails if a mutant that is not excused survives.

usage: mutants.py [PATTERN]     only the mutants whose description holds a match

Building once for each mutant would take hours. So a copy of the source gets all of them at once,
each behind a switch, and the environment turns one on.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import tree_sitter
import tree_sitter_rust

ROOT = Path(__file__).resolve().parents[2]
COPY = ROOT / "target/mutants"
EXCUSED = ROOT / "tests/data/excused-mutants.txt"
# Slower tests are left out, which can only add survivors.
MOST_SECONDS = 15
JOBS = int(os.environ.get("JOBS", "2"))

SWAPS = {"==": "!=", "!=": "==", "<": "<= >", "<=": "< >", ">": ">= <", ">=": "> <"}
SWAPS |= {"&&": "||", "||": "&&", "&": "|", "|": "&", "^": "&", "<<": ">>", ">>": "<<"}
SWAPS |= {"+": "-", "-": "+", "*": "+", "/": "*", "%": "/"}
SWITCH = """
#[doc(hidden)]
pub fn on(id: usize) -> bool {
    use std::sync::{LazyLock, atomic::{AtomicBool, Ordering::Relaxed}};
    static ON: LazyLock<Option<usize>> =
        LazyLock::new(|| std::env::var("MUTANT").ok()?.parse().ok());
    static SEEN: [AtomicBool; 9999] = [const { AtomicBool::new(false) }; 9999];
    if ON.is_none() && !SEEN[id].load(Relaxed) {
        SEEN[id].store(true, Relaxed);
        let (mut digits, mut rest) = (*b"@0000\\n", id);
        for digit in digits[1..5].iter_mut().rev() {
            (*digit, rest) = (b'0' + (rest % 10) as u8, rest / 10);
        }
        std::io::Write::write_all(&mut std::io::stderr(), &digits).unwrap();
    }
    *ON == Some(id)
}
"""


def text(node):
    return node.text.decode()


def is_frozen(node):
    """Whether it is a test, a macro's arguments or a constant, where there can be no switch."""
    is_const = node.type == "function_item" and re.match(r"(pub\S* )?const ", text(node))
    kinds = ("const_item", "static_item", "mod_item", "array_type", "type_arguments", "token_tree")
    return is_const or node.type in kinds


def changes(node):
    """What may stand in place of a node."""
    if node.type in ("binary_expression", "compound_assignment_expr"):
        left, operator, right = (
            text(node.child_by_field_name(name)) for name in ("left", "operator", "right")
        )
        if node.type == "binary_expression":
            return [f"({left}) {new} ({right})" for new in SWAPS.get(operator, "").split()]
        return [f"{left} {new}= {right}" for new in SWAPS.get(operator[:-1], "").split()]
    if node.type == "unary_expression" and text(node)[0] in "!-":
        return [text(node)[1:]]
    if node.type == "boolean_literal" and "pattern" not in node.parent.type:
        return [f"!{text(node)}"]
    is_droppable = re.match(r"(?s)(?!return|debug_assert|\w+ = ).*;$", text(node))
    if node.type == "expression_statement" and is_droppable:
        return ["()"]
    return []


def conditions(node):
    is_condition = node.parent.child_by_field_name("condition") == node
    is_plain = is_condition and node.type not in ("let_condition", "let_chain")
    return ["true", "false"] if is_plain or node.parent.type == "let_chain" else []


def mutate(node, place, mutants, unviable):
    """A node's source with every mutant inside it."""
    if is_frozen(node):
        return text(node)
    if node.type == "function_item":
        place = f"{place.split(' ')[0]} {text(node.child_by_field_name('name'))}"
    source, at = "", 0
    for child in node.children:
        source += node.text[at : child.start_byte - node.start_byte].decode()
        source += mutate(child, place, mutants, unviable)
        at = child.end_byte - node.start_byte
    source += node.text[at:].decode()
    if " " not in place or not node.is_named or node.type == "let_condition":
        return source
    for new in changes(node) + conditions(node):
        number = len(mutants)
        mutants.append(" ".join(f"{place}: {text(node)} => {new}".split()))
        if number not in unviable:
            source = f"(if crate::on({number}) {{ /*<{number}*/ {new} /*>*/ }} else {{ {source} }})"
            source += ";" if node.type == "expression_statement" else ""
    return source


def write_copy(unviable):
    parser, mutants = tree_sitter.Parser(tree_sitter.Language(tree_sitter_rust.language())), []
    for path in sorted([*ROOT.glob("src/rules/**/*.rs"), *ROOT.glob("src/game/**/*.rs")]):
        if path.name not in ("tests.rs", "invariants.rs"):
            root, name = parser.parse(path.read_bytes()).root_node, path.relative_to(ROOT / "src")
            source = mutate(root, name.as_posix(), mutants, unviable)
            (COPY / "src" / name).write_text(source.replace("inline(always)", "inline"), "utf-8")
    return mutants


def cargo(*arguments):
    """The messages of a build of the copy."""
    command = ["cargo", *arguments, "--message-format=json", "--target-dir", COPY / "target"]
    output = subprocess.run(command, cwd=COPY, stdout=subprocess.PIPE, text=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def blamed(messages):
    """The mutants that the compiler's errors point into."""
    found = set()
    for error in (each["message"] for each in messages if each["reason"] == "compiler-message"):
        spans = [span for span in error["spans"] if span["file_name"].startswith("src/")]
        for span in spans if error["level"] == "error" else []:
            before = (COPY / span["file_name"]).read_bytes()[: span["byte_start"]]
            found.update(map(int, re.findall(rb"(?s)/\*<(\d+)\*/(?:(?!/\*>).)*$", before)))
    return found


def build():
    """Returns the viable mutants by number, and the test programs."""
    for name in subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines():
        (COPY / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, COPY / name)
    library = COPY / "src/lib.rs"
    library.write_text(f"#![allow(warnings)]\n{library.read_text('utf-8')}{SWITCH}", "utf-8")
    unviable = set()
    while (mutants := write_copy(unviable)) and (more := blamed(cargo("check", "--lib"))):
        unviable |= more
    messages = cargo("test", "--no-run", "--lib", "--test", "abi")
    assert messages[-1]["success"], f"the copy in {COPY} does not build"
    programs = [each["executable"] for each in messages if each.get("profile", {}).get("test")]
    return {n: name for n, name in enumerate(mutants) if n not in unviable}, programs


def run(test, seconds, mutant=None):
    """The result of one test, or None if it takes too long."""
    environment = {**os.environ, "MUTANT": str(mutant), "RUST_BACKTRACE": "0"}
    command = ["prlimit", f"--as={4 << 30}", test[0], "--exact", test[1]]
    try:
        return subprocess.run(
            command, cwd=COPY, env=environment, capture_output=True, timeout=seconds
        )
    except subprocess.TimeoutExpired:
        return None


def survey(programs):
    """Each test with its time and the mutants that it reaches, fastest first."""

    def measure(test):
        start = time.monotonic()
        if not (result := run(test, MOST_SECONDS)):
            return None
        assert result.returncode == 0, f"{test[1]} fails with no mutant on"
        reached = set(map(int, re.findall(rb"@(\d{4})\n", result.stderr)))
        return time.monotonic() - start, test, reached

    listings = {each: subprocess.check_output([each, "--list"], text=True) for each in programs}
    tests = [(it, name) for it in programs for name in re.findall(r"(\S+): test\n", listings[it])]
    with ThreadPoolExecutor(JOBS) as pool:
        return sorted(filter(None, pool.map(measure, tests)))


def main(pattern=""):
    mutants, programs = build()
    tests = survey(programs)
    excused = {line for line in EXCUSED.read_text("utf-8").splitlines() if line[:1].isalpha()}
    # A survivor takes every test that reaches it, so the excused ones are not tried.
    wanted = [number for number, name in mutants.items() if re.search(pattern, name)]
    chosen = [number for number in wanted if mutants[number] not in excused]
    faults = [f"no such mutant: {name}" for name in sorted(excused - set(mutants.values()))]
    print(*faults, sep="\n", flush=True)

    def survives(number):
        results = (run(test, 2 + 5 * took, number) for took, test, seen in tests if number in seen)
        return all(result and result.returncode == 0 for result in results)

    survivors = 0
    with ThreadPoolExecutor(JOBS) as pool:
        for number, has_survived in zip(chosen, pool.map(survives, chosen)):
            survivors += has_survived
            if has_survived:
                print(mutants[number], flush=True)
    print(f"{len(wanted)} mutants: {len(wanted) - len(chosen)} excused, {survivors} survivors")
    sys.exit(bool(faults or survivors))


if __name__ == "__main__":
    main(*sys.argv[1:])
