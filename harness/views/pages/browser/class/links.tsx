import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { ListName } from "./lists.ts";
import { linkTo, placeOf, type Route, type View } from "./route.ts";

export const Here = createContext<{ route: Route; amend(route: Route): void }>({
  route: { search: "", column: "Student", isDescending: false },
  amend: () => {},
});

interface LinkProps {
  to: View;
  list?: ListName | "pairs";
  children: ComponentChildren;
}

/** Keeps the table's search, filter and order. */
export function Link({ to, list, at, children }: LinkProps & { at?: string }): VNode {
  return <a href={hrefOf(useContext(Here).route, to, list, at)}>{children}</a>;
}

/** A link in one of the overview's lists. Going back returns the reader to this link. */
export function ListedLink({ to, list, children }: LinkProps): VNode {
  const { route, amend } = useContext(Here);
  const at = placeOf(to);
  return (
    <a
      href={hrefOf(route, to, list)}
      data-left={(route.list === list && route.at === at) || undefined}
      onClick={() => amend({ ...route, list, at })}
    >
      {children}
    </a>
  );
}

const hrefOf = ({ search, group, column, isDescending }: Route, to: View, list?: string, at?: string): string =>
  linkTo({ ...to, list, at, search, group, column, isDescending });

/** The index of the link that the reader is returning to, or -1. */
export function usePlaceIn(list: LinkProps["list"], views: readonly View[]): number {
  const { route } = useContext(Here);
  return route.list === list ? views.findIndex((view) => placeOf(view) === route.at) : -1;
}
