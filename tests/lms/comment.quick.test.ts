import { expect, it } from "vitest";
import { writeComment } from "../../harness/lms/gradebook/comment.ts";

it("loses no word of staff's after earlier feedback whose end cannot be found", () => {
  const cells = ["Lab: Doe 80 out of 100, and then edited. See me on Monday."];

  expect(writeComment(cells, { index: 0 }, "New", { title: "Lab", texts: () => [] })).toBe("mixed");
  expect(cells[0]).toMatch(/See me on Monday\.<pre.*New/);
});
