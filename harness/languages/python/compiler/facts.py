"""What the harness needs to know of one file: the Facts of python/compiler.ts."""

import ast

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
INTERNALS = set(
    """ctypes _ctypes cffi gradehound _pytest pluggy __builtins__ __subclasses__ __globals__ _getframe _current_frames
    currentframe settrace setprofile get_objects get_referrers get_referents f_back f_globals f_locals f_builtins
    tb_frame gi_frame cr_frame""".split()
)
INTERNAL_PAIRS = {"sys.modules", "sys.monitoring", "inspect.stack", "inspect.trace", "builtins.__dict__"}
UNCOUNTED_CALLS = {"eval", "exec", "compile", "__import__"}
UNCOUNTED_MODULES = {"importlib", "runpy", "marshal", "multiprocessing", "subprocess"}


def is_main_guard(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and "__name__" in [getattr(one, "id", "") for one in ast.walk(node.test)]


def imports_of(tree: ast.Module, every: list[ast.AST]) -> list[dict]:
    found = []
    for node in every:
        common = {"isCertain": node in tree.body} if isinstance(node, (ast.Import, ast.ImportFrom)) else {}
        if isinstance(node, ast.Import):
            found += [{"module": alias.name, "level": 0, "names": [], **common} for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            found.append(
                {"module": node.module or "", "level": node.level, "names": [one.name for one in node.names], **common}
            )
    return found


def forbidden_use(node: ast.AST) -> dict | None:
    modules = [alias.name for alias in node.names] if isinstance(node, (ast.Import, ast.ImportFrom)) else []
    modules = [name.split(".")[0] for name in [*modules, getattr(node, "module", None) or ""] if isinstance(name, str)]
    text = node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""
    pair = f"{getattr(node.value, 'id', '')}.{node.attr}" if isinstance(node, ast.Attribute) else ""
    for name in [
        *modules,
        getattr(node, "attr", ""),
        getattr(node, "id", "") if "__" in getattr(node, "id", "") else "",
    ]:
        if name in INTERNALS or name.startswith("__gradehound"):
            return {"what": name}
    if (
        pair in INTERNAL_PAIRS
        or text in ("<step>", "<scan>", "ctypes")
        or (text.startswith("/proc/") and text.endswith("/mem"))
    ):
        return {"what": pair or text}
    called = getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""
    uncounted = UNCOUNTED_CALLS & {called} or UNCOUNTED_MODULES & set(modules)
    return {"what": min(uncounted), "isUncounted": True} if uncounted else None


def calls_on_import(statements: list[ast.stmt], own: set[str]) -> list[dict]:
    """Those that print, read or run the student's own functions, outside any function and any `__main__` guard."""
    found, waiting = [], list(statements)
    for node in waiting:
        if isinstance(node, (*FUNCTIONS, ast.ClassDef, ast.Lambda)) or is_main_guard(node):
            continue
        called = node.value if isinstance(node, ast.Expr) else node
        name = getattr(called.func, "id", "") if isinstance(called, ast.Call) else ""
        if name in ("print", "input") or (name in own and called is not node):
            found.append({"name": name, "line": node.lineno})
        waiting += ast.iter_child_nodes(node)
    return sorted(found, key=lambda one: (one["name"] != "input", one["line"]))


def always_equal(every: list[ast.AST]) -> list[dict]:
    """The classes whose `__eq__` can be true, and compares things only with themselves or not at all."""
    found = []
    for kind in (node for node in every if isinstance(node, ast.ClassDef)):
        for method in (one for one in kind.body if isinstance(one, FUNCTIONS) and one.name == "__eq__"):
            other = method.args.args[-1].arg if method.args.args else ""
            nodes = [node for statement in method.body for node in ast.walk(statement)]
            checked = [
                node.args[0]
                for node in nodes
                if isinstance(node, ast.Call) and node.args and getattr(node.func, "id", "") in ("isinstance", "type")
            ]
            is_read = any(getattr(node, "id", "") == other and node not in checked for node in nodes)
            results = [node.value for node in nodes if isinstance(node, ast.Return)]
            has_state = any(
                isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store) for node in ast.walk(kind)
            )
            may_be_true = any(isinstance(one, ast.Compare) or getattr(one, "value", None) is True for one in results)
            if may_be_true and not is_read and (has_state or not checked):
                found.append({"name": kind.name, "line": method.lineno})
    return found


def in_order(node: ast.AST) -> list[ast.AST]:
    nodes, waiting = [], [node]
    while waiting:
        nodes.append(waiting.pop())
        waiting += reversed(
            [one for one in ast.iter_child_nodes(nodes[-1]) if not isinstance(one, (ast.Import, ast.ImportFrom))]
        )
    return nodes


def facts_of(tree: ast.Module) -> dict:
    every = [node for node in ast.walk(tree) if hasattr(node, "lineno")]
    is_text = lambda node: isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    docstrings = {one for node in every if is_text(node) for one in (node, node.value)}
    nodes = [node for node in in_order(tree) if hasattr(node, "lineno") and node not in docstrings]
    uses = [{**use, "line": node.lineno} for node in every if (use := forbidden_use(node))]
    own = {node.name for node in tree.body if isinstance(node, FUNCTIONS)}
    return {
        "imports": imports_of(tree, every),
        "tokens": {"kinds": [type(node).__name__ for node in nodes], "lines": [node.lineno for node in nodes]},
        "forbiddenUses": sorted(uses, key=lambda use: use["line"])[:100],
        "callsOnImport": calls_on_import(tree.body, own)[:1],
        "alwaysEqual": always_equal(every),
    }
