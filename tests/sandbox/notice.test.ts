import { describe, expect, it } from "vitest";
import { installed } from "../../harness/installation.ts";
import { isRoot } from "../../harness/sandbox/limits.ts";
import { COMMAND, gradehound } from "../gradehound.ts";
import { hasLandlock, hasNamespaces, runOn } from "./machines.ts";

const NOTICE = /^\s*No sandbox is in use.*\s*$/;
const CHECK = ["check", "squirrel", installed("reference", "squirrel", "typescript")];
const PLAY = ["play", "squirrel", installed("cases", "squirrel", "public", "simple-chase.txt")];
const PLAY_WITH = [...PLAY, "--with", installed("reference", "squirrel", "typescript")];

const withNoSandbox = (args: string[]) =>
  runOn(
    { user: isRoot() ? "root" : "a plain user", lacks: ["namespaces", "landlock"] },
    [process.execPath, COMMAND, ...args],
    { env: { GITHUB_ACTIONS: undefined } },
  );

it("check says in one line that it was told to use no sandbox", async () => {
  expect((await gradehound([...CHECK, "--isolation", "none"])).stderr).toMatch(NOTICE);
});

describe.runIf(process.platform === "linux").each([
  ["check", CHECK],
  ["play --with", PLAY_WITH],
])("%s", (_, args) => {
  it("says in one line that no sandbox works, and continues", async () => {
    expect(await withNoSandbox(args)).toMatchObject({ exitCode: 0, stderr: expect.stringMatching(NOTICE) });
  });

  it.runIf(hasNamespaces || hasLandlock)("says nothing where one does", async () => {
    expect(await gradehound(args)).toMatchObject({ exitCode: 0, stderr: "" });
  });
});

it.runIf(process.platform === "linux")("play says nothing when the reference plays", async () => {
  expect(await withNoSandbox(PLAY)).toMatchObject({ exitCode: 0, stderr: "" });
});
