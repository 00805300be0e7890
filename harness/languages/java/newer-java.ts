/** Recognises, from an older compiler's errors, code that needs a newer Java. */
import type { Work } from "../work.ts";
import type { JavacError } from "./compiler.ts";
import additions from "./newer-java.json" with { type: "json" };
import { scanJava } from "./scan.ts";

/** By release, then by package or class: the names that it gained. scripts/NewerJava.java writes it. */
export const ADDITIONS: Record<string, Record<string, string>> = additions;

interface Feature {
  release: number;
  name: string;
  /** Matches the error's code and message. */
  error: RegExp;
  /** Must also match the source line, if the error alone could come from any typo. */
  line?: RegExp;
}

const SYNTAX = /^compiler\.err\.(expected|illegal\.start|not\.stmt)/;

const FEATURES: Feature[] = [
  {
    release: 21,
    name: "patterns in a switch",
    error: /(patterns in switch|null in switch|pattern.?switch).* (preview|not supported)/i,
  },
  {
    release: 21,
    name: "record patterns",
    error: /(deconstruction|record|unconditional) patterns.* (preview|not supported)/,
  },
  {
    release: 21,
    name: "record patterns",
    error: SYNTAX,
    line: /\b(?:instanceof|case) +[A-Z][\w.]*(?:<[^()]*>)?\((?:\)|[\w.<>[\]]+(?: +\w|\())/,
  },
  {
    release: 21,
    name: "enum constants with their type in a switch",
    error: /enum\.label\.must\.be\.(known\.enum|unqualified)/,
    line: /\bcase +[A-Z]\w*\.\w/,
  },
  {
    release: 21,
    name: "closing an executor",
    error: /java\.util\.concurrent\.\w+ cannot be converted to java\.lang\.AutoCloseable/,
  },
  {
    release: 21,
    name: "a Random made from a generator, or a search between two places",
    error: /no suitable method found for (indexOf\([\w.]+,int,int\)|shuffle\(.*RandomGenerator\))/,
  },
  {
    release: 22,
    name: "variables called _",
    error: /underscore\.as\.identifier|unnamed variables.* (preview|not supported)/,
  },
  {
    release: 25,
    name: "a file without a class",
    error: /(unnamed|implicitly declared) classes.* (preview|not supported)/,
  },
  {
    release: 25,
    name: "importing a module",
    error: /^compiler\.err\.(expected|feature|preview)/,
    line: /^\s*import +module +\w/,
  },
  {
    release: 25,
    name: "statements before super() or this()",
    error: /call\.must\.be\.first\.stmt|flexible constructors.* (preview|not supported)/,
  },
];

/** Such as "Java 21, for List.getLast". */
export function newerJavaIn(errors: readonly JavacError[], { files }: Work, release: number): string | undefined {
  const needs = files.flatMap(({ path, text }) => {
    const own = errors.filter(({ file }) => file === path);
    if (own.length === 0) return [];
    const lines = text.split("\n");
    const isCompact = own.some(({ code }) => SYNTAX.test(code)) && isWithoutClass(text);
    return [
      ...(isCompact ? [{ release: 25, name: "a file without a class" }] : []),
      ...own.flatMap((error) => [
        ...featuresIn(error, lines[error.line - 1]?.slice(0, 500) ?? ""),
        ...additionsIn(error),
      ]),
    ];
  });
  const [latest] = needs.filter((need) => need.release > release).sort((a, b) => b.release - a.release);
  if (latest) return `Java ${latest.release}, for ${latest.name}`;
  return errors.some(({ code }) => /preview/.test(code)) ? "Java's preview features" : undefined;
}

const featuresIn = ({ code, message }: JavacError, line: string): Feature[] =>
  FEATURES.filter((feature) => feature.error.test(`${code} ${message}`) && (feature.line?.test(line) ?? true));

/** An extra closing brace also leaves methods outside a class, so code with a public class does not count. */
function isWithoutClass(text: string): boolean {
  return scanJava(text).hasBareMain && !/^public +(?:final +)?class\b/m.test(text);
}

function additionsIn({ code, message }: JavacError): { release: number; name: string }[] {
  const symbol = /symbol: +\w+ (?:<[^ ]*>)?(\w+)/.exec(message)?.[1];
  if (!symbol || !code.startsWith("compiler.err.cant.resolve")) return [];
  const owner = /location: .*?\b(java\.[\w.]+)/.exec(message)?.[1];
  // A bare class's name is looked for in every package.
  const isMeant = (name: string): boolean => (owner ? name === owner : /\.[a-z]\w*$/.test(name));
  return Object.entries(ADDITIONS).flatMap(([release, owners]) =>
    Object.entries(owners)
      .filter(([name, gained]) => isMeant(name) && gained.split(" ").includes(symbol))
      .map(([name]) => ({ release: Number(release), name: `${name}.${symbol}` })),
  );
}
