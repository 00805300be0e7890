import { readPlatformTime } from "../platform-time.ts";
import { type DownloadReader, renamed, sortOut } from "./download.ts";

/** `5120-9034 - Jane Doe - Feb 4, 2026 120 AM`, with ` - Main.java` after it if the download is flat. */
const FORM = /^(?<user>\d+)-\d+ - (?<rest>.+)$/s;
const YEAR = /\b20\d\d\b/;

export const readBrightspace: DownloadReader = async (items) =>
  sortOut(items, (item) => {
    // It holds the students' comments.
    if (item.name === "index.html") return [];
    const { user, rest = "" } = FORM.exec(item.name)?.groups ?? {};
    const fields = rest.split(" - ");
    const date = fields.findIndex((field, i) => i > 0 && YEAR.test(field) && field.includes(" "));
    if (!user || date < 0) return undefined;
    // Some sites add an id field.
    const names = fields.slice(0, date);
    const name = (names.find((field) => field.includes(" ")) ?? names.at(-1) ?? "").trim();
    return [
      {
        id: `${name}_${user}`,
        // The number is Brightspace's own, and no gradebook file has it.
        student: { name },
        time: readPlatformTime(fields[date] ?? ""),
        item: renamed(item, fields.slice(date + 1).join(" - ")),
      },
    ];
  });
