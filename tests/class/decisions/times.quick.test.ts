import { join } from "node:path";
import { expect, it } from "vitest";
import { studentFinder } from "../../../harness/class/decisions/students.ts";
import { readTimes } from "../../../harness/class/decisions/times.ts";
import { folderWith } from "../../gradehound.ts";

const findStudent = studentFinder([{ id: "doe", student: { name: "Jane Doe", email: "doe@example.edu" } }]);
const read = (text) => readTimes(join(folderWith({ "times.csv": text }), "times.csv"), findStudent);

it.each([
  ["student,submitted\ndoe,2026-02-04 21:30", "2026-02-04T21:30:00"],
  ['Timestamp,Name,Email Address\n"Feb 4, 2026 9:30 PM",Janie,DOE@example.edu', "2026-02-04T21:30:00"],
  ["name\tsubmitted_at\nJane Doe\t2026-02-04 21:30:05 -0500\n\t\nroe\t", "2026-02-04T21:30:05-05:00"],
])("reads %j", (text, time) => {
  expect(read(text)).toEqual({ submittedAt: new Map([["doe", time]]), notices: [] });
});

it.each([
  ["doe,2026-02-04 21:30", "times.csv:1: the header is missing"],
  ["student,submitted\ndoe,2026-02-04", "has no time of day"],
  ["student,submitted\ndoe,2/4/2026 21:30", "could be 2026-02-04 or 2026-04-02"],
  ["student,submitted\ndoe,Feb 4, 2026 21:30", "more cells than the header"],
  ["student,submitted\ndoe,2026-02-04 21:30\nJane Doe,2026-02-05 8:00", "times.csv:3: doe has another time"],
])("refuses %j", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});
