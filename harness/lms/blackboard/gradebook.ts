import { cellOf, cellsOf, fullNameOf, type GradeColumn, type LayoutReader } from "../gradebook/gradebook.ts";

/** `Lab 1 [Total Pts: 20 Score] |48213`. A calculated column says "up to 20", and so does not match. */
const COLUMN = /^(.*)\[[^[\]:]*:\s*([\d.,]+)\s*([^[\]]*)\]\s*\|\s*(\d+)$/s;
const NOT_POINTS = /percent|letter|text|complete/i;

export const readBlackboard: LayoutReader = (header, below) => {
  const username = header.find("Username");
  if (username < 0 || !header.headings.some((heading) => /\|\s*\d+$/.test(heading))) return undefined;
  const people = below.flatMap((row) => {
    const id = cellOf(row, username);
    const name = fullNameOf(row, header);
    return id ? { row, id, aliases: cellsOf(row, [header.find("Student ID")]), name, login: id } : [];
  });
  const columns = header.headings.flatMap((heading, index): GradeColumn | [] => {
    const [, title, maximum, display = "", id] = COLUMN.exec(heading) ?? [];
    if (title === undefined || /^(weighted )?total\s*$/i.test(title)) return [];
    const unfit = NOT_POINTS.test(display) ? `it shows "${display.trim()}" and not a score` : undefined;
    return { index, heading, title: title.trim(), id, maximum, unfit };
  });
  // The feedback columns belong to the grade column that they follow.
  const [feedback, format] = [header.find("Feedback to Learner"), header.find("Feedback Format")];
  const owner = columns.findLast((column) => column.index < feedback);
  if (owner) owner.comment = { index: feedback, formatIndex: format < 0 ? undefined : format };
  const needed = ["Last Name", "First Name", "Username", "Student ID"].map((name) => header.find(name));
  return { platform: "blackboard", people, columns, needed };
};
