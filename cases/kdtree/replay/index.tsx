import "./replay.css";
import type { ReplayProps } from "gradehound";
import type { VNode } from "preact";
import type { Scene } from "../scene.ts";
import { BoxView } from "./box.tsx";
import { Trees } from "./trees.tsx";

export default function KdTreeReplay({ scene }: ReplayProps<Scene>): VNode {
  return scene.kind === "tree" ? <Trees scene={scene} /> : <BoxView scene={scene} />;
}
