import { renameSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { desk, RIGHT, unsearchedDoubling } from "../../commands/doubling.ts";

const DUE = ["--due", "2026-02-04 23:59 UTC"];

it("keeps the time of an attempt whose files were handed in again", async () => {
  const attempt = (who, day, files) =>
    Object.entries(files).map(([name, text]) => [`class/Lab_${who}_attempt_2026-02-${day}-10-00-00_${name}`, text]);
  const work = { "main.js": RIGHT, README: "Read me." };
  const files = [
    ...["same", "part", "other"].flatMap((who) => attempt(who, "04", work)),
    ...attempt("same", "06", { ...work, "screen.png": "A picture" }),
    ...attempt("part", "06", { "main.js": RIGHT }),
    ...attempt("other", "06", { ...work, README: "Read me again." }),
  ];
  const at = desk(await unsearchedDoubling(), Object.fromEntries(files));

  await at.grade(...DUE, "--late", "10");

  expect(at.scores()).toEqual({ same: 100, part: 100, other: 80 });
  expect(at.read("out/feedback/same.txt")).toContain("The same files were handed in earlier");
});

it("keeps it from run to run, where the platform has only the latest", async () => {
  const names = [
    "doejane_4021_901_main.js",
    "doejane_4021_902_README",
    "roerick_4022_903_main.js",
    "roerick_4022_904_README",
  ];
  const at = desk(
    await unsearchedDoubling(),
    Object.fromEntries(names.map((name) => [`class/${name}`, name.endsWith("js") ? RIGHT : "Hi."])),
  );
  await at.grade("--late", "firm");
  for (const name of names)
    renameSync(at.path("class", name), at.path("class", name.replace("_", "_LATE_").replace("_90", "_95")));
  writeFileSync(at.path("class/roerick_LATE_4022_953_main.js"), `${RIGHT}// Tidied\n`);

  for (const _run of [1, 2]) {
    await at.grade();
    expect(at.scores()).toEqual({ doejane_4021: 100, roerick_4022: "held" });
  }
});
