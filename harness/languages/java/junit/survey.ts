import { posix } from "node:path";
import { halvesOf, type Piece, type PlacedTest } from "../../halves.ts";
import { line } from "../../protocol.ts";
import type { LibraryFile, ProjectFile, Survey, UsedEntry } from "../../survey.ts";
import { askOnce } from "../ask-once.ts";
import { classNamedBy, fullName, literalsIn, looksLikeTest, scanJava } from "../scan.ts";
import { type Annotation, readAnnotations } from "./annotations.ts";
import { isFramework } from "./frameworks.ts";
import { without } from "./without.ts";

/** From compiler/Survey.java. */
interface Surveyed {
  files: { real: string; holdsTests: boolean; names: { name: string; real: string }[]; missingPackages: string[] }[];
  pieces: Piece[];
  tests: (PlacedTest & { label: string; annotations: Annotation[] })[];
}

export async function surveyJava(all: readonly ProjectFile[], jars: readonly LibraryFile[]): Promise<Survey> {
  const classFiles = all.filter(({ path }) => !posix.basename(path).endsWith("-info.java"));
  const sources = classFiles.map(({ real, text }) => line("source", real, text, "0"));
  const { files, pieces, tests } = await askOnce<Surveyed>(jars, () => [...sources, line("survey")].join(""));
  const byReal = new Map(files.map((file) => [file.real, file]));
  const holdsTests = ({ real, text }: ProjectFile): boolean => byReal.get(real)?.holdsTests || looksLikeTest(text);
  const classes = new Map(all.map(({ real, text }) => [real, scanJava(text)]));

  /** The classes that a string may name, for reflection or as a file. A qualified name matches only that class. */
  function namedIn(literal: string, others: readonly ProjectFile[]): UsedEntry[] {
    const name = classNamedBy(literal) ?? "";
    const declaring = others.filter((file) => classes.get(file.real)?.declares.includes(name) && !holdsTests(file));
    const exact = declaring.filter(({ real }) => fullName(classes.get(real)?.packageName ?? "", name) === literal);
    return (exact.length > 0 ? exact.slice(0, 1) : declaring).map(({ path }) => ({ name, path }));
  }

  return {
    holdsTests,
    entriesUsedBy(users, others) {
      const paths = new Map(others.map(({ real, path }) => [real, path]));
      const named = users
        .flatMap(({ real }) => byReal.get(real)?.names ?? [])
        .flatMap(({ name, real }) => [paths.get(real) ?? []].flat().map((path) => ({ name, path })));
      const literals = new Set(users.flatMap(({ text }) => literalsIn(text)));
      const loaded = [...literals].flatMap((literal) => namedIn(literal, others));
      return [...named, ...loaded.filter(({ name }) => !named.some((entry) => entry.name === name))];
    },
    pathsNamedBy: (some) =>
      some
        .flatMap(({ text }) => literalsIn(text))
        .flatMap((literal) => literal.replace(/\\./g, " ").match(/[\p{L}\p{N}_./-]+\.\w+/gu) ?? [])
        .filter((path) => !/(^|\/)pom\.xml$|\.(gradle|kts)$/.test(path)),
    // Missing frameworks are reported later, with the names of their jars.
    missingPackagesOf: (some) => [
      ...new Set(
        some.flatMap(({ real }) => byReal.get(real)?.missingPackages ?? []).filter((name) => !isFramework(name)),
      ),
    ],
    marks(some) {
      const own = tests.filter(({ inClass }) => some.some(({ real }) => real === pieces[inClass]?.real));
      const read = own.map((test) => ({ ...test, ...readAnnotations(test.annotations) }));
      return {
        tests: read.map(({ label, title, points, group, isHidden }) => ({ label, title, points, group, isHidden })),
        notUnderstood: [...new Set(read.flatMap(({ notUnderstood }) => notUnderstood))],
        halves: halvesOf(some, pieces, read, without),
      };
    },
  };
}
