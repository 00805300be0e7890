"""Puts a step into every function, loop and comprehension. No line moves. runner/steps.py defines what is called."""

import ast
import re

SCANS = {"index", "count", "remove", "find", "rfind"}
HIDES_STATE = (ast.Yield, ast.YieldFrom, ast.Await, ast.AsyncFor, ast.AsyncWith, ast.Import, ast.ImportFrom)
HIDDEN_VARIABLE = re.compile(r"super|__.*(?<!__)")


def at(line: int) -> dict:
    return {"lineno": line, "end_lineno": line, "col_offset": 0, "end_col_offset": 0}


def call(name: str, line: int, *args: object) -> ast.Call:
    """The name is no identifier, so no code can clash with it."""
    values = [one if isinstance(one, ast.expr) else ast.Constant(one, **at(line)) for one in args]
    return ast.Call(ast.Name(name, ast.Load(), **at(line)), values, [], **at(line))


def action(value: ast.expr) -> ast.Expr:
    return ast.Expr(value, **at(value.lineno))


def compared(value: ast.expr, operator: ast.cmpop, constant: object) -> ast.Compare:
    return ast.Compare(value, [operator], [ast.Constant(constant, **at(value.lineno))], **at(value.lineno))


def marker_of(statement: ast.stmt) -> ast.Call | None:
    is_call = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call)
    return statement.value if is_call and getattr(statement.value.func, "id", "") == "__gradehound_switch__" else None


def rewritten(statements: list[ast.stmt]) -> list[ast.stmt]:
    """change-syntax.ts marks the start of each version of a statement, and the last one's end. They become `if` and `elif`."""
    result: list[ast.stmt] = []
    open_choices: list[ast.If] = []
    for statement in statements:
        marker, line = marker_of(statement), statement.lineno
        version = marker.args[1].value if marker else 0
        if version == 0:
            block = open_choices[-1].body if open_choices else result
        else:
            block = open_choices.pop().orelse
        if isinstance(statement, ast.While):
            block.append(action(call("<enter>", line, line, None)))
        if not marker:
            block.append(statement)
        elif version is not None:
            test = compared(call("__gradehound_pick__", line, marker.args[0]), ast.Eq(), version)
            open_choices.append(ast.If(test, [ast.Pass(**at(line))], [], **at(line)))
            block.append(open_choices[-1])
    return result


def turn_of(loop: ast.While) -> ast.expr:
    """A step is not plain True while the runner looks for a loop that changes nothing, and then it wants the names."""
    nodes, step = list(ast.walk(loop)), call("<step>", loop.lineno)
    names = tuple(dict.fromkeys(node.id for node in nodes if isinstance(node, ast.Name)))
    # Such a loop lets other code run between its turns, or uses a variable by another name or by none.
    if any(isinstance(node, HIDES_STATE) for node in nodes) or any(map(HIDDEN_VARIABLE.fullmatch, names)):
        return step
    either = [compared(step, ast.Is(), True), call("<watch>", loop.lineno, names)]
    return ast.BoolOp(ast.Or(), either, **at(loop.lineno))


def scanned(searched: ast.expr) -> ast.expr:
    is_literal = isinstance(searched, (ast.Constant, ast.List, ast.Tuple, ast.Set, ast.Dict))
    return searched if is_literal else call("<scan>", searched.lineno, searched)


def count(node: ast.AST) -> None:
    if isinstance(node, ast.While):
        node.body.insert(0, action(turn_of(node)))
    elif isinstance(node, (ast.For, ast.AsyncFor)):
        node.body.insert(0, action(call("<step>", node.lineno)))
    elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
        first_line = min(one.lineno for one in [node, *node.decorator_list])
        node.body.insert(ast.get_docstring(node, False) is not None, action(call("<step>", first_line)))
    elif isinstance(node, ast.Lambda):
        node.body = ast.copy_location(ast.BoolOp(ast.And(), [call("<step>", node.lineno), node.body]), node.body)
    elif isinstance(node, ast.comprehension):
        node.ifs.insert(0, call("<step>", node.target.lineno))
    elif isinstance(node, ast.Compare) and isinstance(node.ops[-1], (ast.In, ast.NotIn)):
        node.comparators[-1] = scanned(node.comparators[-1])
    elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr in SCANS:
        node.func.value = scanned(node.func.value)


def add_steps(nodes: list[ast.AST]) -> None:
    """Changes a tree in place, given all its nodes with parents first. Each further walk would take as long as compiling does."""
    for node in nodes:
        count(node)
        for field in () if isinstance(node, ast.expr) else ("body", "orelse", "finalbody"):
            if getattr(node, field, None):
                setattr(node, field, rewritten(getattr(node, field)))
