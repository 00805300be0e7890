import type { ComponentChildren, FunctionComponent } from "preact";

export interface TimelineProps {
  /** Steps run from 0 to `last`. */
  last: number;
  /** The step to open at, and the label of the button that returns to it. */
  mark?: { step: number; name: string };
  /** How long each step shows while playing. */
  milliseconds?: number;
  /** Such as "Round 3". */
  label(step: number): string;
  children(step: number, isPlaying: boolean): ComponentChildren;
}

export interface ReplayProps<Scene> {
  /** The value that the judge gave as `replay`, or that the game passed to `stage.display`. */
  scene: Scene;
  /** Puts play, pause, step and scrub above its children, for mouse and keyboard. */
  Timeline: FunctionComponent<TimelineProps>;
}

/** Default export of an assignment's `replay`: a Preact component. Students get it, so keep solutions out. */
export type Replay<Scene = unknown> = FunctionComponent<ReplayProps<Scene>>;
