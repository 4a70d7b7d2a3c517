// The state that links carry sits after the #, as in #/why?word=plane, so that
// any static host can serve it and no host sees what is looked up.

import { Cell, useCell } from "./cell.js";

export interface Route {
  view: string;
  params: URLSearchParams;
}

/** A list repeats its parameter, and an empty value is left out. */
export type Params = Record<string, string | string[] | null | undefined>;

function parse(): Route {
  const [, view = "", query] = /^#\/([^?]*)\??(.*)/.exec(location.hash) ?? [];
  return { view, params: new URLSearchParams(query) };
}

export const route = new Cell(parse());
addEventListener("hashchange", () => route.set(parse()));

export const useRoute = () => useCell(route);

export function href(view: string, params: Params = {}): string {
  const query = new URLSearchParams();
  for (const [name, values] of Object.entries(params)) {
    for (const value of [values].flat()) if (value) query.append(name, value);
  }
  return `#/${view}?${query}`.replace(/\?$/, "");
}

/** Follows an {@link href}. With `replace`, Back does not stop at the present state. */
export function go(to: string, { replace = false } = {}) {
  if (replace) location.replace(to);
  else location.hash = to;
}
