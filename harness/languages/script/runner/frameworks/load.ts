/** The quick runner's way of loading a file of tests and the work: from memory, and afresh each time. */

import { mkdirSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, resolve } from "node:path";
import { needsFile, needsPackage, packageOf } from "../../frameworks/needs.ts";
import { withCallsHeard } from "../calls.ts";
import { findInPackages, freshLoader, type Module } from "../modules.ts";
import { send, stopAsMissing } from "./events.ts";
import type { Monitor } from "./monitor.ts";
import type { QuickPayload } from "./payload.ts";

/** What a framework provides to its tests, but not to the work. */
export interface Api {
  /** The globals, which tests use without importing them. */
  names: Record<string, unknown>;
  modules: Record<string, unknown>;
}

export type Load = (api: Api) => Promise<void>;

/** Runs one file with the framework's own core. Resolves to whether the process can be reused for the next. */
export type QuickRun = (load: Load, monitor: Monitor) => Promise<boolean>;

const filenameOf = ({ source }: Module): string => resolve(source);

/** Stands for a file that is not there, so that only the tests which use it fail. */
function absent(name: string): object {
  const standIn: object = new Proxy(
    {},
    {
      get(_, key) {
        if (key === "__esModule") return true;
        throw stopAsMissing(needsFile(name), name);
      },
      // An import copies a module's own properties, and inherits the rest.
      getPrototypeOf: () => standIn,
    },
  );
  return standIn;
}

function outsideFile(specifier: string, { modules }: Api): { exports: unknown } | undefined {
  if (Object.hasOwn(modules, specifier)) return { exports: modules[specifier] };
  const name = packageOf(specifier);
  if (name && !isBuiltin(specifier) && !findInPackages(specifier)) throw stopAsMissing(needsPackage(name));
  return undefined;
}

export async function loadFile(payload: QuickPayload, api: Api, monitor: Monitor, listens = false): Promise<void> {
  if (payload.needs) throw stopAsMissing(needsPackage(payload.needs));
  // The files are not on disk, but a path such as `${__dirname}/../data` leads through their folders.
  const inTests = ({ source }: Module): string => resolve(payload.layout.tests, source);
  const files = [...Object.values(payload.tests).map(inTests), ...Object.values(payload.work).map(filenameOf)];
  for (const folder of new Set([payload.layout.solution, ...files.map(dirname)]))
    mkdirSync(folder, { recursive: true });
  const loadWork = freshLoader(payload.work, { filenameOf, allowsEarlyReads: payload.framework !== "node:test" });
  const loadTest = freshLoader(payload.tests, {
    filenameOf: inTests,
    names: api.names,
    link(specifier, from, isAfresh) {
      const link = payload.links[from]?.[specifier];
      if (!link) return outsideFile(specifier, api);
      if ("test" in link) return { path: link.test };
      if ("missing" in link) return { exports: absent(link.missing) };
      const exports = loadWork(link.work, isAfresh)?.exports;
      monitor.checkBuiltIns();
      monitor.imported.set(payload.work[link.work]?.source ?? "", exports);
      return { exports: listens ? withCallsHeard(exports, (call) => send("called", [call])) : exports };
    },
  });
  for (const path of payload.awaiting) await loadWork(path)?.ended;
  await loadTest(payload.path)?.ended;
}
