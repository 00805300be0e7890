/** For the commands that go on where no sandbox holds. Takes the name of the one in use. */
export function sayIfUnconfined(isolation: string): void {
  if (isolation === "none") console.error("No sandbox is in use, so this code can reach your files and the network.");
}
