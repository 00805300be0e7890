import { createHash } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { installed } from "../../../harness/installation.ts";
import { folderWith } from "../../gradehound.ts";
import { autograderOf } from "./container.ts";

/** Runs setup.sh with stand-ins for the three programs that would download, and with its folders moved. */
async function setUp(damage = "") {
  const { source } = await autograderOf("squirrel");
  const script = readFileSync(join(source, "setup.sh"), "utf8");
  const [home, cache, site] = [folderWith(), folderWith(), folderWith()];
  writeFileSync(
    join(source, "setup.sh"),
    script.replaceAll("/opt/gradehound-node", home).replace("/autograder/source", source),
  );

  const node = folderWith({ "node/bin/npm": `#!/bin/sh\nln -s "${installed("node_modules")}" node_modules` });
  chmodSync(join(node, "node/bin/npm"), 0o755);
  symlinkSync(process.execPath, join(node, "node/bin/node"));
  const archive = `node-v24.1.0-linux-${process.arch}.tar.gz`;
  await execa("tar", ["-czf", join(site, archive), "-C", node, "node"]);
  const sum = createHash("sha256")
    .update(readFileSync(join(site, archive)))
    .update(damage)
    .digest("hex");
  writeFileSync(join(site, "SHASUMS256.txt"), `${sum}  ${archive}\n${sum}  node.pkg\n`);

  const tools = folderWith({
    "apt-get": '#!/bin/sh\necho apt-get "$@"',
    curl: `#!/bin/sh\nfor url; do :; done; echo "$url"; cp "${site}/$(basename "$url")" .`,
  });
  for (const tool of readdirSync(tools)) chmodSync(join(tools, tool), 0o755);
  const env = { PATH: `${tools}:${process.env.PATH}`, GRADEHOUND_CACHE: cache };
  return { ...(await execa(join(source, "setup.sh"), { env, cwd: "/", reject: false })), home, cache };
}

describe.runIf(process.platform === "linux")("setup.sh", () => {
  it("installs Java 25 and Node 24, and compiles the runners", async () => {
    const { exitCode, stdout, stderr, cache } = await setUp();
    expect(exitCode, stderr).toBe(0);
    expect(stdout).toMatch(
      /apt-get install .*openjdk-25-jdk-headless[\s\S]*https:\/\/nodejs\.org\/dist\/latest-v24\.x\/node-v24\.1\.0/,
    );
    expect(readdirSync(cache).sort().join(" ")).toMatch(/java-compiler.*java-runner.*node-runner/);
  });

  it("stops at a download whose checksum is wrong", async () => {
    const { exitCode, stdout, home } = await setUp("damage");
    expect([exitCode, stdout]).toEqual([1, expect.stringContaining("FAILED")]);
    expect(existsSync(join(home, "bin"))).toBe(false);
  });
});
