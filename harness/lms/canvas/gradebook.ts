import { squash } from "../../text/compare.ts";
import { cellOf, cellsOf, type GradeColumn, type LayoutReader } from "../gradebook/gradebook.ts";

const ASSIGNMENT = /^(.*\S)\s*\((\d+)\)$/s;
const NOT_AN_ASSIGNMENT = /\b(current|final)\s+(score|points|grade)|^(notes|override\b.*)$/i;
const NEEDED = [
  "Student",
  "LastName",
  "FirstName",
  "ID",
  "SIS User ID",
  "SIS Login ID",
  "Integration ID",
  "Root Account",
  "Section",
];

export const readCanvas: LayoutReader = (header, below) => {
  const [student, id, section] = [header.find("Student", "LastName"), header.find("ID"), header.find("Section")];
  if (student < 0 || id < 0 || section < 0) return undefined;
  const [sisId, login] = [header.find("SIS User ID"), header.find("SIS Login ID")];
  const points = below.find((row) => squash(cellOf(row, student) ?? "") === "pointspossible");

  const people = below.flatMap((row) => {
    const [canvasId, name] = [cellOf(row, id), cellsOf(row, [student, header.find("FirstName")]).join(", ")];
    if (!canvasId || name === "Student, Test") return [];
    const aliases = cellsOf(row, [sisId, login]);
    const email = aliases.find((alias) => alias.includes("@"));
    return { row, id: canvasId, aliases, name: name || undefined, email, login: cellOf(row, login) };
  });
  const columns = header.headings.flatMap((heading, index): GradeColumn | [] => {
    const maximum = cellOf(points, index);
    const [, title = heading, columnId] = ASSIGNMENT.exec(heading) ?? [];
    const isTotal = columnId === undefined && (NOT_AN_ASSIGNMENT.test(heading) || maximum?.startsWith("("));
    return (columnId === undefined && index <= Math.max(student, id, section, sisId, login)) ||
      heading === "" ||
      isTotal
      ? []
      : { index, heading, title, id: columnId, maximum };
  });
  return { platform: "canvas", people, columns, needed: NEEDED.map((name) => header.find(name)) };
};
