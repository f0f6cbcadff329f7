"""The classes and functions of Python's extension that only pass values through, in Rust."""

from __future__ import annotations

from . import api, prose
from . import python_methods as table
from .python_abi import identifier, wrapped
from .python_methods import Method, Parameter

# For each class whose instances are numbers, one more than the largest of them, without its sign.
SHARED = {
    **{
        key: 1 + max(abs(member.value) for member in enum.members.values())
        for key, enum in api.ENUMS.items()
    },
    "square": 64,
    "piece": 16,
    "move": 1 << 15,
}

# For a type of parameter: its type in Rust, and what is passed to the ABI for it. Converting an
# object in the method's own body is faster than having PyO3 do it.
_ARGUMENTS = {
    **{key: ("&Bound<PyAny>", f"types::{key.upper()}.number({{}})?") for key in SHARED},
    **{key: (f"&Bound<{key.title()}>", "{}.get().handle()") for key in api.HANDLES},
    **dict.fromkeys(["int", "line"], ("Int", "{}.0")),
    **dict.fromkeys(["bytes", "position"], ("Bytes", "{}.0.as_bytes()")),
    "bool": ("bool", "i32::from({})"),
    "int64": ("Int64", "{}.0"),
    "text": ("Text", "{}.as_ref()"),
    "path": ("Path", "{}.0.as_ref()"),
    "square": ("&Bound<PyAny>", "values::square({})?"),
    "move_or_text": ("&Bound<PyAny>", "resolve(handle, {})?"),
}

_IMPORTS = """//! The methods and functions that only pass values through.

use chess::ffi;
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::arguments::*;
use crate::buffer::*;
use crate::errors::{Code, check};
use crate::handles::*;
use crate::moves::{move_refusal, resolve};
use crate::values::{self, Answer};
use crate::{abi, types};
"""


def class_name(key: str) -> str:
    return api.ENUMS[key].name if key in api.ENUMS else key.title()


def types() -> str:
    lines = [
        f"// {prose.NOTICE}\n",
        "//! Each class whose instances are numbers, and the type of an argument that takes one.\n",
        "#![allow(dead_code)]\n",
        "use crate::arguments::argument;\nuse crate::shared::Shared;\n",
    ]
    for key, count in SHARED.items():
        static, type_ = key.upper(), class_name(key)
        lines += [
            f'pub static {static}: Shared = Shared::new("{type_}", {count});',
            f"pub struct {type_}(pub i32);",
            f"argument!({type_}, |object| {static}.number(object).map({type_}));\n",
        ]
    statics = [f"&{key.upper()}" for key in SHARED]
    return "\n".join([*lines, wrapped("pub static ALL: &[&Shared] = &[", statics, "];\n", "")])


def calls() -> str:
    methods = table.methods()
    parts = [f"// {prose.NOTICE}\n", _IMPORTS]
    for owner in api.HANDLES:
        body = "\n".join(_method(each, "    ") for each in methods if each.owner == owner)
        parts.append(f"#[pymethods]\nimpl {owner.title()} {{\n{body}}}\n")
    functions = [each for each in methods if not each.owner]
    parts += [_method(each, "") for each in functions]
    additions = [f"module.add_class::<{owner.title()}>()?;" for owner in api.HANDLES]
    additions += [f"module.add_function(wrap_pyfunction!({f.name}, module)?)?;" for f in functions]
    body = "".join(f"    {line}\n" for line in [*additions, "Ok(())"])
    return "\n".join(
        [*parts, f"pub fn add_to(module: &Bound<PyModule>) -> PyResult<()> {{\n{body}}}\n"]
    )


def _method(method: Method, indent: str) -> str:
    call, form = method.call, method.form
    # A new object has the class of the one that it comes from, or is asked of.
    is_offspring = call.receiver and call.result and call.result.type == call.receiver
    receiver, steps = ["&self", "py: Python<'py>"], ["let handle = self.handle();"]
    if is_offspring:
        receiver = ["this: &Bound<'py, Self>"]
        steps = ["let (class, handle) = (&this.get_type(), this.get().handle());"]
    elif form == "classmethod":
        receiver, steps = ["class: &Bound<'py, PyType>"], []
    elif not call.receiver:
        receiver, steps = receiver[form == "function" :], []
    if call.c_name in table.LONG and "py: Python<'py>" not in receiver:
        steps.append("let py = class.py();")
    elif call.c_name not in table.LONG and form in ("init", "setter"):
        receiver = ["&self"]
    steps += map(_conversion, method.parameters)
    ordered = sorted(method.parameters, key=lambda each: each.is_keyword_only)
    parameters = receiver + [f"{identifier(each.name)}: {_type(each)}" for each in ordered]
    result = "PyResult<()>" if form in ("init", "setter") else "Answer<'py>"
    name = identifier(method.name) + "<'py>" * any("'py" in each for each in receiver)
    return "\n".join(
        [
            *prose.comment(table.doc_of(call), f"{indent}/// "),
            *(f"{indent}{attribute}" for attribute in _attributes(method)),
            wrapped(f"fn {name}(", parameters, f") -> {result} {{", indent),
            *(f"{indent}    {step}" for step in steps + _body(method)),
            f"{indent}}}\n",
        ]
    )


def _attributes(method: Method) -> list[str]:
    forms = {"function": "pyfunction", "method": None, "init": None}
    attributes = [f"#[{form}]" for form in [forms.get(method.form, method.form)] if form]
    if any(each.default for each in method.parameters):
        rust = table.listed(method, lambda each: _default(each, f" = {_type(each)}({{}})"))
        attributes.append(f"#[pyo3(signature = ({', '.join(rust)}))]")
        if method.form != "init":
            shown = ["$self", *table.listed(method, lambda each: _default(each, "={}"))]
            attributes.append(f'#[pyo3(text_signature = "({", ".join(shown)})")]')
    return attributes


def _default(parameter: Parameter, pattern: str) -> str:
    return parameter.name + (pattern.format(parameter.default[1]) if parameter.default else "")


def _type(parameter: Parameter) -> str:
    if parameter.default and parameter.type in api.ENUMS:
        return f"types::{class_name(parameter.type)}"
    return "&Bound<PyAny>" if parameter.is_list else _ARGUMENTS[parameter.type][0]


def _conversion(parameter: Parameter) -> str:
    name, (type_, passed) = identifier(parameter.name), _ARGUMENTS[parameter.type]
    if not parameter.is_list:
        return f"let {name} = {f'{name}.0' if parameter.default else passed.format(name)};"
    if type_ == "Text":
        item = "item.extract::<Text>()"
    else:
        item = passed.format("item")[:-1] if parameter.type in SHARED else "integer(item)"
    return f"let {name} = &list({name}, |item| {item})?;"


def _body(method: Method) -> list[str]:
    call, result = method.call, method.call.result
    carrier = result.carrier if result else "result"
    arguments = ["handle"] * bool(call.receiver) + [identifier(p.name) for p in method.parameters]
    arguments += {"result": [], "buffer": ["out"], "stored": ["&mut answer"]}[carrier]
    asked = f"abi::{call.c_name[6:]}({', '.join(arguments)})"
    if call.c_name in table.LONG:
        asked = f"py.detach(|| {asked})"
    lines = []
    if result and carrier == "buffer":
        lines, asked = (
            [f"let mut buffer = {_buffer(call, result)}::new();"],
            f"buffer.fill(|out| {asked})",
        )
    elif carrier == "stored":
        lines, asked = ["let mut answer = 0;"], f"check({asked}).map(|_| answer)"
    elif result and result.type == "text":
        return [f"values::text(py, {asked}.to_bytes())"]
    else:
        asked = f"check({asked})"
    if method.form == "init":
        return [f"self.own({asked}?);", "Ok(())"]
    if method.form == "setter":
        return [f"Ok({asked}.map(drop)?)"]
    arms = [f"Ok(answer) => {_answer(call, result)}," if result else "Ok(_) => values::none(py),"]
    if result and result.none and api.CONSTANTS[result.none].value < 0:
        arms.append(f"Err(Code(ffi::{result.none})) => values::none(py),")
    arms.append(f"Err(error) => Err({_exception(method)}),")
    return [*lines, f"match {asked} {{", *(f"    {arm}" for arm in arms), "}"]


def _buffer(call: api.Call, result: api.Result) -> str:
    if result.is_list:
        return {"move": "MoveBuffer", "int64": "Buffer::<i64, 64>"}.get(result.type, "ListBuffer")
    return "RecordBuffer" if call.c_name in table.LONG else "ByteBuffer"


def _answer(call: api.Call, result: api.Result) -> str:
    if call.c_name in table.CONVERSIONS:
        return f"values::{table.CONVERSIONS[call.c_name][0]}(py, answer)"
    if result.type in api.HANDLES:
        name = result.type.title()
        is_own = call.receiver in (None, result.type)
        return f"{name}::adopt({'class' if is_own else f'&py.get_type::<{name}>()'}, answer)"
    if result.type in SHARED:
        may_be_none = result.none and api.CONSTANTS[result.none].value == 0
        one = f"types::{result.type.upper()}.get{'_any' if may_be_none else ''}(py, answer)"
        return f"values::each(py, answer, |answer| {one})" if result.is_list else one
    convert = {"text": "text", "bytes": "bytes", "position": "bytes"}.get(result.type, "plain")
    return f"values::{convert}(py, answer{' != 0' * (result.type == 'bool')})"


def _exception(method: Method) -> str:
    for parameter in method.parameters:
        if parameter.type == "path" and method.call.receiver not in ("reader", "openings"):
            return f"values::unopened(error, {parameter.name})"
        if parameter.type == "move_or_text":
            return f"move_refusal(handle, {identifier(parameter.name)}, error)"
        if method.call.c_name in table.PARSERS:
            noun = table.PARSERS[method.call.c_name]
            return f'values::unreadable(py, error, {identifier(parameter.name)}, "{noun}")'
    return "error.into()"
