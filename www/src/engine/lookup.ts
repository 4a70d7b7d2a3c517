import { ask } from "../shell/server.js";
import { type Completions, Engine, type FileInput } from "./engine.js";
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
  const engine = new Engine("lookup");
  const loaded = filesOf(source)
    .then((files) => engine.call("open", {}, { files }))
    .then(() => engine);
  loaded.catch(() => {
    engine.close();
    if (open.get(source) === loaded) open.delete(source); // so that the next call tries again
  });
  return loaded;
}

async function filesOf(id: string): Promise<FileInput[]> {
  const lexicon = await lexiconOf(id);
  const own = id.startsWith("file:") ? await ownSource(id) : undefined;
  if (!own?.bilingual) return [lexicon];
  const reverse = reverseOf(id);
  return reverse ? [lexicon, lexicon, reverse.lexicon] : [lexicon, lexicon];
}

function close(source: string) {
  open.get(source)?.then(
    (engine) => engine.close(),
    () => {}, // load has closed it
  );
  open.delete(source);
}

ownSources.watch((_, before) => {
  for (const { id } of before ?? []) close(id);
});
