"""Prints what the crate's public items promise, a line for each promise, from rustdoc's JSON on
standard input. cargo-semver-checks knows more kinds of break, but not a changed type or value."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Iterator
from typing import Any

CRATE = json.load(sys.stdin)
WRAPPERS = ("resolved_path", "primitive", "generic", "type", "angle_bracketed", "args", "trait")


def item(number: int) -> Any:
    return CRATE["index"].get(str(number))


def spell(node: Any, owner: str) -> str:
    """A type, with aliases expanded and without the names of modules."""
    if isinstance(node, list):
        return ", ".join(spell(each, owner) for each in node)
    if not isinstance(node, dict):
        return owner if node == "Self" else str(node)
    if "path" in node:
        alias = (item(node["id"]) or {"inner": {}})["inner"].get("type_alias")
        if alias and not node["args"]:
            return spell(alias["type"], owner)
        arguments = f"<{spell(node['args'], owner)}>" if node["args"] else ""
        return f"{node['path'].rpartition('::')[2]}{arguments}"
    parts = []
    for key, value in node.items():
        if key in WRAPPERS:
            parts.append(spell(value, owner) if value else "")
        elif value and value != "none":
            parts.append(key if value is True else f"{key}({spell(value, owner)})")
    return " ".join(parts)


def is_unstable(impl: Any) -> bool:
    return impl["trait"]["path"] in ("Freeze", "UnsafeUnpin")


def promises(number: int, scope: str, owner: str = "", alias: str = "") -> Iterator[str]:
    this = item(number)
    if not this or this["visibility"] not in ("public", "default"):
        return
    ((kind, inner),) = this["inner"].items()
    name = f"{scope}::{alias or this['name']}"
    if kind == "use" and inner["is_glob"]:
        for child in item(inner["id"])["inner"]["module"]["items"]:
            yield from promises(child, scope)
    elif kind == "use":
        yield from promises(inner["id"], scope, alias=inner["name"])
    elif kind in ("module", "trait"):
        yield name
        for child in inner["items"]:
            yield from promises(child, name)
    elif kind in ("struct", "enum", "variant"):
        yield f"{name} {spell(inner.get('discriminant') or [], owner)}"
        if kind == "enum" and "non_exhaustive" not in this["attrs"]:
            yield f"{name} has {len(inner['variants'])} variants"
        shape = inner.get("kind")
        fields = next(iter(shape.values())) if isinstance(shape, dict) else []
        fields = fields["fields"] if isinstance(fields, dict) else fields
        for child in fields + inner.get("variants", []) + inner.get("impls", []):
            yield from promises(child, name, owner or this["name"])
    elif kind == "impl" and not inner["trait"]:
        for child in inner["items"]:
            yield from promises(child, scope, owner)
    elif kind == "impl" and not (
        inner["blanket_impl"] or inner["is_negative"] or is_unstable(inner)
    ):
        members = [item(child)["inner"].get("assoc_type") for child in inner["items"]]
        types = spell([each["type"] for each in members if each], owner)
        yield f"impl {spell(inner['trait'], owner)} for {spell(inner['for'], owner)} {types}"
    elif kind == "function":
        inputs = spell([type_ for _, type_ in inner["sig"]["inputs"]], owner)
        output = spell(inner["sig"]["output"], owner)
        yield f"{name}({inputs}) -> {output} {spell(inner['generics'], owner)}"
    elif kind == "constant":
        yield f"{name}: {spell(inner['type'], owner)} = {inner['const']['value']}"
    elif kind in ("struct_field", "assoc_const", "type_alias", "static"):
        yield f"{name}: {spell(inner.get('type', inner), owner)}"


lines = list(promises(CRATE["root"], ""))
own = (each for each in CRATE["index"].values() if {"struct", "enum", "trait"} & {*each["inner"]})
private = {each["name"] for each in own} - {line.strip().rpartition("::")[2] for line in lines}
for line in lines:
    # A public type's impl is no promise if it takes a private type to use it.
    if not (line.startswith("impl ") and private & {*re.findall(r"\w+", line)}):
        print(line.removeprefix("::"))
