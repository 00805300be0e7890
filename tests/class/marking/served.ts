import { once } from "node:events";
import { execa } from "execa";
import { expect, onTestFinished } from "vitest";
import { COMMAND, PLAIN_ENV } from "../../gradehound.ts";

export const VIEW = { hidesNames: false, parts: 1, part: 1 };

/** Runs `mark` until the test ends. */
export async function served(assignment, cwd, out, name) {
  const args = [COMMAND, "mark", assignment, "--out", out, "--as", name];
  const server = execa(process.execPath, args, { cwd, env: PLAIN_ENV, reject: false });
  const kill = () => server.kill("SIGKILL") && server;
  onTestFinished(kill);
  const failed = server.then(({ stderr }) => [stderr]);
  const address = String((await Promise.race([once(server.stdout, "data"), failed]))[0]).trim();
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\w{32}\/$/);
  return { address, kill };
}

/** Does what the page does. A row is its four cells, with commas between. */
export function marker({ address }) {
  const ask = async (student, action) =>
    (
      await fetch(address, { method: "POST", body: JSON.stringify({ viewpoint: { ...VIEW, student }, action }) })
    ).json();
  const rowOf = (text) => {
    const [decision, item = "", value = "", reason = ""] = text.split(",");
    return { decision, item, value, reason };
  };
  const decideAt = (seen, student, ...rows) => ask(student, { kind: "decide", seen, rows: rows.map(rowOf) });
  const decide = async (student, ...rows) => decideAt((await ask(student)).opened.stamp, student, ...rows);
  const undo = (student) => ask(student, { kind: "undo", seen: "" });
  return { ask, decide, decideAt, undo };
}
