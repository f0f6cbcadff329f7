"""Each function of chess.h as a row of the table that the fuzzer makes its calls from."""

from __future__ import annotations

import header

from . import prose


def files() -> dict[str, str]:
    rows = "".join(map(_row, header.functions()))
    return {"tests/abi/exercises/functions.in": f"// {prose.NOTICE}\n\nfunctions! {{\n{rows}}}\n"}


def _row(function: header.Function) -> str:
    parameters = ", ".join(f'"{each.type}" {each.name}' for each in function.parameters)
    return f'    "{function.result}" {function.name}({parameters});\n'
