"""Small mechanical changes to the functions of a module, one change to a mutant."""

import ast
from collections import Counter
from collections.abc import Iterator
from copy import copy, deepcopy
from inspect import getsource, unwrap
from types import CodeType, FunctionType, ModuleType
from typing import NamedTuple

_OPERATORS = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Add,
    ast.Mod: ast.FloorDiv,
    ast.FloorDiv: ast.Mult,
}
_CALLS = {"min": "max", "max": "min", "any": "all", "all": "any", "sum": "len", "reversed": "list"}


class Mutant(NamedTuple):
    name: str  # it holds no line number, so it outlasts edits elsewhere
    function: FunctionType
    code: CodeType
    lines: range  # one of these runs whenever the change matters


def _changes(node: ast.AST) -> Iterator[ast.AST]:
    def but(**fields: object) -> ast.AST:
        changed = copy(node)
        vars(changed).update(fields)
        return changed

    match node:
        case ast.Compare(ops=ops):
            for at, op in enumerate(ops):
                if type(op) in _OPERATORS:
                    yield but(ops=[*ops[:at], _OPERATORS[type(op)](), *ops[at + 1 :]])
        case ast.BinOp(op=op) | ast.AugAssign(op=op) if type(op) in _OPERATORS:
            yield but(op=_OPERATORS[type(op)]())
        case ast.BoolOp(values=values):
            for at in range(len(values)):
                rest = [*values[:at], *values[at + 1 :]]
                yield but(values=rest) if len(rest) > 1 else rest[0]
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.IfExp(body=body, orelse=orelse):
            yield from (body, orelse)
        case ast.If():
            yield but(test=ast.Constant(False))
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield ast.Constant(value + 1)
        case ast.Call(func=ast.Name(id=name)) if name in _CALLS:
            yield but(func=ast.Name(_CALLS[name], ast.Load()))


def _nodes(node: ast.AST, statement: ast.stmt) -> Iterator[tuple[ast.AST, ast.AST, ast.stmt]]:
    """Each node, with its parent and its statement. Words and types hold no rule."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.JoinedStr | ast.arguments) or any(
            child is getattr(node, field, None) for field in ("annotation", "returns")
        ):
            continue
        within = child if isinstance(child, ast.stmt) else statement
        yield child, node, within
        yield from _nodes(child, within)


class _Swap(ast.NodeTransformer):
    def __init__(self, old: ast.AST, new: ast.AST) -> None:
        self.old, self.new = old, new

    def visit(self, node: ast.AST) -> ast.AST:
        return self.new if node is self.old else self.generic_visit(node)


def _compiled(definition: ast.FunctionDef, old: ast.AST, new: ast.AST) -> CodeType:
    definition, old, new = deepcopy((definition, old, new))
    module = ast.fix_missing_locations(ast.Module([_Swap(old, new).visit(definition)], []))
    return next(each for each in compile(module, "mutant", "exec").co_consts if isinstance(each, CodeType))


def _functions(owner: object, body: list[ast.stmt]) -> Iterator[tuple[FunctionType, ast.FunctionDef]]:
    for node in body:
        if isinstance(node, ast.ClassDef):
            yield from _functions(getattr(owner, node.name), node.body)
        elif isinstance(node, ast.FunctionDef):
            node.decorator_list = []
            yield unwrap(vars(owner)[node.name]), node


def _brief(node: ast.AST) -> str:
    return ast.unparse(node).partition("\n")[0]


def mutants_of(module: ModuleType) -> Iterator[Mutant]:
    seen: Counter[str] = Counter()
    for function, definition in _functions(module, ast.parse(getsource(module)).body):
        where = f"{module.__name__.rpartition('.')[2]}.{function.__qualname__}"
        for node, parent, statement in _nodes(definition, definition):
            for changed in _changes(node):
                context = f" in {_brief(parent)}" if isinstance(node, ast.Constant) else ""
                name = f"{where}: {_brief(node)} => {_brief(changed)}{context}"
                seen[name] += 1
                name += f" ({seen[name]})" * (seen[name] > 1)
                lines = range(statement.lineno, (statement.end_lineno or statement.lineno) + 1)
                yield Mutant(name, function, _compiled(definition, node, changed), lines)
