/** Something that the user typed or saved is wrong. Shown without a stack trace; exit status 2. */
export class InputError extends Error {}

/** The grader or its machine failed. Never a student's zero; exit status 3. */
export class GraderError extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The system's word for a failure, such as "ENOENT". */
export const codeOf = (error: unknown): string => String((error as NodeJS.ErrnoException).code);
