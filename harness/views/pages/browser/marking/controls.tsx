import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { type Command, KEYS } from "./commands.ts";
import type { State, Store } from "./store.ts";

export const Marking = createContext<{ store: Store; state: State } | undefined>(undefined);

export function useMarking(): { store: Store; state: State } {
  const marking = useContext(Marking);
  if (!marking) throw new Error("This belongs inside the page for marking.");
  return marking;
}

interface ActProps {
  command: Command;
  /** The key that does the same. */
  shortcut?: string;
  label?: string;
  isPressed?: boolean;
  children: ComponentChildren;
}

export function Act({ command, shortcut, label, isPressed, children }: ActProps): VNode {
  const { store } = useMarking();
  return (
    <button
      type="button"
      aria-keyshortcuts={shortcut}
      aria-label={label}
      aria-pressed={isPressed}
      onClick={() => store.inTurn(() => command(store))}
    >
      {children}
    </button>
  );
}

export function Key({ name, children }: { name: keyof typeof KEYS & string; children: ComponentChildren }): VNode {
  return (
    <Act command={KEYS[name]} shortcut={name}>
      {children}
    </Act>
  );
}
