import { languageOf } from "../../languages/languages.ts";
import { textIn } from "../../languages/work.ts";
import type { MarkedWork } from "../mark-work.ts";
import { type Edit, edited } from "./edits.ts";
import type { Fix } from "./pointers.ts";
import type { Stages } from "./stages.ts";

const MOST_PUNCTUATION_FIXES = 3;

/** Fixes one piece of punctuation at a time, while each moves the first error on. Nothing unless all then compiles. */
export async function punctuationFixes({ work, builtWork }: MarkedWork, { build }: Stages): Promise<Fix[]> {
  const parts = Object.entries(builtWork.build.unbuilt).flatMap(([part, { place }]) => (place ? part : []));
  const { syntax } = languageOf(work.language);
  const edits: Edit[] = [];
  let { errors } = builtWork.build;
  for (let [first] = errors; first; [first] = errors) {
    const { file: path, line } = first;
    const [text, before] = [textIn(work, path), errors];
    for (const fix of (edits.length < MOST_PUNCTUATION_FIXES && syntax.punctuationFixes?.(text, line)) || []) {
      const edit = { ...fix, file: path, from: text.slice(fix.start, fix.end) };
      if (edits.some((made) => made.file === path && made.start === edit.start)) continue;
      const left = (await build(edited(work, [...edits, edit]))).build.errors;
      if (left.some((error) => error.file === path && error.line <= line)) continue;
      edits.push(edit);
      errors = left;
      break;
    }
    if (errors === before) return [];
  }
  return parts.map((part) => ({ part, edits, kind: "small" }));
}
