import "../styles/base.css";
import "../styles/timeline.css";
import type { Replay } from "../../../../assignment/plugin/replay.ts";
import { CONTENTS, type GameContents } from "../../contents.ts";
import { readBlock } from "../blocks.ts";
import { mount } from "../mount.tsx";
import { Timeline } from "../timeline.tsx";

export function start(Replay?: Replay): void {
  const { title, scene } = readBlock<GameContents>(CONTENTS);
  mount(
    <>
      <header class="masthead">
        <h1>{title}</h1>
      </header>
      <div class="card game replay">
        {Replay ? <Replay scene={scene} Timeline={Timeline} /> : <p>This assignment has no replay.</p>}
      </div>
    </>,
    Replay,
  );
}
