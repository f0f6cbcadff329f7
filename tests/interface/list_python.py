"""Prints what the Python package promises, a line for each promise, as mypy sees its sources and
stubs. Run it in the root of a source tree."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator

from mypy import build, nodes, types
from mypy.modulefinder import BuildSource
from mypy.options import Options

CONSTRUCTORS = ("__init__", "__new__")
# Every object has these in some form, or they serve Python alone.
PLUMBING = {*dir(object), "__del__", "__slots__", "__annotations__", "__dataclass_fields__"}
# Only the package makes these, from its own private objects.
NOT_CONSTRUCTED = ("Search", "Tags")


def load() -> dict[str, nodes.MypyFile]:
    options = Options()
    options.mypy_path = ["bindings/python/src"]
    options.incremental = False
    options.preserve_asts = options.ignore_missing_imports = True
    result = build.build([BuildSource(None, "libchess")], options)
    if result.errors:
        sys.exit("\n".join(result.errors))
    return result.files


def assignments(body: list[nodes.Statement]) -> Iterator[tuple[str, nodes.Expression]]:
    for statement in body:
        if isinstance(statement, nodes.ClassDef):
            yield from assignments(statement.defs.body)
        elif isinstance(statement, nodes.AssignmentStmt):
            target, source = statement.lvalues[0], statement.rvalue
            if isinstance(target, nodes.NameExpr) and target.node:
                yield target.node.fullname, source
            elif isinstance(target, nodes.TupleExpr) and isinstance(source, nodes.CallExpr):
                # A1, B1 = range(0, 2)
                bounds = [each.value for each in source.args if isinstance(each, nodes.IntExpr)]
                for item, number in zip(target.items, range(*bounds) if bounds else ()):
                    assert isinstance(item, nodes.NameExpr) and item.node
                    yield item.node.fullname, nodes.IntExpr(number)


def value(expression: nodes.Expression | None) -> str:
    """A constant, followed through the names that stand for it, or "?" if it is computed."""
    if isinstance(expression, (nodes.IntExpr, nodes.FloatExpr, nodes.StrExpr, nodes.BytesExpr)):
        return repr(expression.value)
    if isinstance(expression, nodes.UnaryExpr):
        return expression.op + value(expression.expr)
    if isinstance(expression, nodes.RefExpr) and expression.fullname in VALUES:
        return value(VALUES[expression.fullname])
    if isinstance(expression, (nodes.NameExpr, nodes.MemberExpr)):
        return expression.name
    return "?"


def choices(type_: types.Type | None, owner: str) -> list[str]:
    """The members of a union, with aliases expanded and without the names of modules."""
    items = types.flatten_nested_unions([type_] if type_ else [])
    texts = (re.sub(r"\w+\.(?=\w)|`-?\d+", "", str(item)) for item in items)
    return sorted(re.sub(r"\bSelf\b", owner, text) for text in texts)


def accepted(type_: types.Type, owner: str) -> Iterator[str]:
    """The same for a parameter, where an iterable of a union accepts one of any member."""
    for choice in choices(type_, owner):
        union = re.fullmatch(r"Iterable\[(?:Union\[(.*)\]|(.*))\]", choice)
        items = re.split(r", | \| ", union[1] or union[2]) if union else []
        yield from [f"Iterable[{item}]" for item in items] or [choice]


def function(node: nodes.FuncDef, name: str, owner: str) -> Iterator[str]:
    """Optional parameters can be added, and a parameter can come to accept more."""
    assert isinstance(node.type, types.CallableType), f"{name} has no annotations"
    if node.name not in CONSTRUCTORS:
        yield f"{name} returns {' | '.join(choices(node.type.ret_type, owner))}"
        if node.name.startswith("__"):
            return
        if node.is_class or node.is_static:
            yield f"{name} can be called on the class"
    bound = int(bool(owner) and node.has_self_or_cls_argument)
    parameters = list(zip(node.arguments, node.type.arg_types))[bound:]
    required = [each.variable.name for each, _ in parameters if each.kind.is_required()]
    optional = [each.variable.name for each, _ in parameters if each.kind == nodes.ARG_OPT]
    for count in range(len(optional) + 1):
        yield f"{name} can be called with ({', '.join(required + optional[:count])})"
    for index, (parameter, type_) in enumerate(parameters):
        label = f"{name}({parameter.variable.name})"
        yield from (f"{label} accepts {choice}" for choice in accepted(type_, owner))
        if parameter.kind.is_positional(star=True):
            yield f"{label} is at position {index}{' and on' * parameter.kind.is_star()}"
        if not parameter.pos_only:
            yield f"{label} can be named"
        if parameter.initializer:
            yield f"{label} defaults to {value(parameter.initializer)}"


def class_(info: nodes.TypeInfo, name: str) -> Iterator[str]:
    """What it inherits from a private class counts as its own."""
    own = [base for base in info.mro if base.fullname.startswith("libchess.")]
    for base in info.mro:
        if base.name in EXPORTS or not (base in own or base.name == "ABC"):
            yield f"{name} is a {base.name}"
    members = {key: symbol.node for base in reversed(own) for key, symbol in base.names.items()}
    for key, node in members.items():
        if key in CONSTRUCTORS and name not in NOT_CONSTRUCTED:
            yield from promises(node, name, name)
        elif re.fullmatch(r"[^_]\w*|__\w+__", key) and key not in PLUMBING:
            yield from promises(node, f"{name}.{key}", name)


def promises(node: nodes.SymbolNode | None, name: str, owner: str = "") -> Iterator[str]:
    if isinstance(node, nodes.TypeInfo):
        yield from class_(node, name)
    elif isinstance(node, nodes.FuncDef):
        yield from function(node, name, owner)
    elif isinstance(node, nodes.OverloadedFuncDef):
        if node.is_property:
            yield f"{name} can be set"
        for item in node.items[:1] if node.is_property else node.items:
            yield from promises(item, name, owner)
    elif isinstance(node, nodes.Decorator) and node.func.is_property:
        assert isinstance(node.func.type, types.CallableType)
        yield f"{name}: {' | '.join(choices(node.func.type.ret_type, owner))}"
    elif isinstance(node, nodes.Decorator):
        yield from function(node.func, name, owner)
    elif isinstance(node, nodes.Var) and owner and node.info.is_enum and node.fullname in VALUES:
        yield f"{name} = {value(VALUES[node.fullname])}"
    elif isinstance(node, nodes.Var):
        yield f"{name}: {' | '.join(choices(node.type, owner))}"
        if node.is_settable_property or not (node.is_property or node.is_inferred):
            yield f"{name} can be set"
    else:
        yield name


MODULES = load()
EXPORTS = {
    name: symbol.node
    for name, symbol in MODULES["libchess"].names.items()
    if (symbol.module_public and not name.startswith("_")) or name == "__version__"
}
VALUES = {
    name: source
    for module in MODULES.values()
    if module.fullname.startswith("libchess")
    for name, source in assignments(module.defs)
}
for export, definition in EXPORTS.items():
    print(*promises(definition, export), sep="\n")
