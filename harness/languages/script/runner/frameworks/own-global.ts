/** The build gives this to the matchers' packages as their `globalThis`, so that the matchers are out of the work's reach. */
export const ownGlobal: typeof globalThis = Object.create(globalThis);
