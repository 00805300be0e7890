/** For the commands that continue without a sandbox. `isolation` is the name of the sandbox in use. */
export function sayIfUnconfined(isolation: string): void {
  if (isolation === "none") console.error("No sandbox is in use, so this code can access your files and the network.");
}
