/** What is said of a test that cannot run for want of something. */

export const needsFile = (name: string): string => `The test needs the file ${name}, and it was not handed in.`;

/** This and the next are missing from the grader, and not from the work. */
export const needsPackage = (name: string, feature?: string): string =>
  `The tests need the npm package ${name}${feature ? `, for ${feature}` : ""}.`;

export const needsRunning = (framework: string, cause: string): string =>
  `The tests need a ${framework} that starts. ${cause}`;

/** What such a sentence asks for, without the cause, which may quote a hidden test. */
export const neededIn = (message: string): string | undefined =>
  /^The tests need (the npm package \S+(?:, for \S+)?(?=\.$)|a \w+ that starts)/.exec(message)?.[1];

/** The package that an import names. Nothing for a path. */
export const packageOf = (specifier: string): string | undefined =>
  /^(?:@[\w.-]*\/)?\w[\w.-]*(?=\/|$)/.exec(specifier)?.[0];
