import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TimelineProps } from "../../../assignment/plugin/replay.ts";
import { useKeys } from "./keys.ts";

const ICONS = {
  "First step": "M5 5h2v14H5zM19 5v14L8 12z",
  "Previous step": "M15.5 5 17 6.5 11.5 12l5.5 5.5-1.5 1.5-7-7z",
  Play: "M8 5v14l11-7z",
  Pause: "M7 5h4v14H7zM13 5h4v14h-4z",
  "Next step": "M8.5 5 7 6.5l5.5 5.5L7 17.5 8.5 19l7-7z",
  "Last step": "M17 5h2v14h-2zM5 5v14l11-7z",
};

function Control({ name, onClick }: { name: keyof typeof ICONS; onClick(): void }): VNode {
  return (
    <button type="button" aria-label={name} title={name} onClick={onClick}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
    </button>
  );
}

export function Timeline({ last, mark, milliseconds = 450, label, children }: TimelineProps): VNode {
  const [step, setStep] = useState(mark?.step ?? 0);
  const [wantsToPlay, setPlaying] = useState(false);
  const isPlaying = wantsToPlay && step < last;
  useEffect(() => {
    const timer = isPlaying ? setTimeout(() => setStep(step + 1), milliseconds) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, step, milliseconds]);

  const goTo = (target: number): void => {
    setPlaying(false);
    setStep(Math.max(0, Math.min(last, target)));
  };
  const toggle = (): void => {
    if (step === last) setStep(0);
    setPlaying(!isPlaying);
  };
  const frame = useKeys<HTMLFieldSetElement>((event) => {
    const targets: Record<string, number> = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last };
    const target = targets[event.key];
    const hasOwnSpace = event.target instanceof Element && event.target.matches("button, summary, [type=checkbox]");
    if (target !== undefined) goTo(target);
    else if (event.key === " " && !hasOwnSpace) toggle();
    else return;
    event.preventDefault();
  });

  return (
    <fieldset class="timeline" aria-label="Replay" tabIndex={-1} ref={frame}>
      {/* Above the picture, whose height changes, so that a button stays under the pointer. */}
      <div class="transport">
        <Control name="First step" onClick={() => goTo(0)} />
        <Control name="Previous step" onClick={() => goTo(step - 1)} />
        <Control name={isPlaying ? "Pause" : "Play"} onClick={toggle} />
        <Control name="Next step" onClick={() => goTo(step + 1)} />
        <Control name="Last step" onClick={() => goTo(last)} />
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={label(step)}
          max={last}
          value={step}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <span class="step">{label(step)}</span>
        {mark && (
          <button type="button" class="mark" onClick={() => goTo(mark.step)}>
            {mark.name}
          </button>
        )}
      </div>
      {children(step, isPlaying)}
    </fieldset>
  );
}
