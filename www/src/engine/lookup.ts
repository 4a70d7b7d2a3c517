import { ask } from "../shell/server.js";
import { storedEdits } from "./edits.js";
import { type Completions, Engine } from "./engine.js";
import { isServed, lexiconOf, ownSource, ownSources, reverseOf, type Source } from "./library.js";

/** Each open source holds a worker and its lexicon, so only the latest few stay open. */
const MAX_OPEN = 3;

const open = new Map<string, Promise<Engine>>();

/** Asks about one source, which is loaded if need be. */
export async function lookUp<Reply>(source: string, name: string, request: object) {
  if (isServed(source)) return ask<Reply>(name, request);
  return (await engineFor(source)).call<Reply>(name, request);
}

export async function complete({ id, bilingual }: Source, prefix: string, limit: number) {
  return (await lookUp<Completions>(id, "complete", { prefix, limit, dictionary: bilingual }))
    .words;
}

export function engineFor(source: string): Promise<Engine> {
  const engine = open.get(source) ?? load(source);
  open.delete(source);
  open.set(source, engine);
  for (const stale of [...open.keys()].slice(0, -MAX_OPEN)) close(stale);
  return engine;
}

function load(source: string): Promise<Engine> {
  const loaded = start(source);
  loaded.catch(() => {
    if (open.get(source) === loaded) open.delete(source); // so that the next call tries again
  });
  return loaded;
}

async function start(id: string): Promise<Engine> {
  const bilingual = id.startsWith("file:") && (await ownSource(id)).bilingual;
  const edits = bilingual ? undefined : await storedEdits(id);
  const engine = new Engine(edits ? "tools" : "lookup"); // the small module cannot read edits
  try {
    const lexicon = await lexiconOf(id);
    const reverse = reverseOf(id);
    const files = [lexicon];
    if (edits) files.push(new Blob([edits]));
    if (bilingual) files.push(lexicon);
    if (reverse) files.push(reverse.lexicon);
    await engine.call("open", {}, { files });
    return engine;
  } catch (error) {
    engine.close();
    throw error;
  }
}

/** Frees a source, which the next call loads afresh. */
export function close(source: string) {
  open.get(source)?.then(
    (engine) => engine.close(),
    () => {}, // start has closed it
  );
  open.delete(source);
}

ownSources.watch((_, before) => {
  for (const { id } of before ?? []) close(id);
});
