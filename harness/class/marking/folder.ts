/** The folder of decisions as it is now, while other markers and spreadsheets change it. */
import { join } from "node:path";
import { InputError } from "../../errors.ts";
import { sheetsIn, unreadIn } from "../decisions/folder.ts";
import { affectsResult, type Course, chosenFilesIn, collecting, type Entry, fewProblems } from "../decisions/read.ts";
import { markerOf } from "../decisions/sheet.ts";
import { type MarkerFile, openMarkerFile } from "./marker-file.ts";
import { stampAt } from "./replace-file.ts";

interface DecisionsFolder {
  /** Rereads the files that somebody else has changed. Returns whether there were any. */
  refresh(): boolean;
  entriesOf(student: string): Entry[];
  problems(): string[];
  ownName(): string;
  save: MarkerFile["save"];
}

export function openFolder(folder: string, marker: string, course: Course): DecisionsFolder {
  let files = new Map<string, MarkerFile>();
  let unread: string[] = [];
  const ownName = (): string => [...files.keys()].find((name) => markerOf(name) === marker) ?? `${marker}.csv`;

  function open(name: string): MarkerFile {
    const [path, problems]: [string, string[]] = [join(folder, name), []];
    const stamp = stampAt(path);
    const [file] = collecting(problems, () => [openMarkerFile(path, course)]);
    const save = (): never => {
      throw new InputError(`${problems.join(" ")} Fix that first.`);
    };
    return file ?? { stamp, problems, written: [], entriesOf: () => [], save };
  }

  return {
    refresh() {
      const before = files;
      const current = (name: string): MarkerFile => {
        const known = before.get(name);
        return known?.stamp === stampAt(join(folder, name)) ? known : open(name);
      };
      files = new Map(sheetsIn(folder).map((name) => [name, current(name)]));
      const hasChanged = files.size !== before.size || [...files].some(([name, file]) => file !== before.get(name));
      if (hasChanged || unread.length > 0) {
        unread = unreadIn(folder, chosenFilesIn([...files.values()].flatMap(({ written }) => written)));
      }
      return hasChanged;
    },
    entriesOf: (student) => [...files.values()].flatMap((file) => file.entriesOf(student)).filter(affectsResult),
    problems: () => fewProblems([...[...files.values()].flatMap(({ problems }) => problems), ...unread]),
    ownName,
    save(remove, add) {
      const name = ownName();
      const file = files.get(name) ?? open(name);
      file.save(remove, add);
      files.set(name, file);
    },
  };
}
