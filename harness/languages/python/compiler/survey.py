"""What a file of unit tests holds: the Surveyed of python/survey.ts."""

import ast

from .facts import FUNCTIONS
from .offsets import Offsets


def last_name(node: ast.expr) -> str:
    node = node.func if isinstance(node, ast.Call) else node
    return getattr(node, "attr", None) or getattr(node, "id", "")


def decorators_of(node: ast.stmt) -> list[dict]:
    """`value` is the first argument, if that is a literal."""
    found = []
    for decorator in getattr(node, "decorator_list", []):
        args = [*decorator.args, *(one.value for one in decorator.keywords)] if isinstance(decorator, ast.Call) else []
        value = args[0].value if args and isinstance(args[0], ast.Constant) else None
        found.append({"name": last_name(decorator), "value": value if isinstance(value, (str, int, float)) else None})
    return found


def mentions(nodes: list[ast.AST]) -> list[str]:
    """A fixture is named by a parameter or a string."""
    names = (
        getattr(one, key, None) for node in nodes for one in ast.walk(node) for key in ("id", "attr", "arg", "value")
    )
    return sorted({name for name in names if isinstance(name, str) and name.isidentifier()})


def is_mutable(node: ast.stmt) -> bool:
    making = (ast.List, ast.Dict, ast.Set, ast.Call, ast.ListComp, ast.DictComp, ast.SetComp)
    return isinstance(node, (ast.Assign, ast.AnnAssign)) and any(isinstance(one, making) for one in ast.walk(node))


def survey_of(tree: ast.Module, text: str) -> dict:
    offsets, pieces = Offsets(text), []

    def add(node: ast.stmt, owner: int) -> None:
        targets = getattr(node, "targets", None) or [getattr(node, "target", None)]
        name = getattr(node, "name", None) or getattr(targets[0], "id", "")
        is_class = isinstance(node, ast.ClassDef)
        pieces.append(
            {
                **offsets.span(node),
                "name": name,
                "owner": owner,
                "kind": "class" if is_class else "function" if isinstance(node, FUNCTIONS) else "other",
                "bases": [last_name(base) for base in node.bases] if is_class else [],
                "decorators": decorators_of(node),
                "mentions": mentions([*node.bases, *node.decorator_list] if is_class else [node]),
                "docstring": ast.get_docstring(node) if isinstance(node, FUNCTIONS) else None,
                "mutables": mentions(targets) if is_mutable(node) else [],
            }
        )
        here = len(pieces) - 1
        for member in node.body if is_class else []:
            add(member, here)

    for statement in tree.body:
        add(statement, -1)
    guarded = (one for node in ast.walk(tree) if isinstance(node, ast.Try) and node.handlers for one in node.body)
    tried = [node.lineno for one in guarded for node in ast.walk(one) if isinstance(node, ast.ImportFrom)]
    return {"pieces": pieces, "triedImports": tried}
