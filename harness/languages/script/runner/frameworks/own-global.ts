/** The build gives this to the matchers' packages as their `globalThis`, so the work cannot access the matchers. */
export const ownGlobal: typeof globalThis = Object.create(globalThis);
