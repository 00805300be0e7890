import { delimiter } from "node:path";
import { buffer } from "node:stream/consumers";
import { dataFilesOf } from "../data-files.ts";
import type { PlainBuild, RunnerStart } from "../toolchain.ts";
import type { Work } from "../work.ts";
import type { Classes } from "./compiler.ts";
import type { Libraries } from "./libraries.ts";

export interface BuiltPart {
  id: string;
  /** The full names of two classes. */
  entry: string;
  driver: string;
  classes: Classes;
  supplied: Classes;
}

/** In a jar, since a class's name may have letters that the JVM cannot put in a file's. */
export const CODE = ".gradehound/code.jar";

export const list = (classes: Classes): string => Object.entries(classes).flat().join(",");

export const runnerStart = (parts: readonly BuiltPart[], classPath: string): RunnerStart => ({
  job: { args: ["-cp", classPath, "gradehound.Runner"] },
  prelude: parts
    .map(
      ({ id, entry, driver, classes, supplied }) =>
        `part ${id} ${entry} ${driver} ${list(classes)} ${list(supplied)}\n`,
    )
    .join(""),
});

/** `others` are the classes of the files that no entry uses. */
export async function plainBuild(
  built: readonly BuiltPart[],
  others: Classes,
  work: Work,
  runnerJar: string,
  libraries: Libraries,
): Promise<PlainBuild> {
  const parts = built.map((part) => ({ ...part, classes: { ...others, ...part.classes } }));
  const data = await dataFilesOf(work);
  const resources = new Set(
    [...data.keys()].flatMap((path) => /^(?:[\w./-]*?\/)?(?:resources|res)(?=\/)/.exec(path) ?? []),
  );
  const folders = [".", ...resources];
  const jars = new Map<string, Buffer>();
  for (const { id, classes, supplied } of parts) jars.set(id, await jarOf({ ...supplied, ...classes }));
  return {
    runner(id) {
      const { job, prelude } = runnerStart(
        parts.filter((part) => part.id === id),
        [runnerJar, ...folders].join(delimiter),
      );
      return { job: { ...job, files: data }, prelude };
    },
    program(id, { marker, seed, steps, chargesScans, isTyped, wantsFiles }, args, files) {
      const texts = [parts.find((part) => part.id === id)?.entry ?? "", ...args];
      return {
        args: [
          ...["-cp", [runnerJar, CODE, libraries.jar ?? [], folders].flat().join(delimiter), "gradehound.Plain"],
          ...[marker, seed, steps, chargesScans, isTyped, wantsFiles].map(String),
          ...texts.map((text) => Buffer.from(text).toString("base64")),
        ],
        files: new Map<string, string | Uint8Array>([...data, ...Object.entries(files), [CODE, jars.get(id) ?? ""]]),
      };
    },
  };
}

export async function jarOf(classes: Classes): Promise<Buffer> {
  const jar = new (await import("yazl")).default.ZipFile();
  for (const [name, code] of Object.entries(classes)) {
    jar.addBuffer(Buffer.from(code, "base64"), `${name.replaceAll(".", "/")}.class`, { compress: false });
  }
  jar.end();
  return buffer(jar.outputStream);
}
