/** Follows the imports of one submission, from its entries. */
import { posix } from "node:path";
import { partition, range, uniqBy } from "es-toolkit";
import type { SourceFile } from "../../assignment/assignment.ts";
import { foldersAbove } from "../data-files.ts";
import { spellings } from "../file-names.ts";
import { type RankedFile, ranked, type Work } from "../work.ts";
import type { Answer, Facts, Import, PythonCompiler } from "./compiler.ts";

interface Compiled extends Facts {
  code: string;
  /** The first names of the modules that it imports and does not use. They may be missing. */
  strayImports: string[];
}

export type Module = Answer<Compiled> & {
  file: RankedFile;
  isSupplied: boolean;
  /** What it imports of the work, and the other files that could have served for each. */
  links: { targets: RankedFile[]; isCertain: boolean }[];
};

export const SUPPLIED = ".gradehound/supplied";

/** "shapes/circle.py" is shapes/circle, and "shapes/__init__.py" is shapes. */
export const stemOf = (location: string): string => location.replace(/(^|\/)__init__\.py$|\.py$/, "");

export class Project {
  readonly files: RankedFile[];
  readonly supplied: RankedFile[];
  /** By dotted name, the files that Python may not find by itself. A package that is not there has none. */
  readonly aliases = new Map<string, RankedFile | undefined>();
  /** The first names of imports that lead to no file and no standard module. */
  readonly unresolved = new Set<string>();
  private readonly modules = new Map<RankedFile, Module>();
  private readonly roots: string[];

  constructor(
    work: Work,
    supplied: readonly SourceFile[],
    private readonly compiler: PythonCompiler,
    private readonly standardModules: readonly string[],
  ) {
    this.files = ranked(work);
    this.supplied = supplied.map(({ path, text }) => ({ path, location: `${SUPPLIED}/${path}`, text, tier: 0 }));
    const entries = this.files.filter(({ path }) => Object.values(work.entries).includes(path));
    this.roots = [...new Set(entries.flatMap(({ location }) => foldersAbove(location)))];
  }

  /** The same files, for other imports, which then change nothing here. */
  copy(): Project {
    const own = { aliases: new Map(this.aliases), unresolved: new Set() };
    return Object.assign(Object.create(Project.prototype), this, own);
  }

  /** These files and all that they import, or with `onlyCertain` all that they import whatever happens. */
  async reachedFrom(roots: readonly RankedFile[], onlyCertain = false): Promise<Module[]> {
    const [reached, modules] = [new Set(roots), [] as Module[]];
    for (const file of reached) {
      const module = this.modules.get(file) ?? (await this.read(file));
      this.modules.set(file, module);
      modules.push(module);
      for (const { targets, isCertain } of module.links)
        if (targets[0] && (isCertain || !onlyCertain)) reached.add(targets[0]);
    }
    return modules;
  }

  /** The files that an import runs: the packages on the way, the module, and any modules among its names. */
  targetsOf({ module, level, names }: Import, from?: RankedFile): RankedFile[][] {
    const steps = module.split(".").filter(Boolean);
    const beside = posix.join(posix.dirname(from?.location ?? ""), "../".repeat(Math.max(0, level - 1)));
    // A copy of a module in the file's own folder comes before the one in another exercise's.
    const nearestFirst = partition(this.roots, (root) => !from || from.location.startsWith(root)).flat();
    const roots = level > 0 ? [beside] : [...nearestFirst, SUPPLIED];
    // Each is looked for as a whole: the `bank` of `bank.ledger` is the package that has a ledger, and not bank/bank.py.
    const sought = [steps, ...names.map((name) => [...steps, name])];
    const found = sought.flatMap((dotted) => {
      const root = roots.find((one) => this.at(one, dotted).length > 0);
      return root === undefined ? [] : { root, dotted };
    });
    const isStandard = this.standardModules.includes(steps[0] ?? "");
    // Under unit tests the files are moved, and lose the folders by which they were named from above.
    for (const { root, dotted } of from && level === 0 && !isStandard ? found : [])
      if (posix.join(root, ".") !== posix.join(beside, ".")) this.noteAlias(dotted, this.at(root, dotted)[0]);
    if (found.length > 0 || level > 0 || isStandard) {
      const onTheWay = found.flatMap(({ root, dotted }) =>
        range(Math.min(1, steps.length), dotted.length + 1).map((length) => this.at(root, dotted.slice(0, length))),
      );
      return uniqBy(onTheWay, ([first]) => first).filter(({ length }) => length > 0);
    }
    const moved = sought.flatMap((dotted) => this.byNameAlone(dotted, from));
    if (moved.length === 0) this.unresolved.add(steps[0] ?? "");
    return moved;
  }

  private at(root: string, dotted: readonly string[]): RankedFile[] {
    const place = posix.join(root, ...dotted, ".");
    return [...this.supplied, ...this.files].filter(({ location }) => posix.join(stemOf(location), ".") === place);
  }

  /** An upload form drops folders and renames files, so a module that is not where the import says may be anywhere. */
  private byNameAlone(dotted: readonly string[], from?: RankedFile): RankedFile[][] {
    const name = dotted.at(-1)?.toLowerCase() ?? "";
    const named = [...this.supplied, ...this.files].filter(
      (file) => file !== from && spellings(posix.basename(stemOf(file.location)).toLowerCase()).includes(name),
    );
    this.noteAlias(dotted, named[0]);
    return named[0] ? [named] : [];
  }

  private noteAlias(dotted: readonly string[], file: RankedFile | undefined): void {
    if (!file) return;
    for (let length = 1; length < dotted.length; length++) {
      const outer = dotted.slice(0, length).join(".");
      this.aliases.set(outer, this.aliases.get(outer));
    }
    this.aliases.set(dotted.join("."), file);
  }

  private async read(file: RankedFile): Promise<Module> {
    const answer = await this.compiler.ask<Compiled>("compile", file);
    const links = (answer.imports ?? []).flatMap((one) =>
      this.targetsOf(one, file).map((targets) => ({ targets, isCertain: one.isCertain })),
    );
    return { ...answer, file, isSupplied: this.supplied.includes(file), links };
  }
}
