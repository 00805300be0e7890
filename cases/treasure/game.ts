import type { Fault, Game, Reply, Stage } from "gradehound";
import { mergeSharedSpots } from "./engine.ts";
import { readItems, readPositions } from "./files.ts";
import { movesIn } from "./played.ts";
import type { Scene } from "./scene.ts";

async function play(
  [treasurePath = "", positionsPath]: readonly string[],
  { history, display, interactive }: Readonly<Record<string, unknown>>,
  stage: Stage,
): Promise<Fault | undefined> {
  if (interactive && !display) stage.refuse("-i steers the player on the display, so it needs -d as well.");
  const treasure = stage.open(treasurePath);
  const items = mergeSharedSpots(readItems(treasure));
  const show = (scene: Scene): Promise<void> => stage.display(`Treasure hunt: ${treasure.name}`, scene);

  if (interactive) {
    if (stage.isChosen)
      stage.print("With -i the page plays the game by itself, so the work given by --with is not run.\n");
    await show({ kind: "interactive", items });
    return undefined;
  }
  if (!positionsPath) return stage.refuse("Name a positions file after the treasure file, or steer with -d -i.");
  const route = stage.open(positionsPath);
  const positions = readPositions(route);

  const run = (flags: readonly string[]): Promise<Reply> =>
    stage.player("game").run({
      args: [...flags, "treasure.txt", "positions.txt"],
      files: { "treasure.txt": treasure.text, "positions.txt": route.text },
    });
  const { text, fault } = await run(history ? ["-h"] : []);
  stage.print(text);
  if (display) {
    const played = stage.isReference ? undefined : movesIn(history ? text : (await run(["-h"])).text, items, positions);
    await show({ kind: "walk", items, positions, played });
  }
  return fault;
}

export default {
  arguments: "<treasure> [positions]",
  options: [
    { flags: "-h, --history", description: "print the tree, and what happens at each position" },
    { flags: "-d, --display", description: "show the game on a page" },
    { flags: "-i, --interactive", description: "with -d, steer the player yourself; needs no positions file" },
  ],
  example: "-h treasure.txt positions.txt",
  play,
} satisfies Game;
