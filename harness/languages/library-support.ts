/** How a language takes the libraries that an assignment brings. */
export interface LibrarySupport {
  /** These files, and those that they need beside them. */
  withDependencies(paths: readonly string[]): Promise<string[]>;
  /** For a kit that has them at these paths: files for editors, and what its README says. */
  inKit(name: string, paths: readonly string[]): { files: Record<string, string>; directions: string };
}
