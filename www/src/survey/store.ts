// Projects in IndexedDB. The file is written once, and the small part that coding
// changes is written again after every change.

import { createStore, delMany, get, getMany, keys, setMany, update } from "idb-keyval";
import type { Summary } from "./types.js";

export interface Saved
  extends Pick<Summary, "name" | "question" | "language" | "base" | "uncoded"> {
  id: string;
  /** Counts the saves, so that a tab can tell that another has saved since it read. */
  revision: number;
  time: number;
  /** Empty until the first change. */
  work: Uint8Array;
}

const store = createStore("polyseme-surveys", "projects");
const fileKey = (id: string) => `${id}/file`;

function record(id: string, revision: number, summary: Summary, work: Uint8Array): Saved {
  const { name, question, language, base, uncoded } = summary;
  return { id, revision, time: Date.now(), work, name, question, language, base, uncoded };
}

/** The stored projects, the latest first. */
export async function list(): Promise<Saved[]> {
  const ids = (await keys<string>(store)).filter((key) => !key.endsWith(fileKey("")));
  return (await getMany<Saved>(ids, store))
    .filter((saved) => !!saved)
    .sort((a, b) => b.time - a.time);
}

/** Stores a new project, and returns its id. */
export async function create(summary: Summary, file: Uint8Array): Promise<string> {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const entries: [string, unknown][] = [
    [id, record(id, 0, summary, new Uint8Array())],
    [fileKey(id), file],
  ];
  await setMany(entries, store);
  navigator.storage?.persist(); // asks the browser not to clear it to make room
  return id;
}

export async function load(id: string) {
  const saved = await get<Saved>(id, store);
  const file = await get<Uint8Array>(fileKey(id), store);
  if (!saved || !file) throw new Error("this browser has no such survey project");
  return { saved, file };
}

/** Stores work that was made from `revision`. It refuses if that is no longer the stored one. */
export function save(id: string, revision: number, summary: Summary, work: Uint8Array) {
  const next = (stored: Saved | undefined) => {
    if (stored?.revision !== revision) throw new Error("another tab has changed this project");
    return record(id, revision + 1, summary, work);
  };
  return update(id, next, store);
}

/**
 * Keeps other tabs out of a project until the function that it returns is called.
 * A page served over plain HTTP has no locks, and only {@link save} protects it.
 */
export function lock(id: string): Promise<() => void> {
  return new Promise((resolve, reject) => {
    if (!navigator.locks) return resolve(() => {});
    // After a reload, the page before may take a moment to let go.
    const options = { signal: AbortSignal.timeout(1000) };
    const hold = () => new Promise<void>((release) => resolve(release));
    navigator.locks
      .request(`polyseme-survey-${id}`, options, hold)
      .catch(() => reject(new Error("this project is open in another tab; close it there first")));
  });
}

export async function remove(id: string) {
  const release = await lock(id);
  await delMany([id, fileKey(id)], store).finally(release);
}
