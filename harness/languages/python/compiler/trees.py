"""Hands over the SyntaxTree of languages/syntax-tree.ts, less the code that cannot be switched."""

import ast

from .facts import FUNCTIONS
from .names import Names
from .offsets import Offsets

KINDS = {
    ast.If: "if",
    ast.For: "loop",
    ast.While: "loop",
    ast.Break: "jump",
    ast.Continue: "jump",
    ast.Expr: "action",
    ast.FunctionDef: "function",
    ast.Lambda: "function",
    ast.ClassDef: "other",
    ast.Name: "name",
    ast.Attribute: "member",
    ast.Subscript: "index",
    ast.Call: "call",
    ast.List: "list",
    ast.Tuple: "list",
    ast.BinOp: "arithmetic",
    ast.UnaryOp: "unary",
    ast.JoinedStr: "text",
    ast.BoolOp: "logical",
}
MAKES = {ast.List: "list", ast.ListComp: "list", ast.Tuple: "tuple", ast.JoinedStr: "str"}
MAKES |= {ast.Dict: "dict", ast.DictComp: "dict", ast.Set: "set", ast.SetComp: "set"}
ABOVE = {f"collections.{name}": "dict" for name in ("defaultdict", "Counter", "OrderedDict")}
ABOVE |= {"collections.namedtuple": "tuple", "frozenset": "set"}
SORTS = {"number": ["number", "whole"], "text": ["text"], "boolean": ["boolean"], "list": ["list"]}
ROLES = {
    "test": "test",
    "ifs": "test",
    "func": "callee",
    "args": "argument",
    "slice": "index",
    "lower": "index",
    "upper": "index",
    "elts": "value",
    "elt": "value",
    "values": "value",
}
FIXED = {"annotation", "returns", "decorator_list", "pattern", "type_params", "bases", "optional_vars", "type"}
ASSIGNMENTS = (ast.Assign, ast.AugAssign, ast.AnnAssign)


def kind_of(node: ast.AST) -> str:
    if isinstance(node, ast.Constant):
        return {bool: "boolean", int: "number", float: "number", str: "text", type(None): "null"}.get(
            type(node.value), "expression"
        )
    if isinstance(node, ast.Compare):
        return "comparison" if any(isinstance(one, (ast.Lt, ast.LtE, ast.Gt, ast.GtE)) for one in node.ops) else "equality"
    if isinstance(node, ast.Return) and node.value is None:
        return "jump"
    if isinstance(node, ASSIGNMENTS) and has_one_target(node):
        return "action"
    if isinstance(node, ast.Expr) and isinstance(node.value, (ast.Yield, ast.YieldFrom)):
        return "statement"
    return KINDS.get(type(node), "statement" if isinstance(node, (ast.stmt, ast.ExceptHandler)) else "expression")


def made_by(node: ast.AST) -> str | None:
    """`"%d" % n` and `"{}".format(n)` make text as an f-string does."""
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mod) and kind_of(node.left) == "text":
        return "str"
    if isinstance(node, ast.Attribute) and node.attr == "format" and kind_of(node.value) == "text":
        return "str"
    return MAKES.get(type(node)) if isinstance(getattr(node, "ctx", ast.Load()), ast.Load) else None


def has_one_target(node: ast.stmt) -> bool:
    first, *others = node.targets if isinstance(node, ast.Assign) else [node.target]
    return not others and not isinstance(first, (ast.Tuple, ast.List)) and not isinstance(node, ast.AnnAssign)


def variables_of(scope: ast.AST) -> list[str]:
    """Its parameters, and the names that it assigns to."""
    names, waiting = [], list(ast.iter_child_nodes(scope))
    for node in waiting:
        if isinstance(node, ast.arg) or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)):
            names.append(getattr(node, "arg", None) or node.id)
        if not isinstance(node, (*FUNCTIONS, ast.ClassDef, ast.Lambda, ast.comprehension)):
            waiting += ast.iter_child_nodes(node)
    return [name for name in dict.fromkeys(names) if name not in ("self", "cls")]


class Nodes:
    def __init__(self, tree: ast.Module, text: str) -> None:
        self.offsets = Offsets(text)
        self.nodes: list[dict] = []
        self.names = Names(tree)
        stored = (
            node for node in ast.walk(tree) if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        )
        self.attributes = list(dict.fromkeys(node.attr for node in stored))
        self.variables = self.own_variables = variables_of(tree)
        self.block(tree.body, -1)

    def add(self, parent: int, kind: str, span: dict, role: str | None = None, **facts: object) -> int:
        self.nodes.append({"parent": parent, "kind": kind, **span, **({"role": role} if role else {}), **facts})
        return len(self.nodes) - 1

    def has_own_lines(self, first: ast.stmt, last: ast.stmt) -> bool:
        before = self.offsets.before(first.lineno, first.col_offset)
        after = self.offsets.lines[last.end_lineno - 1].encode()[last.end_col_offset :]
        is_elif = self.offsets.lines[first.lineno - 1].startswith("elif", len(before)) and isinstance(first, ast.If)
        return not before.strip() and not after.strip().startswith(b";") and not is_elif

    def block(self, statements: list[ast.stmt], parent: int, role: str | None = None) -> None:
        """Docstrings are left out, and so are declarations, which Python wants only once in a function."""
        is_fixed = lambda one: isinstance(one, (ast.Global, ast.Nonlocal, ast.ImportFrom))
        own = [
            one
            for one in statements
            if not is_fixed(one) and not (isinstance(one, ast.Expr) and isinstance(one.value, ast.Constant))
        ]
        if len(own) == 1 and role == "else" and isinstance(own[0], ast.If) and not self.has_own_lines(own[0], own[0]):
            return self.visit(own[0], parent, role)
        if own:
            here = self.add(
                parent, "block", self.offsets.span(own[0], own[-1]), role, isReplaceable=self.can_switch(own)
            )
            for statement in own:
                self.visit(statement, here)

    def can_switch(self, statements: list[ast.stmt]) -> bool:
        declares = any(isinstance(node, (ast.Global, ast.Nonlocal)) for one in statements for node in ast.walk(one))
        return not declares and self.has_own_lines(statements[0], statements[-1])

    def visit(self, node: ast.AST, parent: int, role: str | None = None) -> None:
        if not hasattr(node, "lineno") or isinstance(node, (ast.arg, ast.keyword)):
            return self.children(node, parent)
        kind, span = kind_of(node), self.offsets.span(node)
        role = role if isinstance(getattr(node, "ctx", ast.Load()), ast.Load) else "target"
        is_value = isinstance(node, ast.expr) and not isinstance(node, (ast.Starred, ast.Slice))
        is_value = is_value and role not in ("target", "callee")
        is_value = is_value and not any(isinstance(one, ast.Slice) for one in getattr(node, "elts", []))
        is_statement = isinstance(node, ast.stmt) and kind not in ("function", "other")
        here = self.add(
            parent,
            kind,
            span,
            role,
            isReplaceable=is_value or (is_statement and self.can_switch([node])),
            **self.facts(node, kind, role),
        )
        if kind == "text":
            self.words(node, here, span)
            return self.fields(node, here)
        if kind == "action" and isinstance(node, ASSIGNMENTS):
            here = self.add(here, "assignment", span)
        outer = self.variables, self.own_variables
        if kind == "function":
            self.own_variables = variables_of(node)
            self.variables = list(dict.fromkeys([*self.own_variables, *self.variables]))
        self.children(node, here)
        self.variables, self.own_variables = outer

    def facts(self, node: ast.AST, kind: str, role: str | None) -> dict:
        facts: dict = {"sorts": SORTS[kind]} if kind in SORTS else {}
        if kind in ("name", "member"):
            variables = self.variables if isinstance(node.ctx, ast.Load) else self.own_variables
            name, names = (node.id, variables) if kind == "name" else (node.attr, self.attributes)
            if is_undefined := kind == "name" and self.names.is_undefined(node):
                names = sorted(self.names.defined) if role == "callee" else names
            facts.update(
                name=name,
                otherNames=names if name in names or is_undefined else [],
                isOuter=kind == "name" and name not in self.own_variables,
            )
        if kind in ("name", "member", "index", "call", "arithmetic", "number"):
            facts["variables"] = self.variables
        if full_name := self.names.full_name(node):
            facts["fullName"] = full_name
        if full_name in ABOVE:
            facts["above"] = [ABOVE[full_name]]
        if isinstance(node, ast.ClassDef):
            facts["above"] = [name for base in node.bases if (name := self.names.full_name(base))]
        if made := made_by(node):
            facts["makes"] = made
        if self.names.is_global(node):
            facts["isGlobal"] = True
        if hasattr(node, "generators"):
            facts["repeats"] = True
        if isinstance(node, ast.FunctionDef):
            facts["nullable"] = [one.arg for one in node.args.args if one.arg not in ("self", "cls")]
            facts["signature"] = {"name": node.name, "parameters": facts["nullable"]}
        stored = [node.target] if isinstance(node, ast.For) else []
        stored += [node] if kind == "name" else [one.target for one in getattr(node, "generators", [])]
        names = (one for target in stored for one in ast.walk(target) if isinstance(one, ast.Name))
        if declared := [one.id for one in names if isinstance(one.ctx, ast.Store)]:
            facts["declares"] = declared
        return facts

    def children(self, node: ast.AST, here: int) -> None:
        for field, value in ast.iter_fields(node):
            values = [one for one in (value if isinstance(value, list) else [value]) if isinstance(one, ast.AST)]
            if field in FIXED or not values or (field == "target" and not isinstance(node, ast.AugAssign)):
                continue
            if isinstance(values[0], ast.stmt):
                self.block(
                    values, here, "body" if isinstance(node, FUNCTIONS) else "else" if field == "orelse" else None
                )
                continue
            is_stored = field == "value" and isinstance(node, (*ASSIGNMENTS, ast.Return, ast.keyword))
            for one in values:
                self.visit(
                    one, here, "value" if is_stored else None if isinstance(node, ast.BoolOp) else ROLES.get(field)
                )

    def fields(self, text: ast.expr, here: int) -> None:
        """Before 3.12, no switch fits inside an f-string, and the places of its fields may be wrong."""
        for field in (one.value for one in getattr(text, "values", []) if isinstance(one, ast.FormattedValue)):
            if self.offsets.text_of(field).replace(" ", "") == ast.unparse(field).replace(" ", ""):
                first = len(self.nodes)
                self.visit(field, here, "value")
                for node in self.nodes[first:]:
                    node["isReplaceable"] = False

    def words(self, node: ast.expr, here: int, span: dict) -> None:
        text = self.offsets.text_of(node)
        opening = len(text) - len(text.lstrip("fF")) + 1
        if text and text.count(text[-1]) == 2 and text[opening - 1] == text[-1]:
            self.add(here, "words", {"start": span["start"] + opening, "end": span["end"] - 1})


def tree_of(tree: ast.Module, text: str) -> dict:
    nodes = Nodes(tree, text)
    imported = [
        {**nodes.offsets.span(statement), "name": one.asname or one.name, "fullName": f"{statement.module}.{one.name}"}
        for statement in tree.body
        if isinstance(statement, ast.ImportFrom)
        for one in statement.names
    ]
    return {"nodes": nodes.nodes, "imported": imported}
