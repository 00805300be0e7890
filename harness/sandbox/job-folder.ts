import { chmodSync, lchownSync, mkdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { execaSync } from "execa";
import { atLatestOnExit, temporaryFolder } from "../cleanup.ts";
import { codeOf, withFullFolderNamed } from "../errors.ts";
import { isOpenToAll, isRoot, NOBODY } from "./limits.ts";
import { type NamedPipes, namedPipes } from "./named-pipes.ts";
import type { Streams } from "./process.ts";
import type { Job, Link } from "./sandbox.ts";

interface JobFolder {
  /** Holds the job's files, and belongs to the user that submissions run as. */
  work: string;
  streams?: Streams;
  tidy(): void;
}

interface JobFolders {
  layOut(job: Job): Promise<JobFolder>;
  close(): void;
}

/** Writes jobs' files to the temporary folder. With `isShown`, the submission's user can open them by their paths. */
export function jobFolders(isShown: boolean): JobFolders {
  const isLent = isShown && isRoot();
  const parent = isLent && !isOpenToAll(realpathSync(tmpdir())) ? "/tmp" : tmpdir();
  const pipes = namedPipes(parent);

  async function layOut({ files = new Map(), input }: Job): Promise<JobFolder> {
    // The outer folder stays ours, so the submission cannot swap the inner one for a link.
    const outer = temporaryFolder(parent);
    const work = join(outer.path, "work");
    const tidy = atLatestOnExit(() => {
      remove(work);
      outer.remove();
    });
    try {
      mkdirSync(work, 0o700);
      handOver(work);
      if (isLent) chmodSync(outer.path, 0o711);
      layFiles(work, files);
      return { work, streams: input === undefined ? undefined : await streamsIn(outer.path, input, pipes), tidy };
    } catch (error) {
      tidy();
      throw withFullFolderNamed(error, parent);
    }
  }
  return { layOut, close: pipes.close };
}

const isLink = (content: string | Uint8Array | Link): content is Link => typeof content === "object" && "to" in content;

function layFiles(work: string, files: NonNullable<Job["files"]>): void {
  // Links come last, so that nothing is written through one.
  const entries = [...files].sort(([, a], [, b]) => Number(isLink(a)) - Number(isLink(b)));
  for (const [name, content] of entries) {
    const path = resolve(work, name);
    if (!path.startsWith(join(work, "/"))) continue;
    try {
      mkdirSync(dirname(path), { recursive: true });
      if (name.endsWith("/")) mkdirSync(path);
      else if (isLink(content)) symlinkSync(content.to, path, "junction");
      else writeFileSync(path, content);
      for (let own = path; own !== work; own = dirname(own)) handOver(own);
    } catch (error) {
      // An archive can hold names that no folder can.
      if (!/^(EEXIST|EISDIR|ENOTDIR|ENAMETOOLONG|EINVAL|ERR_INVALID_ARG_VALUE)$/.test(codeOf(error))) throw error;
    }
  }
}

/** Node's own pipes are sockets, which Linux will not open again as /dev/stdin or /dev/stdout. */
async function streamsIn(folder: string, text: string, pipes: NamedPipes): Promise<Streams> {
  const [input, output] = [join(folder, "input"), join(folder, "output")];
  writeFileSync(input, text, { mode: 0o600 });
  handOver(input);
  if (process.platform !== "linux") return { input };
  await pipes.place(output);
  handOver(output);
  return { input, output };
}

function handOver(path: string): void {
  if (isRoot()) lchownSync(path, NOBODY, NOBODY);
}

function remove(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    // A submission can lock its folders, or nest them deeper than Node can follow.
    execaSync("chmod", ["-R", "u+rwx", folder], { reject: false });
    execaSync("rm", ["-rf", folder], { reject: false });
  }
}
