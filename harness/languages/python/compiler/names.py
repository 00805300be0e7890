"""What each name refers to: `fullName` and `isGlobal` of languages/syntax-tree.ts."""

import ast
import builtins
from collections import Counter, deque

from .facts import FUNCTIONS

SCOPES = (*FUNCTIONS, ast.Lambda)
BUILT_IN = (list, str, dict, set, tuple, deque, int, float)


def bound_in(scope: ast.AST) -> set[str]:
    """Its parameters, and the names that it assigns to, less those that it declares global."""
    names, declared, waiting = set(), set(), list(ast.iter_child_nodes(scope))
    for node in waiting:
        if isinstance(node, ast.arg) or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)):
            names.add(getattr(node, "arg", None) or node.id)
        if isinstance(node, ast.Global):
            declared.update(node.names)
        if not isinstance(node, (*SCOPES, ast.ClassDef)):
            waiting += ast.iter_child_nodes(node)
    return names - declared


def is_stored_attribute(node: ast.AST) -> bool:
    return isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)


class Names:
    def __init__(self, tree: ast.Module) -> None:
        self.parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
        self.bound = {node: bound_in(node) for node in ast.walk(tree) if isinstance(node, SCOPES)}
        self.globals = bound_in(tree).union(*(node.names for node in self.parents if isinstance(node, ast.Global)))
        self.classes = {node.name for node in self.parents if isinstance(node, ast.ClassDef)}
        self.imports: dict[str, str] = {}
        self.imported = {(one.asname or one.name).split(".")[0] for one in self.parents if isinstance(one, ast.alias)}
        self.starred: list[str] = []
        for node in self.parents:
            for one in node.names if isinstance(node, (ast.Import, ast.ImportFrom)) else []:
                module = getattr(node, "module", None)
                if one.name == "*":
                    self.starred.append(module)
                elif module or one.asname:
                    self.imports[one.asname or one.name] = ".".join(filter(None, [module, one.name]))
        stores = Counter(
            node.id
            for node in self.parents
            if isinstance(getattr(node, "ctx", None), ast.Store) and isinstance(node, ast.Name)
        )
        self.aliases = {
            node.targets[0].id: node.value
            for node in self.parents
            if isinstance(node, ast.Assign) and stores[getattr(node.targets[0], "id", None)] == 1
        }
        shared = {
            getattr(one.targets[0], "id", None)
            for node in self.parents
            if isinstance(node, ast.ClassDef)
            for one in node.body
            if isinstance(one, ast.Assign) and isinstance(one.value, (ast.List, ast.Dict, ast.Set))
        }
        self.shared = shared - {node.attr for node in self.parents if is_stored_attribute(node)}
        """The collections of a class that no object replaces with one of its own."""
        self.defined = self.classes | {node.name for node in self.parents if isinstance(node, FUNCTIONS)}

    def around(self, node: ast.AST, kinds: type | tuple) -> list:
        parent = self.parents.get(node)
        return [*([parent] if isinstance(parent, kinds) else []), *self.around(parent, kinds)] if parent else []

    def is_local(self, node: ast.Name) -> bool:
        return any(node.id in self.bound[scope] for scope in self.around(node, SCOPES))

    def is_undefined(self, node: ast.Name) -> bool:
        known = (self.globals, self.defined, self.imported, vars(builtins))
        return not (self.starred or self.is_local(node) or any(node.id in names for names in known))

    def is_global(self, node: ast.AST) -> bool:
        if isinstance(node, ast.Attribute):
            owner = getattr(node.value, "id", None)
            return owner in {*self.classes, "cls"} or (owner == "self" and node.attr in self.shared)
        return isinstance(node, ast.Name) and node.id in self.globals and not self.is_local(node)

    def declared_name(self, node: ast.AST) -> str | None:
        """Of a function, a class, or a lambda that is stored in a variable."""
        parent = self.parents.get(node)
        if isinstance(node, ast.Lambda):
            return getattr(parent.targets[0], "id", None) if isinstance(parent, ast.Assign) else None
        if not isinstance(parent, ast.ClassDef) or isinstance(node, ast.ClassDef):
            return node.name
        return parent.name if node.name == "__init__" else f"{parent.name}.{node.name}"

    def full_name(self, node: ast.AST, depth: int = 0) -> str | None:
        if isinstance(node, (*SCOPES, ast.ClassDef)):
            return self.declared_name(node)
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "getattr" and len(node.args) > 1:
            name = getattr(node.args[1], "value", None)
            return self.full_name(ast.Attribute(node.args[0], name), depth) if isinstance(name, str) else None
        if isinstance(node, ast.Attribute):
            owner = self.full_name(node.value, depth)
            if owner and owner[0] not in "?*":
                return f"{owner}.{node.attr}"
            return f"{'?' if any(hasattr(kind, node.attr) for kind in BUILT_IN) else '*'}.{node.attr}"
        if not isinstance(node, ast.Name) or depth > len(self.aliases):
            return None
        if node.id in ("self", "cls") and isinstance(self.parents.get(node), ast.Attribute):
            return next((owner.name for owner in self.around(node, ast.ClassDef)), None)
        if self.is_local(node) or node.id in self.globals:
            return self.full_name(self.aliases.get(node.id), depth + 1) if isinstance(node.ctx, ast.Load) else None
        # A name that nothing here defines has come from the only `import *`, or is built in.
        is_starred = len(self.starred) == 1 and node.id not in self.defined
        return self.imports.get(
            node.id, f"{self.starred[0]}.{node.id}" if is_starred and self.is_in(node.id) else node.id
        )

    def is_in(self, name: str) -> bool:
        """Whether the starred module has it. Only these few are loaded to find out, since loading runs a module."""
        module = self.starred[0]
        return module in (
            "math",
            "itertools",
            "functools",
            "heapq",
            "bisect",
            "collections",
            "statistics",
            "operator",
        ) and hasattr(__import__(module), name)
