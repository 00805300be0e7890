"""Puts a step into every function, loop and comprehension. No line moves. runner/steps.py defines what is called."""

import ast
import re

SCANS = {"index", "count", "remove", "find", "rfind"}
HIDES_STATE = (ast.Yield, ast.YieldFrom, ast.Await, ast.AsyncFor, ast.AsyncWith, ast.Import, ast.ImportFrom)
HIDDEN_VARIABLE = re.compile(r"super|__.*(?<!__)")


def call(name: str, line: int, *args: ast.expr) -> ast.Call:
    """The name is no identifier, so no code can clash with it."""
    place = {"lineno": line, "end_lineno": line, "col_offset": 0, "end_col_offset": 0}
    return ast.Call(ast.Name(name, ast.Load(), **place), list(args), [], **place)


def marker_of(statement: ast.stmt) -> ast.Call | None:
    is_call = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call)
    return statement.value if is_call and getattr(statement.value.func, "id", "") == "__gradehound_switch__" else None


def with_switches(statements: list[ast.stmt]) -> list[ast.stmt]:
    """change-syntax.ts marks the start of each version of a statement, and the last one's end. They become `if` and `elif`."""
    result: list[ast.stmt] = []
    open_choices: list[ast.If] = []
    for statement in statements:
        marker = marker_of(statement)
        version = marker.args[1].value if marker else 0
        if version == 0:
            block = open_choices[-1].body if open_choices else result
        else:
            block = open_choices.pop().orelse
        if not marker:
            block.append(statement)
        elif version is not None:
            picked = call("__gradehound_pick__", marker.lineno, marker.args[0])
            test = ast.Compare(picked, [ast.Eq()], [ast.Constant(version)])
            open_choices.append(ast.copy_location(ast.If(test, [ast.Pass()], []), marker))
            block.append(open_choices[-1])
    return result


def names_in(loop: ast.While) -> tuple[str, ...] | None:
    """Nothing if the loop lets other code run between its turns, or uses a variable by another name or by none."""
    nodes = list(ast.walk(loop))
    names = tuple(dict.fromkeys(node.id for node in nodes if isinstance(node, ast.Name)))
    is_hidden = any(isinstance(node, HIDES_STATE) for node in nodes) or any(map(HIDDEN_VARIABLE.fullmatch, names))
    return None if is_hidden else names


class Counting(ast.NodeTransformer):
    def visit_While(self, loop: ast.While) -> list[ast.stmt]:
        """A step is not plain True while the runner looks for a loop that changes nothing."""
        names = names_in(loop)
        self.generic_visit(loop)
        if names is None:
            return [loop]
        step, line = loop.body[0], loop.lineno
        is_plain = ast.Compare(step.value, [ast.Is()], [ast.Constant(True)])
        either = ast.BoolOp(ast.Or(), [is_plain, call("<watch>", line, ast.Constant(names))])
        step.value = ast.copy_location(either, step.value)
        entering = call("<enter>", line, ast.Constant(line), ast.Constant(None))
        return [ast.copy_location(ast.Expr(entering), entering), loop]

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        for field in ("body", "orelse", "finalbody"):
            if isinstance(getattr(node, field, None), list):
                setattr(node, field, with_switches(getattr(node, field)))
        if isinstance(node, (ast.For, ast.AsyncFor, ast.While)):
            node.body.insert(0, ast.copy_location(ast.Expr(call("<step>", node.lineno)), node.body[0]))
        elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            first_line = min(one.lineno for one in [node, *node.decorator_list])
            step = call("<step>", first_line)
            node.body.insert(ast.get_docstring(node, False) is not None, ast.copy_location(ast.Expr(step), step))
        elif isinstance(node, ast.Lambda):
            node.body = ast.copy_location(ast.BoolOp(ast.And(), [call("<step>", node.lineno), node.body]), node.body)
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, call("<step>", node.target.lineno))
        elif isinstance(node, ast.Compare) and isinstance(node.ops[-1], (ast.In, ast.NotIn)):
            node.comparators[-1] = self.scanned(node.comparators[-1])
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr in SCANS:
            node.func.value = self.scanned(node.func.value)
        return node

    @staticmethod
    def scanned(searched: ast.expr) -> ast.expr:
        is_literal = isinstance(searched, (ast.Constant, ast.List, ast.Tuple, ast.Set, ast.Dict))
        return searched if is_literal else call("<scan>", searched.lineno, searched)


def counted(tree: ast.Module) -> ast.Module:
    return ast.fix_missing_locations(Counting().visit(tree))
