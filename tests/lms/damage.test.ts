import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, it } from "vitest";
import { InputError } from "../../harness/errors.ts";
import { readClass } from "../../harness/lms/download/class.ts";
import { chooseColumn, scaleOf } from "../../harness/lms/gradebook/column.ts";
import { fill } from "../../harness/lms/gradebook/fill.ts";
import { matchAll } from "../../harness/lms/gradebook/match.ts";
import { readGradebook } from "../../harness/lms/gradebook/read.ts";
import { BOTH, CAT, DOG, entryTexts, fileWith, find, java, open, pets, tarGz, zip } from "../intake/fixtures.ts";
import { PLATFORMS } from "./downloads.ts";

const SETTINGS = { seed: 20260204, numRuns: 200 };
const downloads = await Promise.all(
  Object.values(PLATFORMS).map((make) => make({ name: "Cat.java", right: CAT, wrong: java("Cat") })),
);
const anyDownload = fc.nat(downloads.length - 1).map((i) => downloads[i]);

const editsOf = (inserted) => fc.array(fc.tuple(fc.nat(9999), fc.nat(3), inserted), { minLength: 1, maxLength: 3 });
const byteEdits = editsOf(
  fc.oneof(
    fc.uint8Array({ maxLength: 3 }),
    fc.constantFrom(...'",;\t\n:').map((mark) => Buffer.from(mark)),
  ),
);
const nameEdits = editsOf(fc.constantFrom("", "_", "-", " - ", "/", "9", "é", "\n", "(", ".", "_LATE", "_attempt_"));

/** Half of the edits keep the length, so that an archive's offsets still lead somewhere. */
const damaged = (content, edits) =>
  edits.reduce((bytes, [place, cut, added]) => {
    const at = place % (bytes.length + 1);
    return Buffer.concat([
      bytes.subarray(0, at),
      Buffer.from(added),
      bytes.subarray(at + (cut % 2 ? cut : added.length)),
    ]);
  }, Buffer.from(content));

/** Resolves to which of the two it was. */
async function readOrRefused(act) {
  try {
    await act();
    return "read";
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).toMatch(/\.(zip|csv|yml)\b/);
    return "refused";
  }
}

/** Damage often misses all that matters, so refusing everything is no pass. */
function expectManyRead(outcomes) {
  expect(outcomes.filter((outcome) => outcome === "read").length).toBeGreaterThan(SETTINGS.numRuns / 3);
}

async function openAll(submissions) {
  expect(submissions).not.toEqual([]);
  expect(new Set(submissions.map(({ id }) => id)).size).toBe(submissions.length);
  for (const submission of submissions) {
    const { work, holds } = await open(submission);
    expect(submission.id).not.toBe("");
    expect(work !== undefined || holds.length > 0).toBe(true);
  }
}

it("finds work or holds it in a damaged archive, and never reads changed text from one with checksums", async () => {
  const archives = { "a.zip": await zip(BOTH), "a.tgz": await tarGz(BOTH), "a.tar": gunzipSync(await tarGz(BOTH)) };
  const intact = new Set();
  const property = fc.asyncProperty(fc.constantFrom(...Object.keys(archives)), byteEdits, async (name, edits) => {
    const found = await find({ [name]: damaged(archives[name], edits) });
    if (!found.work) expect(found.holds).not.toEqual([]);
    else if (name !== "a.tar" && found.holds.length === 0) expect(entryTexts(found)).toEqual([CAT, DOG]);
    if (found.work && found.holds.length === 0) intact.add(name);
  });

  await fc.assert(property, { ...SETTINGS, numRuns: 500 });
  expect(intact).toEqual(new Set(Object.keys(archives)));
});

it("gives a class or a clear error for a damaged download", async () => {
  const outcomes = [];
  const property = fc.asyncProperty(anyDownload, byteEdits, async ({ files }, edits) => {
    const path = fileWith("download.zip", damaged(await zip(files), edits));
    outcomes.push(await readOrRefused(async () => openAll(await readClass(path, pets, { warn() {} }))));
  });

  await fc.assert(property, SETTINGS);
  expectManyRead(outcomes);
});

it("gives a class or a clear error for damaged names, receipts and metadata", async () => {
  const outcomes = [];
  const property = fc.asyncProperty(
    anyDownload,
    fc.nat(),
    nameEdits,
    byteEdits,
    async ({ files }, which, edits, textEdits) => {
      const entries = Object.entries(files).map(([name, content], i, all) => [
        i === which % all.length ? `a${damaged(name, edits)}`.replace(/\.\.|\/$/g, "_") : name,
        /\.(txt|yml)$/.test(name) ? damaged(content, textEdits) : content,
      ]);
      const path = fileWith("download.zip", await zip(entries));
      outcomes.push(await readOrRefused(async () => openAll(await readClass(path, pets, { warn() {} }))));
    },
  );

  await fc.assert(property, SETTINGS);
  expectManyRead(outcomes);
});

it("fills one column of a damaged gradebook and no other, or gives a clear error", async () => {
  const outcomes = [];
  const property = fc.asyncProperty(anyDownload, byteEdits, async ({ files, gradebook: content }, edits) => {
    const roster = fileWith("grades.csv", damaged(content, edits));
    const outcome = await readOrRefused(async () => {
      const submissions = await readClass(fileWith("download.zip", await zip(files)), pets, { roster, warn() {} });
      await openAll(submissions);
      const gradebook = readGradebook(roster);
      const column = chooseColumn(gradebook, { name: "lab", title: "Lab 1" }, undefined);
      const marked = submissions.map((submission) => ({ ...submission, status: "graded", score: 50, maxScore: 100 }));
      const target = { gradebook, column, scale: scaleOf(gradebook, column, undefined) };
      const { rows } = fill(target, matchAll(marked, gradebook), () => "Feedback");
      const ours = [column.index, column.comment?.index, column.comment?.formatIndex];
      const rest = (cells) =>
        cells
          .map((cell) => cell.replace(/(?![\t\r\n])\p{Cc}/gu, ""))
          .flatMap((cell, index) => (ours.includes(index) || cell === "" ? [] : [[index, cell]]));
      expect(rows.map(rest)).toEqual(gradebook.rows.map(({ cells }) => rest(cells)));
    });
    outcomes.push(outcome);
  });

  await fc.assert(property, SETTINGS);
  expectManyRead(outcomes);
});
