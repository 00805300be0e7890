import "../styles/base.css";
import "../styles/timeline.css";
import "../styles/submission.css";
import "../styles/class.css";
import "../styles/marking.css";
import type { Replay } from "../../../../assignment/plugin/replay.ts";
import { messageOf } from "../../../../errors.ts";
import { listenForKeys } from "../marking/keyboard.ts";
import { MarkingPage } from "../marking/page.tsx";
import { openStore } from "../marking/store.ts";
import { mount } from "../mount.tsx";

export async function start(replay?: Replay): Promise<void> {
  try {
    const store = await openStore();
    mount(<MarkingPage store={store} />, replay);
    listenForKeys(store);
  } catch (error) {
    mount(<p class="card alert">{messageOf(error)}</p>, replay);
  }
}
