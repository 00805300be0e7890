import { expect, it } from "vitest";
import { succeed } from "./folders.ts";

it("has an example in every command's help", async () => {
  const [, listing] = (await succeed(["--help"])).split("Commands:");
  const commands = [...listing.matchAll(/^ {2}([a-z]+)/gm)].map(([, name]) => name).filter((name) => name !== "help");

  expect(commands).toEqual(expect.arrayContaining(["grade", "new", "doctor"]));
  for (const command of commands) {
    expect(await succeed([command, "--help"])).toMatch(new RegExp(`Examples?:\\n[^]*gradehound ${command}\\b`));
  }
});
