import { useLayoutEffect, useState } from "preact/hooks";
import { keepPlace, keptPlace, place } from "./place.ts";
import { type Choice, COLUMNS } from "./roll.ts";

/** What is shown: a student, a similar pair, or the overview if neither is set. */
export interface View {
  student?: string;
  pair?: string;
  with?: string;
  /** The kind of group that the pair stands for. */
  of?: string;
}

/** The whole route is in the URL's fragment, so Back and a reload lose nothing, and a link can be shared. */
export interface Route extends View, Choice {
  /** The list of the overview that the reader came from. */
  list?: string;
  /** The link in that list which the overview comes back to. */
  at?: string;
}

export const placeOf = (view: View): string => view.student ?? [view.pair, view.with, view.of].join(" ").trim();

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
  return {
    student,
    pair,
    with: fields.with,
    of: fields.of,
    list,
    at,
    group,
    search,
    column,
    isDescending: fields.order === "down",
  };
}

interface Routing {
  route: Route;
  /** Changes the route without adding a history entry. */
  amend(route: Route): void;
  /** Changes the route within the overview and adds a history entry, so that Back undoes the change. */
  step(route: Route): void;
}

export function useRoute(prepare?: () => Promise<boolean>): Routing {
  const [route, setRoute] = useState(() => routeOf(location.hash));
  const [visits, setVisits] = useState(0);
  const noteScroll = (): void => {
    if (!openHeading()) place.scroll = scrollY;
  };
  const leave = (): void => {
    noteScroll();
    keepPlace();
  };
  useLayoutEffect(() => {
    history.scrollRestoration = "manual";
    const heading = openHeading();
    scrollTo(0, heading ? 0 : place.scroll);
    // After a reload the reader may have scrolled away from the link that they came back to.
    (heading ?? document.querySelector<HTMLElement>("a[data-left]"))?.focus({
      preventScroll: !visits && !!place.scroll,
    });

    const follow = async ({ oldURL }: HashChangeEvent): Promise<void> => {
      noteScroll();
      place.scroll = keptPlace()?.scroll ?? place.scroll;
      if (prepare && !(await prepare())) return history.replaceState(null, "", oldURL);
      setRoute(routeOf(location.hash));
      setVisits((earlier) => earlier + 1);
    };
    const ended = new AbortController();
    addEventListener("hashchange", follow, ended);
    addEventListener("beforeunload", leave, ended);
    return () => ended.abort();
  }, [visits]);

  return {
    route,
    amend(amended) {
      noteScroll();
      setRoute(amended);
      history.replaceState({ ...history.state, place }, "", linkTo(amended));
    },
    step(next) {
      leave();
      setRoute(next);
      history.pushState({ ...history.state, place: undefined }, "", linkTo(next));
    },
  };
}

const openHeading = (): HTMLElement | null => document.querySelector("main > header h1");
