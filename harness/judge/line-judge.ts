import { createHash } from "node:crypto";
import type { Assignment } from "../assignment/assignment.ts";
import { InputError } from "../errors.ts";
import type { CaseFile, Finding, Invocation, Judge, Reply } from "../plugin.ts";

interface Run {
  name: string;
  part: string;
  invocation: Invocation;
}

interface Trace extends Run {
  expected: string;
  reply: Reply;
}

/**
 * The judge of a program that brings none. A case is `<name>.in`, its standard input, or `<name>.args`, a command
 * line. It counts in the rubric group, and runs the part, whose id starts its name; or else in the first.
 */
export function lineJudge({ parts, rubric }: Assignment): Judge<Run, Trace> {
  const groups = rubric.flatMap((item) => item.groups).filter((group) => !group.check);
  return {
    extensions: [".in", ".args"],
    read: (file) => ({
      name: file.name.replace(/\.\w+$/, ""),
      part: namedBy(file.name, parts),
      invocation: /\.in$/i.test(file.name) ? { args: [], stdin: file.text } : commandLine(file),
    }),
    record: async (run, reference) => (await reference(run.part).run(run.invocation)).text,
    cases: (run, golden) => [
      {
        part: run.part,
        run: async (student) => ({ ...run, expected: tidy(golden.text), reply: await student.run(run.invocation) }),
      },
    ],
    judge: (traces) => traces.map((trace) => [findingFor(trace, [namedBy(trace.name, groups)])]),
  };
}

function namedBy(name: string, choices: readonly { id: string }[]): string {
  const fitting = choices.filter(({ id }) => name.toLowerCase().startsWith(id));
  return (fitting.sort((a, b) => b.id.length - a.id.length)[0] ?? choices[0])?.id ?? "";
}

/** A word that names a file beside the case brings that file along, and `< file` gives standard input. */
function commandLine(file: CaseFile): Invocation {
  const [, command = "", redirected] = /^(.*?)(?:<\s*([^\s"]+))?$/s.exec(file.text.trim()) ?? [];
  const args = [...command.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
  const files = args
    .filter((word) => /^[^/\\]{1,200}$/.test(word))
    .flatMap((word) => {
      try {
        return [[word, file.sibling(word).text] as const];
      } catch (error) {
        if (error instanceof InputError && /no such file|not a file/.test(error.message)) return [];
        throw error;
      }
    });
  return { args, files: Object.fromEntries(files), stdin: redirected && file.sibling(redirected).text };
}

/** Line ends, spaces at the end of a line and blank lines at the very end cost nothing. */
const tidy = (text: string): string =>
  text
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n")
    .trimEnd();

function findingFor({ name, invocation, expected, reply }: Trace, groups: string[]): Finding {
  const actual = tidy(reply.text);
  if (actual === expected && !reply.fault) return { kind: "right", groups };
  const digest = createHash("sha256").update(actual).digest("hex").slice(0, 12);
  const input = [invocation.args.join(" "), invocation.stdin?.trimEnd()].filter(Boolean).join("\n");
  return {
    kind: "wrong",
    answer: reply.fault?.kind ?? digest,
    groups,
    size: input.length + expected.length,
    explain: () => ({
      where: name,
      summary: reply.fault ? "The program did not run to its end." : "The output is not as expected.",
      sketch: input && input.length < 400 ? `Input:\n${input}` : undefined,
      comparison: reply.fault?.kind === "unbuilt" ? undefined : { expected, actual },
      fault: reply.fault,
    }),
  };
}
