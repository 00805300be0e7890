import { DateTime } from "luxon";
import { type TreeNode, Unreadable } from "../../intake/files/tree.ts";
import { decodeText } from "../../text/decode.ts";
import {
  type Download,
  type DownloadReader,
  LONGEST_PREFIX,
  type Piece,
  renamed,
  withAlternatives,
} from "../download/download.ts";

/**
 * `Lab 1_jdoe_attempt_2026-02-04-13-20-05_Main.java`, with "attempt" in the site's language. The attempt's receipt
 * ends in `.txt` after the time.
 */
const FORM = /^(?<stem>(?<owner>[^_]*_.+?)_[^_\d]+_(?<time>\d{4}(?:-\d\d){5}))(?:_(?<file>.+)|\.txt)$/s;
const LARGEST_RECEIPT = 2 ** 20;

interface Receipt {
  name?: string;
  username?: string;
  /** The student's own name for each stored file. */
  originals: Map<string, string>;
}

export const readBlackboard: DownloadReader = async (nodes) => {
  const download: Download = { pieces: [], strays: [] };
  const named = nodes.flatMap((node) => {
    const { stem, owner, time, file } = FORM.exec(node.name)?.groups ?? {};
    if (stem && owner && time && stem.length <= LONGEST_PREFIX) return { node, stem, owner, time, file };
    download.strays.push(node);
    return [];
  });
  const receipts = new Map<string, Receipt>();
  const people = new Map<string, Receipt>();
  for (const { node, stem, owner } of named.filter(({ file }) => file === undefined)) {
    const receipt = await readReceipt(node, owner);
    receipts.set(stem, receipt);
    if (receipt.username) people.set(owner, receipt);
  }
  const titles = sharedTitles([...new Set(named.map(({ owner }) => owner))], people);
  for (const { node, stem, owner, time, file } of named) {
    const receipt = people.get(owner);
    const usernames = receipt?.username
      ? [receipt.username]
      : (titles.length > 0 ? titles : titlesIn(owner).reverse()).map((title) => owner.slice(title.length));
    const upload = {
      time: isoOf(time),
      node: file ? renamed(node, receipts.get(stem)?.originals.get(node.name) ?? file) : undefined,
    };
    const readings = usernames.map(
      (id): Piece => ({ id, student: { name: receipt?.name, platform: "blackboard", lmsId: id }, ...upload }),
    );
    download.pieces.push(...(withAlternatives(readings) ?? []));
  }
  return download;
};

function isoOf(time: string): string | undefined {
  const iso = time.replace(/-(\d\d)-(\d\d)-(\d\d)$/, "T$1:$2:$3");
  return DateTime.fromISO(iso, { zone: "utc" }).isValid ? iso : undefined;
}

/** Titles and usernames can both hold "_", so the title may end at any of them. Longest first. */
const titlesIn = (owner: string): string[] =>
  [...owner.matchAll(/_(?=.)/gs)].map(({ index }) => owner.slice(0, index + 1)).reverse();

/** The assignment's title, if a receipt shows where it ends. Otherwise, every possible title that all names share. */
function sharedTitles(owners: string[], people: Map<string, Receipt>): string[] {
  const isShared = (title: string): boolean => owners.every((owner) => owner.startsWith(title) && owner !== title);
  const [known] = people;
  const stated = known?.[0].slice(0, -(known[1].username ?? "").length);
  return stated && isShared(stated) ? [stated] : titlesIn(owners[0] ?? "").filter(isShared);
}

const afterLabel = (line = ""): string => line.slice(line.indexOf(":") + 1).trim();

/** A receipt's labels are in the site's language, so it is parsed by its layout. */
async function readReceipt(node: TreeNode, owner: string): Promise<Receipt> {
  const originals = new Map<string, string>();
  if (node.kind !== "file" || node.size > LARGEST_RECEIPT) return { originals };
  const bytes = await node.read().catch((error: unknown) => {
    if (error instanceof Unreadable) return Buffer.alloc(0);
    throw error;
  });
  const lines = decodeText(bytes).normalize().split(/\r?\n/);
  for (const [i, line] of lines.entries()) {
    const original = afterLabel(lines[i - 1])
      .split(/[/\\]/)
      .at(-1);
    const stored = afterLabel(line);
    if (line.startsWith("\t") && stored.startsWith(owner) && original?.match(/[^.]/)) originals.set(stored, original);
  }
  const [, name, username] = /^(.*)\(([^()]+)\)$/.exec(afterLabel(lines[0]?.slice(0, 500))) ?? [];
  return username && owner.endsWith(`_${username}`) ? { name: name?.trim(), username, originals } : { originals };
}
