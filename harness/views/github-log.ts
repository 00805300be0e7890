import { randomUUID } from "node:crypto";

export const isOnGitHub = (): boolean => process.env.GITHUB_ACTIONS === "true";

/**
 * GitHub's runner treats "##[name]" anywhere in a log line as a command, so indenting a student's text is not enough.
 * Commands are switched off while `act` runs, with a random token that the student's code cannot know.
 */
export async function withCommandsStopped<T>(act: () => Promise<T>): Promise<T> {
  if (!isOnGitHub()) return act();
  const token = randomUUID();
  console.log(`::stop-commands::${token}`);
  try {
    return await act();
  } finally {
    console.log(`::${token}::`);
  }
}
