"""An editor adds an import when a word is completed by mistake. It works wherever that module happens to be."""

import ast

from .counting import action, at, call
from .facts import IMPORTS
from .forbidden import forbidden_use


def single(statement: ast.stmt) -> list[ast.stmt]:
    """`import a, b` is two imports."""
    if not isinstance(statement, ast.Import):
        return [statement]
    return [ast.copy_location(ast.Import([alias]), statement) for alias in statement.names]


def excused(statement: ast.stmt, used: set[str]) -> ast.stmt:
    if not isinstance(statement, IMPORTS) or getattr(statement, "module", "") == "__future__":
        return statement
    names, line = tuple((one.asname or one.name).partition(".")[0] for one in statement.names), statement.lineno
    if used.intersection(names) or "*" in names:
        return statement
    if forbidden_use(statement):
        return ast.Pass(**at(line))
    missing = ast.Name("ModuleNotFoundError", ast.Load(), **at(line))
    handler = ast.ExceptHandler(missing, None, [action(call("<absent>", line, names))], **at(line))
    return ast.Try([statement], [handler], [], [], **at(line))


def excuse_stray_imports(tree: ast.Module, nodes: list[ast.AST]) -> list[ast.AST]:
    """
    Lets each import fail whose names the file does not use, or drops it if the work would be held for it. Takes all
    the tree's nodes, and returns them without the dropped ones.
    """
    used, written = {node.id for node in nodes if isinstance(node, ast.Name)}, set(tree.body)
    tree.body = [excused(one, used) for statement in tree.body for one in single(statement)]
    kept = [node for node in nodes if not (isinstance(node, IMPORTS) and node in written)]
    return [*kept, *(one for one in tree.body if isinstance(one, IMPORTS))]
