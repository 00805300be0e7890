import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Choice, COLUMNS } from "./roll.ts";

/** A student, the two of a similar pair, or with neither the overview. */
export interface View {
  student?: string;
  pair?: string;
  with?: string;
}

/** All of it is in the address's fragment, so Back and a reload lose nothing, and a link can be passed on. */
export interface Route extends View, Choice {
  /** The list of the overview that the reader came from. */
  list?: string;
  /** The link in that list which the overview comes back to. */
  at?: string;
}

export const placeOf = (view: View): string => view.student ?? `${view.pair} ${view.with}`;

export function linkTo({ search, column, isDescending, ...rest }: Route): string {
  const sort = column === "Student" ? undefined : column;
  const fields = { ...rest, search: search || undefined, sort, order: isDescending ? "down" : undefined };
  const given = Object.entries(fields).filter((field): field is [string, string] => field[1] !== undefined);
  return `#${given.length > 0 ? new URLSearchParams(given) : "class"}`;
}

export function routeOf(hash: string): Route {
  const fields = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const { student, pair, list, at, group, search = "" } = fields;
  const column = COLUMNS.find((name) => name === fields.sort) ?? "Student";
  return { student, pair, with: fields.with, list, at, group, search, column, isDescending: fields.order === "down" };
}

/** The route, and a way to amend it that adds nothing to the history. */
export function useRoute(prepare?: () => Promise<boolean>): [Route, (route: Route) => void] {
  const [route, setRoute] = useState(() => routeOf(location.hash));
  const [visits, setVisits] = useState(0);
  const overviewScroll = useRef(0);
  useLayoutEffect(() => {
    history.scrollRestoration = "manual";
    const heading = document.querySelector<HTMLElement>("main > header h1");
    scrollTo(0, heading ? 0 : overviewScroll.current);
    (heading ?? document.querySelector<HTMLElement>("a[data-left]"))?.focus();

    const follow = async ({ oldURL }: HashChangeEvent): Promise<void> => {
      if (!heading) overviewScroll.current = scrollY;
      if (prepare && !(await prepare())) return history.replaceState(null, "", oldURL);
      setRoute(routeOf(location.hash));
      setVisits((earlier) => earlier + 1);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [visits]);

  const amend = (amended: Route): void => {
    setRoute(amended);
    history.replaceState(null, "", linkTo(amended));
  };
  return [route, amend];
}
