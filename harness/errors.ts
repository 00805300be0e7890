/** Something that the user typed or saved is wrong. Shown without a stack trace; exit status 2. */
export class InputError extends Error {}

/** The grader or its machine failed. Never a student's zero; exit status 3. */
export class GraderError extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const FULL_DISK = /No space left on device|Disk quota exceeded|ENOSPC|EDQUOT/i;

/** The temporary folder is full. Trying another sandbox, or no sandbox, would not help. */
export class FullFolder extends GraderError {
  constructor(folder: string) {
    super(`The temporary folder ${folder} is full. Make room there, or set TMPDIR to another folder.`);
  }
}

export const withFullFolderNamed = (error: unknown, folder: string): unknown =>
  FULL_DISK.test(messageOf(error)) ? new FullFolder(folder) : error;

export const isFullDisk = (error: unknown): boolean => FULL_DISK.test(codeOf(error));

/** The system's error code, such as "ENOENT". */
export const codeOf = (error: unknown): string => String((error as NodeJS.ErrnoException).code);

export const RUN_GOLDEN = 'The instructor needs to run "gradehound golden" on this assignment.';
