import { type DownloadReader, type Piece, renamed, sortOut } from "./download.ts";

const NAME = String.raw`(?<name>[\p{Ll}\p{Lo}\p{Lm}\p{M}\d_-]*?)(?<late>_LATE|_late)?`;
const FILE = String.raw`(?:[1-9]\d*_(?<file>.+)|(?<entry>(?:text|link)\.html))`;

/** `doejane_LATE_4021_88731_Main-2.java`. A group's name may end like "team_2", so long user ids are tried first. */
const FORMS = [
  String.raw`(?<late>LATE_)?anon_(?<anonymous>[A-Za-z\d]+)`,
  String.raw`${NAME}_(?<user>[1-9]\d{2,})`,
  String.raw`${NAME}_(?<user>[1-9]\d*)`,
].map((owner) => new RegExp(`^${owner}_${FILE}$`, "su"));

/** Canvas's own spelling of a name in a download. */
export const canvasId = (name: string, userId: string): string =>
  `${name.toLowerCase().replace(/[^\p{L}\p{M}\d_]/gu, "")}_${userId}`;

export const readCanvas: DownloadReader = async (items) =>
  sortOut(items, (item): Piece[] | undefined => {
    const parts = item.kind === "folder" ? undefined : FORMS.map((form) => form.exec(item.name)?.groups).find(Boolean);
    if (!parts) return undefined;
    const { name = "", user = "", late, anonymous, file, entry } = parts;
    const handed = { markedLate: late !== undefined, item: renamed(item, file ?? entry) };
    if (anonymous) return [{ id: `anon_${anonymous}`, student: {}, ...handed }];
    return [
      { id: `${name}_${user}`, student: { name: name || undefined, platform: "canvas", lmsId: user }, ...handed },
    ];
  });
