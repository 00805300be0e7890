/** Reads a student's git clone. Nothing of it is run, and its configuration is never used. */
import { existsSync, lstatSync, promises, readdirSync, realpathSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import git, { type TreeEntry } from "isomorphic-git";
import { allowance, LIMITS, OverLimit } from "./limits.ts";
import { type FileNode, isClutter, LINK, type RefusedNode, type TreeNode, treeOf, Unreadable } from "./tree.ts";

export interface Commit {
  id: string;
  /** The commit date, in ISO 8601. */
  time: string;
  parents: string[];
  /** A file's id changes when its content does. */
  files: { path: string; id: string; isLink: boolean }[];
}

export interface Repository {
  /** HEAD, then its ancestors. Both methods throw Unreadable or OverLimit. */
  commits(): AsyncIterable<Commit>;
  filesOf(commit: Pick<Commit, "id">): Promise<TreeNode[]>;
}

const MOST_COMMITS = 2000;

/** A `.git` file does not count: it would point to another folder, perhaps a classmate's. */
export const isClone = (folder: string): boolean =>
  lstatSync(join(folder, ".git"), { throwIfNoEntry: false })?.isDirectory() ?? false;

export function repositoryAt(folder: string): Repository {
  const gitdir = realpathSync(join(folder, ".git"));
  return {
    async *commits() {
      assertReadable(gitdir);
      const reader = readerOf(gitdir);
      for (const { oid, commit } of await reader.log()) {
        const time = new Date(commit.committer.timestamp * 1000).toJSON() ?? "";
        yield { id: oid, time: time.replace(".000", ""), parents: commit.parent, files: await reader.filesIn(oid) };
      }
    },
    async filesOf({ id }) {
      const [reader, spend] = [readerOf(gitdir), allowance()];
      const nodes: (FileNode | RefusedNode)[] = [];
      for (const file of await reader.filesIn(id)) {
        const bytes = await reader.bytesOf(file.id);
        spend("unpacked", bytes.length);
        nodes.push(
          file.isLink
            ? { kind: "refused", name: file.path, cause: LINK }
            : { kind: "file", name: file.path, size: bytes.length, read: async () => bytes },
        );
      }
      return treeOf(nodes);
    },
  };
}

interface Reader {
  log(): ReturnType<typeof git.log>;
  filesIn(commit: string): Promise<Commit["files"]>;
  bytesOf(file: string): Promise<Buffer>;
}

/** Throws Unreadable or OverLimit. */
function assertReadable(gitdir: string): void {
  if (existsSync(join(gitdir, "reftable"))) {
    throw new Unreadable('is a git clone in the reftable format. Clone it again with "git clone --ref-format=files"');
  }
  if (existsSync(join(gitdir, "shallow"))) {
    throw new Unreadable("is a shallow git clone, which lacks the earlier commits. Clone it again without --depth");
  }
  const spend = allowance();
  const measure = (folder: string, depth: number): void => {
    if (depth > LIMITS.folderDepth.most) throw new OverLimit("folderDepth");
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      spend("entries", 1);
      if (entry.isFile() && entry.name.endsWith(".pack")) spend("unpacked", lstatSync(join(folder, entry.name)).size);
      if (entry.isDirectory()) measure(join(folder, entry.name), depth + 1);
    }
  };
  measure(gitdir, 0);
}

/** A reader caches the clone's packs in memory, so drop it soon after use. */
function readerOf(gitdir: string): Reader {
  const place = { fs: { promises: confinedTo(gitdir) }, gitdir, cache: {} };
  const damaged = (): never => {
    throw new Unreadable("is a git clone that is damaged or has no commits");
  };
  const trees = new Map<string, TreeEntry[]>();
  return {
    log: () => git.log({ ...place, depth: MOST_COMMITS }).catch(damaged),
    async filesIn(commit) {
      const [files, spend]: [Commit["files"], ReturnType<typeof allowance>] = [[], allowance()];
      const enter = async (oid: string, above: readonly string[]): Promise<void> => {
        if (above.length > LIMITS.folderDepth.most) throw new OverLimit("folderDepth");
        const entries = trees.get(oid) ?? (await git.readTree({ ...place, oid }).catch(damaged)).tree;
        trees.set(oid, entries);
        for (const { path, type, mode, oid: id } of entries.filter((entry) => !isClutter(entry.path))) {
          spend("files", 1);
          if (type === "tree") await enter(id, [...above, path]);
          if (type === "blob") files.push({ path: [...above, path].join("/"), id, isLink: mode === "120000" });
        }
      };
      await enter(commit, []);
      return files;
    },
    bytesOf: async (oid) => Buffer.from((await git.readBlob({ ...place, oid }).catch(damaged)).blob),
  };
}

/** A file system that reads only regular files inside `gitdir`. A ref's name or a link could point outside it. */
function confinedTo(gitdir: string): typeof promises {
  const isOwn = (path: string): boolean =>
    path.startsWith(gitdir + sep) && realpathSync(path) === path && lstatSync(path).isFile();
  const readFile = async (path: string, options: BufferEncoding): Promise<string> => {
    if (isOwn(resolve(path))) return promises.readFile(path, options);
    throw Object.assign(new Error(`${path} is not a file of the clone`), { code: "ENOENT" });
  };
  return { ...promises, readFile: readFile as typeof promises.readFile };
}
