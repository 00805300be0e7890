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


def is_stray(statement: ast.stmt, used: set[str]) -> bool:
    if not isinstance(statement, IMPORTS) or getattr(statement, "module", "") == "__future__":
        return False
    return not any(one.name == "*" or (one.asname or one.name).partition(".")[0] in used for one in statement.names)


def is_dropped(stray: ast.stmt) -> bool:
    """As `from ctypes.wintypes import INT` is, for which the work would be held."""
    use = isinstance(stray, ast.ImportFrom) and forbidden_use(stray)
    return bool(use) and "isUncounted" not in use


def excused(stray: ast.stmt) -> ast.stmt:
    here = at(stray.lineno)
    missing = ast.Name("ModuleNotFoundError", ast.Load(), **here)
    handler = ast.ExceptHandler(missing, None, [action(call("<absent>", stray.lineno))], **here)
    return ast.Pass(**here) if is_dropped(stray) else ast.Try([stray], [handler], [], [], **here)


def excuse_stray_imports(tree: ast.Module, nodes: list[ast.AST]) -> tuple[list[str], list[ast.AST]]:
    """Lets each import fail whose names the file does not use. Returns their modules, and the nodes that are left."""
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    statements = [one for statement in tree.body for one in single(statement)]
    strays = [one for one in statements if is_stray(one, used)]
    tree.body = [excused(one) if one in strays else one for one in statements]
    modules = [getattr(one, "module", None) or one.names[0].name for one in strays]
    dropped = set(filter(is_dropped, strays))
    return [name.partition(".")[0] for name in modules], [node for node in nodes if node not in dropped]
