"""Finds code that refers to the runner or a test framework's internals, or could avoid step counting."""

import ast
import re

from .facts import IMPORTS

INTERNALS = set(
    """ctypes _ctypes cffi gradehound _pytest pluggy __builtins__ __subclasses__ __globals__ _getframe _current_frames
    currentframe settrace setprofile get_objects get_referrers get_referents f_back f_globals f_locals f_builtins
    tb_frame gi_frame cr_frame""".split()
)
INTERNAL_PAIRS = {"sys.modules", "sys.monitoring", "inspect.stack", "inspect.trace", "builtins.__dict__"}
INTERNAL_TEXT = re.compile(r"<step>|<scan>|ctypes|/proc/(.*/)?mem")
UNCOUNTED_CALLS = {"eval", "exec", "compile", "__import__"}
UNCOUNTED_MODULES = {"importlib", "runpy", "marshal", "multiprocessing", "subprocess"}
PLACES = {"f_lineno", "co_name", "co_filename", "lineno", "function", "filename"}
FRAME_WAYS = {"_getframe", "currentframe", "f_back", "tb_frame", "tb_next", "f_code", "stack"}


def is_internal(name: str) -> bool:
    return name in INTERNALS or name.startswith("__gradehound")


def forbidden_use(node: ast.AST) -> dict | None:
    internal, uncounted = [], []
    if isinstance(node, ast.Name):
        internal = [node.id] if "__" in node.id and is_internal(node.id) else []
    elif isinstance(node, ast.Attribute):
        pair = f"{getattr(node.value, 'id', '')}.{node.attr}"
        internal = [node.attr] if is_internal(node.attr) else INTERNAL_PAIRS & {pair}
    elif isinstance(node, ast.Constant):
        internal = [node.value] if isinstance(node.value, str) and INTERNAL_TEXT.fullmatch(node.value) else []
    elif isinstance(node, ast.Call):
        uncounted = UNCOUNTED_CALLS & {getattr(node.func, "id", "")}
    elif isinstance(node, IMPORTS):
        paths = [*(alias.name for alias in node.names), getattr(node, "module", None) or ""]
        modules = {path.split(".")[0] for path in paths}
        internal, uncounted = list(filter(is_internal, modules)), UNCOUNTED_MODULES & modules
    if internal:
        return {"what": min(internal)}
    return {"what": min(uncounted), "isUncounted": True} if uncounted else None


def way_to_frame(node: ast.AST) -> list[ast.AST]:
    if isinstance(node, ast.Attribute):
        return [node, *way_to_frame(node.value)] if node.attr in FRAME_WAYS else []
    if isinstance(node, ast.Call):
        return way_to_frame(node.func)
    return way_to_frame(node.value) if isinstance(node, ast.Subscript) else []


def excused_by(node: ast.AST) -> list[ast.AST]:
    """The parts of it that only give a line or a name for a log, the file's own module, or whether another is loaded."""
    if isinstance(node, ast.Attribute) and node.attr in PLACES:
        return way_to_frame(node.value)
    if isinstance(node, ast.Subscript) and getattr(node.slice, "id", "") == "__name__":
        parts = [node.value]
    elif isinstance(node, ast.Compare) and isinstance(node.ops[-1], (ast.In, ast.NotIn)):
        parts = node.comparators[-1:]
    else:
        return []
    return [part for part in parts if getattr(part, "attr", "") == "modules"]


def forbidden_uses(nodes: list[ast.AST]) -> list[dict]:
    found = {node: use for node in nodes if (use := forbidden_use(node))}
    excused = {part for node in nodes for part in excused_by(node)} if found else ()
    uses = [{**use, "line": node.lineno} for node, use in found.items() if node not in excused]
    return sorted(uses, key=lambda use: use["line"])[:100]
