import { expect, it } from "vitest";
import { builtInNames } from "../../harness/assignment/load.ts";
import { gradehound } from "../gradehound.ts";

it.each(builtInNames())("gives every sample and known mistake of %s its stated verdict", async (name) => {
  const { exitCode, stdout, stderr } = await gradehound(["verify", name]);

  expect(stdout.split("\n").filter((line) => !line.startsWith("ok"))).toEqual([
    expect.stringMatching(/: \d{2,} passed, 0 failed$/),
    "",
  ]);
  expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: "" });
});
