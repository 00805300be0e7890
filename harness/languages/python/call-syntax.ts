import { posix } from "node:path";
import { showValue, type Value } from "../../assignment/generated/value.ts";
import type { CallSyntax } from "../call-syntax.ts";

function literalOf(value: Value): string {
  if (!value.items) return value.kind === "float" ? `float("${value.text}")` : showValue(value);
  const items = value.items.map(literalOf).join(value.kind === "pair" ? ": " : ", ");
  if (value.kind === "pair") return items;
  if (value.kind === "map") return `{${items}}`;
  return value.kind === "list" ? `[${items}]` : `${value.kind}([${items}])`;
}

export const PYTHON_CALLS: CallSyntax = {
  testOf({ id, call, expected, isInPlace, entry, like }) {
    const module = entry.path.replace(/\.py$/, "").replaceAll("/", ".");
    const check = expected.kind === "float" ? "assertAlmostEqual" : "assertEqual";
    const text = `import unittest
from collections.abc import Iterator

from ${module} import ${call.kind}


class Added${id}(unittest.TestCase):
    def test_${call.kind}(self):
        arguments = ${literalOf({ kind: "list", items: call.items ?? [] })}
        result = ${call.kind}(*arguments)
        self.${check}(${isInPlace ? "arguments" : "list(result) if isinstance(result, Iterator) else result"}, ${literalOf(expected)})
`;
    return { path: posix.join(posix.dirname(like.path), `test_added_${id}.py`), text };
  },
};
