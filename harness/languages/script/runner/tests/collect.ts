import { resolve } from "node:path";
import { freshLoader, type Module } from "../modules.ts";
import type { Trouble } from "./attempt.ts";
import { Declarations } from "./declare.ts";
import { checkBuiltIns, lacks } from "./events.ts";
import { frameworksFor } from "./frameworks.ts";
import type { TestPayload } from "./payload.ts";
import { type Run, report } from "./run.ts";
import type { Suite } from "./tree.ts";

const filenameOf = ({ source }: Module): string => resolve(source);

/** Stands for a file that is not there, so that only the tests which use it fail. */
function absent(name: string): object {
  const standIn: object = new Proxy(
    {},
    {
      get(_, key) {
        if (key === "__esModule") return true;
        throw lacks(`The test needs the file ${name}, and it was not handed in.`, name);
      },
      // An import copies a module's own properties, and inherits the rest.
      getPrototypeOf: () => standIn,
    },
  );
  return standIn;
}

/** Loads the file, and runs the bodies of its suites. One that fails takes only its own tests with it. */
export async function collect(payload: TestPayload, run: Run): Promise<Suite | undefined> {
  const waiting: Suite[] = [];
  const broken = new Map<Suite, Trouble>();
  // jest runs a suite's body where it stands, and the others when the file has been loaded.
  const declarations = new Declarations((suite) => {
    if (payload.dialect !== "jest") return void waiting.push(suite);
    const outer = declarations.open;
    declarations.open = suite;
    const trouble = run.attempts.runNow(suite.body);
    declarations.open = outer;
    if (trouble) broken.set(suite, trouble);
  });
  const { names, modules } = frameworksFor(declarations, run);
  const loadWork = freshLoader(payload.work, { filenameOf });
  const loadTest = freshLoader(payload.tests, {
    filenameOf,
    names,
    link(specifier, from) {
      const link = payload.links[from]?.[specifier];
      if (!link) return Object.hasOwn(modules, specifier) ? { exports: modules[specifier]?.() } : undefined;
      if ("test" in link) return { path: link.test };
      if ("lacking" in link) return { exports: absent(link.lacking) };
      const exports = loadWork(link.work)?.exports;
      checkBuiltIns();
      run.imported.set(payload.work[link.work]?.source ?? "", exports);
      return { exports };
    },
  });

  const trouble = await run.attempts.run(async () => {
    for (const path of payload.awaiting) await loadWork(path)?.ended;
    await loadTest(payload.path)?.ended;
  });
  if (trouble) return void report(declarations.root, trouble, run);
  for (const suite of waiting) {
    declarations.open = suite;
    const trouble = await run.attempts.run(suite.body);
    if (trouble) broken.set(suite, trouble);
  }
  for (const [suite, trouble] of broken) {
    if (!suite.skip) report(suite, trouble, run);
    suite.children = [];
  }
  return declarations.root;
}
