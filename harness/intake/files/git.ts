/** Reads a student's git clone. Nothing of it is run, and its configuration is never used. */
import { existsSync, lstatSync, promises, readdirSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import git, { type TreeEntry } from "isomorphic-git";
import { allowance, LIMITS, OverLimit } from "./limits.ts";
import { type FileNode, isClutter, LINK, type RefusedNode, type TreeNode, treeOf, Unreadable } from "./tree.ts";

export interface Commit {
  id: string;
  /** The committer's, in ISO 8601. */
  time: string;
  parents: string[];
  /** A file's id changes when its content does. */
  files: { path: string; id: string; isLink: boolean }[];
}

export interface Repository {
  /** What HEAD leads to, HEAD first. Throws Unreadable or OverLimit, as `filesOf` does. */
  commits(): AsyncIterable<Commit>;
  filesOf(commit: Pick<Commit, "id">): Promise<TreeNode[]>;
}

const MOST_COMMITS = 2000;

/** A file of that name would point to another folder, perhaps a classmate's. */
export const isClone = (folder: string): boolean =>
  lstatSync(join(folder, ".git"), { throwIfNoEntry: false })?.isDirectory() ?? false;

export function repositoryAt(folder: string): Repository {
  const gitdir = realpathSync(join(folder, ".git"));
  return {
    async *commits() {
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

/** It holds the clone's packs in memory, so none is kept for long. */
function readerOf(gitdir: string): Reader {
  if (existsSync(join(gitdir, "reftable"))) {
    throw new Unreadable('is a git clone in the reftable format. Clone it again with "git clone --ref-format=files"');
  }
  if (existsSync(join(gitdir, "shallow"))) {
    throw new Unreadable("is a shallow git clone, which lacks the earlier commits. Clone it again without --depth");
  }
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

/** The file system, as far as it is the clone's own ordinary files. A ref's name or a link could lead out of it. */
function confinedTo(gitdir: string): typeof promises {
  const spend = allowance();
  const own = new Set<string>();
  const enter = (folder: string, depth: number): void => {
    if (depth > LIMITS.folderDepth.most) throw new OverLimit("folderDepth");
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      spend("entries", 1);
      if (entry.isFile()) own.add(join(folder, entry.name));
      if (entry.isDirectory()) enter(join(folder, entry.name), depth + 1);
    }
  };
  enter(gitdir, 0);
  for (const path of own) if (path.endsWith(".pack")) spend("unpacked", lstatSync(path).size);
  const readFile = async (path: string, options: BufferEncoding): Promise<string> => {
    if (own.has(resolve(path))) return promises.readFile(path, options);
    throw Object.assign(new Error(`${path} is not a file of the clone`), { code: "ENOENT" });
  };
  return { ...promises, readFile: readFile as typeof promises.readFile };
}
