"""What the harness needs to know of one file: the Facts of python/compiler.ts."""

import ast

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
IMPORTS = (ast.Import, ast.ImportFrom)
LEAVES = (ast.expr_context, ast.operator, ast.boolop, ast.cmpop, ast.unaryop)


def is_main_guard(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and "__name__" in [getattr(one, "id", "") for one in ast.walk(node.test)]


def imports_of(tree: ast.Module, every: list[ast.AST]) -> list[dict]:
    found = []
    for node in every:
        common = {"isCertain": node in tree.body} if isinstance(node, IMPORTS) else {}
        if isinstance(node, ast.Import):
            found += [{"module": alias.name, "level": 0, "names": [], **common} for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            found.append(
                {"module": node.module or "", "level": node.level, "names": [one.name for one in node.names], **common}
            )
    return found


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


def in_order(tree: ast.Module) -> list[ast.AST]:
    """All its nodes but the operators and contexts, which have nothing in them."""
    nodes, waiting = [], [tree]
    while waiting:
        nodes.append(waiting.pop())
        waiting += [one for one in ast.iter_child_nodes(nodes[-1]) if not isinstance(one, LEAVES)][::-1]
    return nodes


def facts_of(tree: ast.Module, ordered: list[ast.AST]) -> dict:
    every = [node for node in ordered if hasattr(node, "lineno")]
    is_text = lambda node: isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    docstrings = {one for node in every if is_text(node) for one in (node, node.value)}
    nodes = [node for node in every if node not in docstrings and not isinstance(node, (*IMPORTS, ast.alias))]
    own = {node.name for node in tree.body if isinstance(node, FUNCTIONS)}
    return {
        "imports": imports_of(tree, every),
        "tokens": {"kinds": [type(node).__name__ for node in nodes], "lines": [node.lineno for node in nodes]},
        "callsOnImport": calls_on_import(tree.body, own)[:1],
        "alwaysEqual": always_equal(every),
    }
