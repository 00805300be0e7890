import { posix } from "node:path";
import type { Value } from "../../assignment/generated/value.ts";
import type { CallSyntax } from "../call-syntax.ts";
import { fullName, scanJava } from "./scan.ts";

const PRIMITIVES: Record<string, string> = { I: "int", J: "long", D: "double", C: "char", Z: "boolean" };

/** From a name such as "[[I". */
const typeOf = (name: string): string =>
  name.startsWith("[") ? `${typeOf(name.slice(1))}[]` : (PRIMITIVES[name] ?? name.slice(1, -1));

/** Collections have raw types, so that they fit any parameter. */
function literalOf(value: Value): string {
  if (!value.items) {
    const { kind, text } = value;
    if (kind === "str" || kind === "char") return `${JSON.stringify(text)}${kind === "char" ? ".charAt(0)" : ""}`;
    return kind === "float" ? `Double.parseDouble("${text}")` : `${text}${kind === "long" ? "L" : ""}`;
  }
  const items = value.items.map(literalOf).join(", ");
  if (value.kind === "pair") return `Map.entry(${items})`;
  if (value.kind === "map") return `new HashMap(Map.ofEntries(${items}))`;
  if (value.kind.startsWith("[")) return `new ${typeOf(value.kind)} {${items}}`;
  return `new ${value.kind === "set" ? "HashSet" : "ArrayList"}(Arrays.asList(new Object[] {${items}}))`;
}

export const JAVA_CALLS: CallSyntax = {
  reporting({ signature, children }) {
    const body = children.find(({ role }) => role === "body");
    if (!signature || !body || signature.name === "<init>") return [];
    const to = `gradehound.Calls.heard("${signature.name}", new Object[] {${signature.parameters.join(", ")}});`;
    return [{ start: body.start + 1, end: body.start + 1, to }];
  },
  testOf({ id, call, expected, isInPlace, entry, like }) {
    const { packageName } = scanJava(like.text);
    const owner = fullName(scanJava(entry.text).packageName, posix.parse(entry.path).name);
    const isStatic = new RegExp(String.raw`\bstatic\b[^;{}()=]*\b${call.kind}\s*\(`).test(entry.text);
    const names = call.items?.map((_, i) => `argument${i + 1}`).join(", ");
    const made = `${isStatic ? owner : `new ${owner}()`}.${call.kind}(${names})`;
    const lines = [
      ...(call.items ?? []).map((value, i) => `var argument${i + 1} = ${literalOf(value)};`),
      ...(isInPlace ? [`${made};`] : []),
      `Object[] actual = {${isInPlace ? names : made}};`,
      `Object[] expected = {${(isInPlace ? (expected.items ?? []) : [expected]).map(literalOf).join(", ")}};`,
      expected.kind === "float"
        ? "boolean isRight = Math.abs((double) expected[0] - (double) actual[0]) <= 1e-6 * Math.max(1, Math.abs((double) expected[0]));"
        : "boolean isRight = Arrays.deepEquals(expected, actual);",
      'if (!isRight) throw new AssertionError("expected " + Arrays.deepToString(expected) + " but was " + Arrays.deepToString(actual));',
    ];
    const text = `${packageName && `package ${packageName};\n\n`}import java.util.*;

public class Added${id}Test {
    @org.junit${like.text.includes("junit.jupiter") ? ".jupiter.api" : ""}.Test
    public void ${call.kind}() throws Exception {
        ${lines.join("\n        ")}
    }
}
`;
    return { path: posix.join(posix.dirname(like.path), `Added${id}Test.java`), text };
  },
};
