import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";

interface Titled {
  title: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ title, note, tone, children }: Titled & { note?: string; tone?: "alert" | "plain" }): VNode {
  const id = useId();
  return (
    <section class={tone === "plain" ? "plain" : `card ${tone ?? ""}`} aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {note && <p class="note">{note}</p>}
      {children}
    </section>
  );
}

/** Its children are not drawn until it opens. */
export function Fold({ title, startsOpen = false, children }: Titled & { startsOpen?: boolean }): VNode {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <div class="folded">{children}</div>}
    </details>
  );
}

/** Hidden from screen readers, since its number is always beside it. */
export function Bar({ share, isShort = false }: { share: number; isShort?: boolean }): VNode {
  return (
    <span class={isShort ? "bar short" : "bar"} aria-hidden="true">
      <span style={{ width: `${100 * Math.max(0, Math.min(1, share))}%` }} />
    </span>
  );
}

export function Sentences({ of }: { of: readonly string[] }): VNode {
  return (
    <ul class="sentences">
      {of.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}
