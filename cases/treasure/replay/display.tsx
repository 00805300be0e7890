import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { asDouble, type Box, boxAround, isHazard, type Move, REACH, spotOf } from "../engine.ts";
import type { Item, Position } from "../scene.ts";
import { around, boundsOf } from "./camera.ts";
import { Field } from "./field.tsx";
import { splittingLines } from "./splits.ts";
import { Icon, SYMBOLS, type SymbolName } from "./symbols.tsx";

export const MOST_LISTED = 8;

interface DisplayProps {
  items: readonly Item[];
  /** The moves so far. */
  moves: readonly Move[];
  /** Where the player waits before the first move, and then the rest of the way if it is known. */
  route: readonly [Position, ...Position[]];
  startsWhole?: boolean;
  isQuiet?: boolean;
  missed?: readonly Position[];
  extra?: readonly Position[];
  /** The box that the program printed, where that is not the right one. */
  wrongBox?: Box;
  onPoint?(position: Position): void;
  children?: ComponentChildren;
}

export function Display(props: DisplayProps): VNode {
  const {
    items,
    moves,
    route,
    startsWhole = false,
    isQuiet,
    missed = [],
    extra = [],
    wrongBox,
    onPoint,
    children,
  } = props;
  const [isWhole, setWhole] = useState(startsWhole);
  const [showsSplits, setShowsSplits] = useState(false);
  const splits = useMemo(() => (showsSplits ? splittingLines(items) : []), [showsSplits, items]);
  const field = useMemo(() => boundsOf([...items, ...route]), [items, route]);
  const move = moves.at(-1);
  const player = move?.position ?? route[0];
  const corners = wrongBox ? [wrongBox.low, wrongBox.high] : [];
  const near =
    missed.length + extra.length + corners.length > 0
      ? [...around(player, REACH + 1), ...extra, ...corners]
      : around(player, 4 * REACH);
  const focus = boundsOf(isWhole ? [field.low, field.high, ...around(player, REACH)] : near);
  const legend: SymbolName[] = ["player", "treasure", "taken", "hazard"];
  if (missed.length > 0) legend.push("missed");
  if (extra.length > 0) legend.push("extra");
  return (
    <div class="hunt">
      <div class="field" tabIndex={onPoint && 0}>
        <Field {...{ items, moves, player, focus, splits, missed, extra, wrongBox, onPoint }} />
      </div>
      <div class="panel">
        <div aria-live={isQuiet ? "off" : "polite"}>
          <p class="value">
            <span class="note">Player value</span> <b>{asDouble(move?.value ?? 0)}</b>
          </p>
          {move ? <Found move={move} /> : <p>No move yet.</p>}
        </div>
        {children}
      </div>
      <div class="options">
        <button type="button" aria-pressed={isWhole} onClick={() => setWhole(!isWhole)}>
          Whole field
        </button>
        <button type="button" aria-pressed={showsSplits} onClick={() => setShowsSplits(!showsSplits)}>
          Splitting lines
        </button>
        {legend.map((name) => (
          <span key={name} class="note">
            <Icon of={name} /> {SYMBOLS[name].name}
          </span>
        ))}
      </div>
    </div>
  );
}

function Found({ move: { position, found } }: { move: Move }): VNode {
  const { low, high } = boxAround(position);
  return (
    <>
      <p>
        <b>At {spotOf(position)}</b>{" "}
        <span class="note">
          within {spotOf(low)} to {spotOf(high)}
        </span>
      </p>
      <ul>
        {found.slice(0, MOST_LISTED).map((item) => (
          <li key={spotOf(item)}>
            <Icon of={isHazard(item) ? "hazard" : "treasure"} /> {item.type} {asDouble(item.value)} at {spotOf(item)}
          </li>
        ))}
        {found.length > MOST_LISTED && <li class="note">and {found.length - MOST_LISTED} more</li>}
        {found.length === 0 && <li class="note">Nothing here.</li>}
      </ul>
    </>
  );
}
