import { posix } from "node:path";
import { showValue, type Value } from "../../assignment/generated/value.ts";
import type { CallSyntax } from "../call-syntax.ts";

function literalOf(value: Value): string {
  if (!value.items) return `${showValue(value)}${value.kind === "long" ? "n" : ""}`;
  const list = `[${value.items.map(literalOf).join(", ")}]`;
  const maker = { set: "new Set", map: "new Map", object: "Object.fromEntries" }[value.kind];
  return maker ? `${maker}(${list})` : list;
}

export const SCRIPT_CALLS: CallSyntax = {
  testOf({ id, call, expected, isInPlace, entry, like }, { layout: { tests = ".", solution = "." } = {} }) {
    const path = posix.relative(
      posix.join("/", tests, posix.dirname(like.path)),
      posix.join("/", solution, entry.path),
    );
    const framework = /["'](vitest|node:test)["']/.exec(like.text)?.[0];
    const isModule = /^import\b/m.test(like.text);
    const importing = (name: string, from: string): string =>
      isModule ? `import ${name === "work" ? "* as " : ""}${name} from ${from};` : `const ${name} = require(${from});`;
    const imports = [
      importing("assert", '"node:assert"'),
      ...(framework ? [importing("{ it }", framework)] : []),
      importing("work", JSON.stringify(path.startsWith(".") ? path : `./${path}`)),
    ];
    const check =
      expected.kind === "float"
        ? `assert.ok(Math.abs(result - expected) <= 1e-6 * Math.max(1, Math.abs(expected)), \`\${result} is not \${expected}\`);`
        : `assert.deepStrictEqual(${isInPlace ? "values" : "result"}, expected);`;
    const text = `${imports.join("\n")}

it("${call.kind}, added case ${id}", () => {
  const values = ${literalOf({ kind: "list", items: call.items ?? [] })};
  const expected = ${literalOf(expected)};
  const result = (work.${call.kind} ?? work.default ?? work)(...values);
  ${check}
});
`;
    return { path: posix.join(posix.dirname(like.path), `added-${id}.test${posix.extname(like.path)}`), text };
  },
};
