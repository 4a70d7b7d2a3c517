// The text of each source's edits file, which is kept in IndexedDB.

import { createStore, get, update } from "idb-keyval";

const store = createStore("polyseme-edits", "edits");

/** A browser that refuses storage has nothing stored; saving is where it shows. */
export const storedEdits = (source: string) => get<string>(source, store).catch(() => undefined);

/** Stores new edits, unless the stored ones are no longer those given as `before`. */
export function storeEdits(source: string, before: string | undefined, edits: string) {
  const replace = (stored: string | undefined) => {
    if (stored !== before) throw new Error("another tab has changed them");
    return edits;
  };
  return update(source, replace, store);
}
