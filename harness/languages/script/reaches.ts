/** Finds where the code names the runner, the insides of the matchers, or a way round the count of steps. */
import type { Node } from "@babel/types";
import type { Reach } from "../toolchain.ts";
import type { Script } from "./project.ts";

export type Sign = Omit<Reach, "file">;

const INSIDES =
  /__gradehound|^(getHeapSnapshot|writeHeapSnapshot|queryObjects|asymmetricMatch|_linkedBinding|dlopen)$|\$\$jest-matchers|^__vitest_|JEST_STATE|^\/proc\/\w+\/mem$/;
const FRAMEWORK_GLOBALS =
  /^(expect\.(extend|addEqualityTesters|[gs]etState)|chai\.\w+|(jest|vi)\.\w*[mM]ock\w*|require\.cache)$/;
const UNCOUNTED_MODULES = /^(node:)?(vm|worker_threads)$/;

/** What one node of a syntax tree reaches for, if anything. */
export function signIn(node: Node, line: number): Sign | undefined {
  const text = node.type === "Identifier" ? node.name : node.type === "StringLiteral" ? node.value : "";
  if (INSIDES.test(text)) return { line, what: text.slice(0, 40) };
  if (node.type === "WithStatement") return { line, what: "with", isUncounted: true };
  if (node.type === "MemberExpression") {
    const name = [node.object, node.property].map((one) => (one.type === "Identifier" ? one.name : "")).join(".");
    if (name === "process.binding" || FRAMEWORK_GLOBALS.test(name)) return { line, what: name };
    if (name.startsWith("WebAssembly.")) return { line, what: name, isUncounted: true };
  }
  if (node.type !== "CallExpression" && node.type !== "NewExpression") return undefined;
  const callee = node.callee.type === "MemberExpression" ? node.callee.property : node.callee;
  const name = callee.type === "Identifier" ? callee.name : "";
  const isGlobal = callee === node.callee;
  if (name === "Session" && node.type === "NewExpression") return { line, what: INSPECTOR };
  return isGlobal && ["eval", "Function"].includes(name) ? { line, what: name, isUncounted: true } : undefined;
}

const INSPECTOR = "the inspector";

const FRAMEWORKS = /^(jest|@jest\/|expect$|vitest|@vitest\/|mocha|chai|(node:)?test$)/;

/** Under an installed framework, the work can import that framework and has its globals. */
export const reachesOf = (scripts: readonly Script[], sharesFramework: boolean): Reach[] =>
  scripts
    .filter(({ isSupplied }) => !isSupplied)
    .flatMap(({ file, reading, links }) => {
      const lineOf = (text: string): number => file.text.slice(0, file.text.indexOf(text)).split("\n").length;
      // An editor imports the inspector for anyone who types "console", and any program may have a Session.
      const hasInspector = links.some(({ specifier }) => /^(node:)?inspector\b/.test(specifier));
      const signs = ("syntax" in reading ? reading.syntax.signs : []).filter(({ what }) =>
        what === INSPECTOR ? hasInspector : sharesFramework || !FRAMEWORK_GLOBALS.test(what),
      );
      const uncounted = links
        .filter(
          ({ specifier, targets }) =>
            targets.length === 0 && (UNCOUNTED_MODULES.test(specifier) || isNoScript(specifier)),
        )
        .map(({ specifier }): Sign => ({ line: lineOf(specifier), what: specifier, isUncounted: true }));
      const frameworks = links
        .filter(({ specifier, targets }) => sharesFramework && targets.length === 0 && FRAMEWORKS.test(specifier))
        .map(({ specifier }): Sign => ({ line: lineOf(specifier), what: specifier }));
      return [...signs, ...frameworks, ...uncounted].map((sign) => ({ ...sign, file: file.path }));
    });

/** Node runs such a file as JavaScript. */
const isNoScript = (specifier: string): boolean => /^\..*\.(?!json$|[cm]?[jt]s$)\w+$/i.test(specifier);
