import ast
from itertools import accumulate


class Offsets:
    """Python counts columns in bytes of UTF-8, and the harness counts offsets in units of UTF-16."""

    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        self.starts = [0, *accumulate(length_of(line) + 1 for line in self.lines)]

    def before(self, line: int, column: int) -> str:
        return self.lines[line - 1].encode()[:column].decode()

    def at(self, line: int, column: int) -> int:
        return self.starts[line - 1] + length_of(self.before(line, column))

    def text_of(self, node: ast.expr) -> str:
        """Empty unless it is on one line."""
        line = self.lines[node.lineno - 1].encode() if node.lineno == node.end_lineno else b""
        return line[node.col_offset : node.end_col_offset].decode(errors="replace")

    def span(self, first: ast.AST, last: ast.AST | None = None) -> dict[str, int]:
        """It takes in the decorators of a definition, which stand at its own indentation."""
        last = last or first
        line = min(one.lineno for one in [first, *getattr(first, "decorator_list", [])])
        return {"start": self.at(line, first.col_offset), "end": self.at(last.end_lineno, last.end_col_offset)}


def length_of(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
