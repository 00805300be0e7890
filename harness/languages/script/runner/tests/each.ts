import { format } from "node:util";
import { stringify } from "@vitest/utils/display";

/** The rows of `each`, given as an array or as a table in a template. */
export function rowsOf(table: unknown, values: readonly unknown[]): unknown[] {
  if (!Array.isArray(table) || !("raw" in table)) return Array.from(table as Iterable<unknown>);
  const headings = String(table[0])
    .split("|")
    .map((heading) => heading.trim());
  return Array.from({ length: values.length / headings.length }, (_, row) =>
    Object.fromEntries(headings.map((heading, i) => [heading, values[row * headings.length + i]])),
  );
}

const shown = (value: unknown): string => stringify(value, 3, { min: true });

/** Fills in "%s" and its kin from the row's values, and "$name" from its properties. */
export function titleFor(template: string, row: unknown, index: number): string {
  const values = [row].flat();
  return template.replace(/%[sdifjoOp#$%]|\$(#|\w+(?:\.\w+)*)/g, (mark, path?: string) => {
    if (mark === "%%") return "%";
    if (/^.[#$]$/.test(mark)) return String(index + Number(mark === "%$"));
    if (path === undefined) return /[poO]/.test(mark) ? shown(values.shift()) : format(mark, values.shift());
    const keys = path.split(".");
    if (typeof row !== "object" || !((keys[0] ?? "") in Object(row))) return mark;
    const value = keys.reduce((owner: unknown, key) => Object(owner)[key], row);
    return typeof value === "string" ? value : shown(value);
  });
}
