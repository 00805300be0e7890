import { posix } from "node:path";
import type { SourceFile } from "../../assignment/assignment.ts";
import type { SyntaxTree } from "../syntax-tree.ts";
import { type RankedFile, ranked, type Work } from "../work.ts";
import type { Compilable } from "./compile.ts";
import { isTypeScriptFile, scriptName } from "./file-names.ts";
import { type Resolver, resolverFor } from "./imports.ts";
import { parseScript, parseTrees } from "./parsers.ts";
import { SUPPLIED } from "./runner/layout.ts";
import type { Import, Reading, ReadRequest } from "./syntax.ts";
import type { Tsconfig } from "./tsconfig.ts";

export interface Script {
  file: RankedFile;
  isSupplied: boolean;
  isTypeScript: boolean;
  reading: Reading;
  /** For each import, the files that it may mean. */
  links: (Import & { targets: RankedFile[] })[];
}

/** One submission's scripts and the supplied ones. A file is read when something imports it. */
export class Project {
  readonly files: RankedFile[];
  readonly supplied: RankedFile[];
  private readonly resolve: Resolver;
  private readonly scripts = new Map<RankedFile, Script>();
  private readonly laidPaths = new Map<RankedFile, string>();

  constructor(
    work: Work,
    supplied: readonly SourceFile[],
    readonly tsconfig: Tsconfig,
    private readonly options: Pick<ReadRequest, "packages" | "keepsFunctions">,
  ) {
    this.files = ranked(work);
    this.supplied = supplied.map(({ path, text }) => ({ path: `${SUPPLIED}/${path}`, location: path, text, tier: 0 }));
    this.resolve = resolverFor(this.files, this.supplied, tsconfig);
    const taken = new Set<string>();
    const isEntry = ({ path }: RankedFile): number => Number(Object.values(work.entries).includes(path));
    for (const file of [...this.files.toSorted((a, b) => isEntry(b) - isEntry(a)), ...this.supplied]) {
      const { stem = "", extension = "" } = scriptName(file.path) ?? {};
      let path = posix.join(posix.dirname(file.path), stem + extension.replace("ts", "js"));
      while (taken.has(path.toLowerCase())) path = path.replace(/\.\w+$/, "~$&");
      taken.add(path.toLowerCase());
      this.laidPaths.set(file, path);
    }
  }

  /** The path of the JavaScript that is made from it. */
  laidPath(file: RankedFile): string {
    return this.laidPaths.get(file) ?? file.path;
  }

  /** These files and all that they import, or with `onlyCertain` all that they import whatever happens. */
  async reachedFrom(roots: readonly RankedFile[], onlyCertain = false): Promise<Script[]> {
    const reached = new Set(roots);
    const scripts: Script[] = [];
    for (const file of reached) {
      const script = this.scripts.get(file) ?? (await this.read(file));
      this.scripts.set(file, script);
      scripts.push(script);
      for (const { targets, isOptional } of script.links) {
        if (targets[0] && !(onlyCertain && isOptional)) reached.add(targets[0]);
      }
    }
    return scripts;
  }

  /**
   * With the counted text, in which each import names its file exactly. Where Node itself is to load it, any other path
   * is kept inside the work too.
   */
  linked({ file, links, reading, isTypeScript }: Script, isForNode: boolean): Compilable {
    const folder = posix.dirname(`/${this.laidPath(file)}`);
    const inWork = (path: string): string => `./${posix.relative(folder, posix.resolve(folder, path))}`;
    const specifiers = links.map(({ specifier, targets: [target] }) => {
      if (target) return JSON.stringify(inWork(`/${this.laidPath(target)}`));
      return JSON.stringify(isForNode && /^[./]/.test(specifier) ? inWork(specifier) : specifier);
    });
    const pieces = "syntax" in reading ? reading.syntax.pieces : [];
    const text = pieces.map((piece, i) => piece + (specifiers[i] ?? "")).join("");
    return { path: file.path, text, reading, isTypeScript, hasLegacyDecorators: this.tsconfig.hasLegacyDecorators };
  }

  treesOf(scripts: readonly Script[]): Promise<SyntaxTree[]> {
    return parseTrees(scripts.flatMap(({ file, reading }) => ("syntax" in reading ? this.requestFor(file) : [])));
  }

  private requestFor(file: RankedFile): ReadRequest {
    const { path, text } = file;
    const isTypeScript = isTypeScriptFile(path);
    const { hasLegacyDecorators } = this.tsconfig;
    const countsSteps = !this.supplied.includes(file);
    // A framework shows a TypeScript function without its types and comments.
    const keepsFunctions = this.options.keepsFunctions && !isTypeScript;
    return { ...this.options, path, text, isTypeScript, hasLegacyDecorators, countsSteps, keepsFunctions };
  }

  private async read(file: RankedFile): Promise<Script> {
    const request = this.requestFor(file);
    const reading = await parseScript(request);
    const imports = "syntax" in reading ? reading.syntax.imports : [];
    const links = imports.map((one) => ({ ...one, targets: this.resolve(one.specifier, file) }));
    return { file, isSupplied: !request.countsSteps, isTypeScript: request.isTypeScript, reading, links };
  }
}
