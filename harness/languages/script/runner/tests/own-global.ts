/** The build gives this to vitest's packages as their `globalThis`, so that the matchers are out of the work's reach. */
export const ownGlobal: typeof globalThis = Object.create(globalThis);
