/** The messages for a test that cannot run because something is missing. */

export const needsFile = (name: string): string => `The test needs the file ${name}, and it was not handed in.`;

/** `needsPackage` and `needsRunning` describe something missing from the grader, not from the work. */
export const needsPackage = (name: string, feature?: string): string =>
  `The tests need the npm package ${name}${feature ? `, for ${feature}` : ""}.`;

export const needsRunning = (framework: string, cause: string): string =>
  `The tests need a ${framework} that starts. ${cause}`;

/** Extracts what one of those messages asks for. Leaves out the cause, which may quote a hidden test. */
export const neededIn = (message: string): string | undefined =>
  /^The tests need (the npm package \S+(?:, for \S+)?(?=\.$)|a \w+ that starts)/.exec(message)?.[1];

/** The package that an import names. Nothing for a path. */
export const packageOf = (specifier: string): string | undefined =>
  /^(?:@[\w.-]*\/)?\w[\w.-]*(?=\/|$)/.exec(specifier)?.[0];
