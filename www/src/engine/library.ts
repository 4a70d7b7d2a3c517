// The dictionaries that the page can use: the built-in ones, its server's, and the
// user's own, which are compiled once and kept in IndexedDB.

import { createStore, del, get, set, values } from "idb-keyval";
import { Cell } from "../shell/cell.js";
import { count } from "../shell/controls.js";
import { type Feature, offers } from "../shell/server.js";
import { callToolsOnce, type FileInput, urlOf } from "./engine.js";

export interface Source {
  /** As in links: a built-in name, "both", "server:" and a feature, or "file:" and the file's name. */
  id: string;
  name: string;
  hint: string;
  language: string;
  bilingual: boolean;
  examples: string[];
}

/** What a file does not say itself. Whether it is bilingual is otherwise guessed. */
export interface Reading {
  encoding?: string;
  format?: string;
  bilingual?: boolean;
  /** The .index that came with a DICT file. */
  index?: File;
}

export interface OwnSource extends Source {
  version: number;
  /** Kept so that it can be read in another way. */
  file: File;
  reading: Reading;
  lexicon: Blob;
  skipped: number;
  notes: string[];
  /** The id of the dictionary for the other direction. */
  reverse?: string;
}

/** The reply of "compile" in wasm/tools. */
type Compiled = Pick<OwnSource, "language" | "bilingual" | "examples" | "skipped" | "notes"> & {
  format: string;
  entries: number;
};

const RECORD_VERSION = 1;
export const MAX_FILE_MB = 256;

const english = {
  language: "en",
  bilingual: false,
  examples: ["plane", "bright", "spring", "bank", "run"],
};
export const PRECISE: Source = { ...english, id: "en", name: "Precise", hint: "WordNet" };
export const BUILT_IN: Source[] = [
  PRECISE,
  { ...english, id: "en-moby", name: "Broad", hint: "Moby Thesaurus, a 4 MB download" },
  { ...english, id: "both", name: "Both", hint: "WordNet and Moby together" },
];

const served = (feature: Feature, name: string): Source[] => {
  const [id, hint] = [`server:${feature}`, `From the ${feature} that the server was started with`];
  const bilingual = feature === "dictionary";
  return offers(feature) ? [{ id, name, hint, language: "", bilingual, examples: [] }] : [];
};

/** These stay on the server, whose routes answer for them, with its edits and behind its keys. */
export const SERVED = [
  ...served("thesaurus", "This server"),
  ...served("dictionary", "Translations"),
];
export const isServed = (id: string) => SERVED.some((source) => source.id === id);

/** The source of a link that names none. */
export const USUAL = SERVED[0] ?? PRECISE;

const files = createStore("polyseme-files", "files");
const derived = createStore("polyseme-derived", "lexicons");

/** The user's own dictionaries; undefined until they have been listed. */
export const ownSources = new Cell<OwnSource[] | undefined>(undefined);

// A browser that refuses storage has nothing stored; saving is where it shows.
const listed = values<OwnSource>(files)
  .catch(() => [])
  .then((sources) => ownSources.set(sources));

export async function ownSource(id: string): Promise<OwnSource> {
  await listed;
  const source = ownSources.value?.find((s) => s.id === id);
  if (!source) throw new Error(`this browser has no dictionary “${id.replace(/^file:/, "")}”`);
  if (source.version > RECORD_VERSION) {
    throw new Error(`${source.name} was stored by a newer polyseme; reload the page`);
  }
  return source;
}

/** The dictionary for the other direction, if a source is paired with one that is still there. */
export function reverseOf(id: string): OwnSource | undefined {
  const bilingual = (id?: string) => ownSources.value?.find((s) => s.id === id && s.bilingual);
  return bilingual(bilingual(id)?.reverse);
}

/** The compiled lexicon of a source, to pass among the files of a call. */
export async function lexiconOf(id: string): Promise<FileInput> {
  if (id === "en" || id === "en-moby") return urlOf(id);
  return id === "both" ? both() : (await ownSource(id)).lexicon;
}

async function both(): Promise<Blob> {
  const parts = [urlOf("en"), urlOf("en-moby")];
  const madeFrom = [...parts, URLS.tools].join(" ");
  // The stored copy only saves time, so storage may fail either way.
  const kept = await get<{ madeFrom: string; lexicon: Blob }>("both", derived).catch(() => {});
  if (kept?.madeFrom === madeFrom) return kept.lexicon;
  const lexicon = new Blob([(await callToolsOnce("merge", {}, parts)).file]);
  set("both", { madeFrom, lexicon }, derived).catch(() => {});
  return lexicon;
}

/** Reads a dictionary file. It is not in the library until it is passed to {@link keep}. */
export async function compile(file: File, reading: Reading = {}): Promise<OwnSource> {
  const { name } = file;
  if (/^(image|audio|video)\/|pdf$/.test(file.type)) throw new Error(`${name} is not a text file`);
  const { index } = reading;
  const inputs = [
    await withinLimit(file),
    urlOf("en"),
    ...(index ? [await withinLimit(index)] : []),
  ];
  const request = { name, ...reading, index: index?.name };
  const answer = await callToolsOnce<Compiled>("compile", request, inputs).catch((error) => {
    throw error.message.includes("out of memory")
      ? new Error(`${name} needs more memory than this browser gives a page`)
      : error;
  });
  const { format, entries, ...facts } = answer.reply;
  const hint = `${count(entries, "entry", "entries")}, ${format} format`;
  const lexicon = new Blob([answer.file]);
  return {
    ...facts,
    version: RECORD_VERSION,
    id: `file:${name}`,
    name,
    hint,
    file,
    reading,
    lexicon,
  };
}

/** Returns a file that the page may read, and refuses a larger one unread. */
export async function withinLimit(file: File): Promise<File> {
  const size = Math.ceil((await unpackedSize(file)) / 1e6);
  if (size <= MAX_FILE_MB) return file;
  const doubt = size > file.size / 1e6 + 1 ? "is cut short or " : "";
  throw new Error(
    `${file.name} ${doubt}holds ${size} MB, and the page reads at most ${MAX_FILE_MB} MB`,
  );
}

/**
 * A gzip file states its size in its last four bytes, unless it is cut short.
 * They are believed only if deflate, which saves at most 1,032 to 1, could give that.
 */
async function unpackedSize(file: File): Promise<number> {
  const bytes = async (part: Blob) => new DataView(await part.arrayBuffer());
  if (file.size < 4 || (await bytes(file.slice(0, 2))).getUint16(0) !== 0x1f8b) return file.size;
  const stated = (await bytes(file.slice(-4))).getUint32(0, true);
  return stated <= 1032 * file.size ? Math.max(stated, file.size) : file.size;
}

const others = (id: string) => (ownSources.value ?? []).filter((s) => s.id !== id);

/** Adds or replaces a source. If storing it fails, it still serves until the page is closed. */
export async function keep(source: OwnSource) {
  await listed;
  ownSources.set([...others(source.id), source].sort((a, b) => (a.id < b.id ? -1 : 1)));
  await set(source.id, source, files);
}

export async function remove(id: string) {
  await del(id, files);
  ownSources.set(others(id));
}
