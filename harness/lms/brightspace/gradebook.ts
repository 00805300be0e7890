import { cellOf, cellsOf, fullNameOf, type GradeColumn, type LayoutReader } from "../gradebook/gradebook.ts";

/** `Lab 1 Points Grade <Numeric MaxPoints:20 Weight:5>` */
const COLUMN = /^(.*\S) Points Grade\s*(?:<(.*)>)?$/is;

export const readBrightspace: LayoutReader = (header, below) => {
  const idColumns = [header.find("Username"), header.find("OrgDefinedId")];
  const end = header.find("End-of-Line Indicator");
  const marked = end >= 0 || header.headings.some((heading) => COLUMN.test(heading));
  if (!marked || idColumns.every((index) => index < 0)) return undefined;
  const people = below.flatMap((row) => {
    const [id, ...aliases] = cellsOf(row, idColumns).flatMap((cell) => cell.replace(/^#/, "") || []);
    const name = fullNameOf(row, header);
    const login = cellOf(row, header.find("Username"))?.replace(/^#/, "") || undefined;
    return id ? { row, id, aliases, name, email: cellOf(row, header.find("Email")), login } : [];
  });
  const columns = header.headings.flatMap((heading, index): GradeColumn | [] => {
    const [, title, details = "Numeric"] = COLUMN.exec(heading) ?? [];
    if (title === undefined) return [];
    const unfit = /^numeric/i.test(details) ? undefined : "it is not a numeric item";
    return { index, heading, title, maximum: /MaxPoints:\s*([\d.,]+)/i.exec(details)?.[1], unfit };
  });
  return { platform: "brightspace", people, columns, needed: [...idColumns, end] };
};
