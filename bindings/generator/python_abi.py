"""Each function of chess.h as safe Rust, for Python's extension."""

from __future__ import annotations

import re

import header

from . import prose

_OPENING = """//! The C ABI made safe, with slices and C strings in place of pointers.

#![allow(dead_code)]

use std::ffi::{CStr, c_char};

use chess::ffi;

/// The library refuses a size that does not fit, as it does any negative one.
fn length<T>(items: &[T]) -> i32 {
    items.len().try_into().unwrap_or(-1)
}

fn pointers(texts: &[impl AsRef<CStr>]) -> Vec<*const c_char> {
    texts.iter().map(|text| text.as_ref().as_ptr()).collect()
}
"""
_INTEGERS = {"char": "u8", "uint8_t": "u8", "int32_t": "i32", "int64_t": "i64", "uint64_t": "u64"}
_KEYWORDS = ("move", "type", "match", "loop", "ref", "mod")


def source() -> str:
    return "\n".join([f"// {prose.NOTICE}\n", _OPENING, *map(_function, header.functions())])


def identifier(name: str) -> str:
    return f"r#{name}" if name in _KEYWORDS else name


def wrapped(opening: str, items: list[str], closing: str, indent: str) -> str:
    """A line of Rust with a list in it, or an item to a line if that is too long."""
    line = f"{indent}{opening}{', '.join(items)}{closing}"
    rows = [f"{indent}{opening}", *(f"{indent}    {item}," for item in items), f"{indent}{closing}"]
    return line if len(line) <= prose.WIDTH else "\n".join(rows)


def _integer(c_type: str) -> str:
    base = re.sub(r"\bconst\b|[* ]", "", c_type)
    return _INTEGERS[header.typedefs().get(base, base)]


def _function(function: header.Function) -> str:
    parameters, arguments, previous = [], [], ""
    names = [each.name for each in function.parameters]
    for parameter, after in zip(function.parameters, [*names[1:], None]):
        if parameter.name in ("length", "capacity"):
            arguments.append(f"length({previous})")
            continue
        previous = identifier(parameter.name)
        type_, argument = _parameter(parameter, previous, after in ("length", "capacity"))
        parameters.append(f"{previous}: {type_}")
        arguments.append(argument)
    call, end, lines = f"ffi::{function.name}(", ")", []
    result = "&'static CStr" if "*" in function.result else _integer(function.result)
    if "*" in function.result:
        call, end = f"CStr::from_ptr({call}", "))"
        lines.append("    // SAFETY: such a result is a static C string.")
    elif any("*" in each.type for each in function.parameters):
        lines.append(
            "    // SAFETY: each pointer is of a reference, and has the size that goes with it."
        )
    if lines:
        call, end = f"unsafe {{ {call}", f"{end} }}"
    signature = wrapped(f"pub fn {function.name[6:]}(", parameters, f") -> {result} {{", "")
    return "\n".join(["#[inline]", signature, *lines, wrapped(call, arguments, end, "    "), "}\n"])


def _parameter(parameter: header.Parameter, name: str, has_size: bool) -> tuple[str, str]:
    """Its type in Rust, and what is passed for it."""
    item = _integer(parameter.type)
    if "*" not in parameter.type:
        return item, name
    if parameter.type.count("*") == 2:
        # Only a board's cells come without a length.
        return f"&[impl AsRef<CStr>{'' if has_size else '; 64'}]", f"pointers({name}).as_ptr()"
    if "const" in parameter.type:
        return f"&[{item}]" if has_size else "&CStr", f"{name}.as_ptr()"
    if has_size:
        return f"&mut [{item}]", f"{name}.as_mut_ptr()" + ".cast()" * ("char" in parameter.type)
    return f"&mut {item}", name
