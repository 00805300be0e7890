/** What lets a student's own javac and editor find a kit's jars. VS Code looks in lib/ by itself. */
export function librariesInKit(
  name: string,
  paths: readonly string[],
): { files: Record<string, string>; directions: string } {
  const lines = (...all: string[]): string => `${['<?xml version="1.0" encoding="UTF-8"?>', ...all].join("\n")}\n`;
  const entry = (kind: string, path: string): string => `  <classpathentry kind="${kind}" path="${path}"/>`;
  return {
    files: {
      ".classpath": lines(
        "<classpath>",
        '  <classpathentry kind="src" path="" excluding="node_modules/|.gradehound/|public/"/>',
        entry("con", "org.eclipse.jdt.launching.JRE_CONTAINER"),
        ...paths.map((path) => entry("lib", path.replaceAll("&", "&amp;"))),
        entry("output", "bin"),
        "</classpath>",
      ),
      ".project": lines(
        "<projectDescription>",
        `  <name>${name}</name>`,
        "  <buildSpec><buildCommand><name>org.eclipse.jdt.core.javabuilder</name></buildCommand></buildSpec>",
        "  <natures><nature>org.eclipse.jdt.core.javanature</nature></natures>",
        "</projectDescription>",
      ),
    },
    directions:
      'The libraries are in `lib/`. To compile by hand, add `-cp "lib/*:."` to `javac` and `java` (on Windows, `"lib/*;."`).\n' +
      "Eclipse, IntelliJ and VS Code can open this folder as an Eclipse project.",
  };
}
