/** Follows the imports of one submission, from its entries. */
import { posix } from "node:path";
import type { SourceFile } from "../../assignment/assignment.ts";
import { foldersAbove } from "../data-files.ts";
import { spellings } from "../file-names.ts";
import { type RankedFile, ranked, type Work } from "../work.ts";
import type { Answer, Facts, Import, PythonCompiler } from "./compiler.ts";

export type Module = Answer<Facts & { code: string }> & {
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
  /** By dotted name, the files that Python would not find by itself. A package that is not there has none. */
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
    const roots = level > 0 ? [beside] : [...this.roots, SUPPLIED];
    const at = (dotted: readonly string[]): RankedFile[] =>
      roots
        .map((root) =>
          [...this.supplied, ...this.files].filter(
            ({ location }) => posix.join(stemOf(location), ".") === posix.join(root, ...dotted, "."),
          ),
        )
        .find(({ length }) => length > 0) ?? [];
    const modules = names.map((name) => at([...steps, name]));
    const found = [
      ...steps.map((_, i) => at(steps.slice(0, i + 1))),
      ...(steps.length === 0 ? [at([])] : []),
      ...modules,
    ];
    const isFound = at(steps).length > 0 || modules.some(({ length }) => length > 0);
    if (isFound || level > 0 || this.standardModules.includes(steps[0] ?? ""))
      return found.filter(({ length }) => length > 0);
    const moved = [steps, ...names.map((name) => [...steps, name])].flatMap((dotted) => this.byNameAlone(dotted, from));
    if (moved.length === 0) this.unresolved.add(steps[0] ?? "");
    return moved;
  }

  /** An upload form drops folders and renames files, so a module that is not where the import says may be anywhere. */
  private byNameAlone(dotted: readonly string[], from?: RankedFile): RankedFile[][] {
    const name = dotted.at(-1)?.toLowerCase() ?? "";
    const named = [...this.supplied, ...this.files].filter(
      (file) => file !== from && spellings(posix.basename(stemOf(file.location)).toLowerCase()).includes(name),
    );
    if (!named[0]) return [];
    for (let length = 1; length < dotted.length; length++) {
      const outer = dotted.slice(0, length).join(".");
      this.aliases.set(outer, this.aliases.get(outer));
    }
    this.aliases.set(dotted.join("."), named[0]);
    return [named];
  }

  private async read(file: RankedFile): Promise<Module> {
    const answer = await this.compiler.ask<Facts & { code: string }>("compile", file);
    const links = (answer.imports ?? []).flatMap((one) =>
      this.targetsOf(one, file).map((targets) => ({ targets, isCertain: one.isCertain })),
    );
    return { ...answer, file, isSupplied: this.supplied.includes(file), links };
  }
}
