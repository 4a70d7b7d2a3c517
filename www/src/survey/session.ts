import { Engine, type FileInput } from "../engine/engine.js";
import { lexiconOf, ownSources, PRECISE, type Source } from "../engine/library.js";
import { Cell } from "../shell/cell.js";
import { download } from "../shell/controls.js";
import { load, lock, save } from "./store.js";
import type { Edit, Summary } from "./types.js";

/** The thesaurus for a language: WordNet, or one that the user has added. */
export const thesaurusFor = (language: string): Source | undefined =>
  [PRECISE, ...(ownSources.value ?? [])].find(
    (source) => source.language === language.slice(0, 2) && !source.bilingual,
  );

let spare: Engine | undefined;

/** The module that reads files while no project is open. The next project takes it over, already started. */
export function tools(): Engine {
  spare ??= new Engine("tools");
  return spare;
}

/** An open project: its module, and what every step shows of it. */
export class Session {
  readonly summary: Cell<Summary>;
  /** How far a long call has come, in percent. */
  readonly progress = new Cell(0);
  /** Why the last change was refused. */
  readonly refusal = new Cell<Error | undefined>(undefined);
  readonly saving = new Cell<"saved" | "saving" | Error>("saved");
  /** Is set at each undo, to the name of the change. */
  readonly undone = new Cell("");

  #revision: number;
  #unsaved: Uint8Array | undefined;
  /** The changes and saves that are under way. */
  readonly #running = new Set<Promise<unknown>>();

  private constructor(
    readonly id: string,
    private readonly engine: Engine,
    private readonly release: () => void,
    revision: number,
    summary: Summary,
  ) {
    this.#revision = revision;
    this.summary = new Cell(summary);
    addEventListener("beforeunload", this.#warn);
  }

  static async open(id: string): Promise<Session> {
    const release = await lock(id);
    const engine = tools();
    spare = undefined;
    try {
      const { saved, file } = await load(id);
      const thesaurus = thesaurusFor(saved.language);
      const files = [file, saved.work, ...(thesaurus ? [await lexiconOf(thesaurus.id)] : [])];
      const summary = await engine.call<Summary>("survey.open", {}, { files });
      return new Session(id, engine, release, saved.revision, summary);
    } catch (error) {
      engine.close();
      release();
      throw error;
    }
  }

  close() {
    removeEventListener("beforeunload", this.#warn);
    this.engine.close();
    this.release();
  }

  readonly #warn = (event: Event) => {
    if (this.#running.size || this.#unsaved) event.preventDefault();
  };

  #track<T>(job: Promise<T>): Promise<T> {
    this.#running.add(job);
    return job.finally(() => this.#running.delete(job));
  }

  /** Waits for what is under way, and says whether all of the work is stored. */
  async isSaved(): Promise<boolean> {
    while (this.#running.size) await Promise.allSettled(this.#running);
    return !this.#unsaved;
  }

  async call<Reply>(name: string, request: object = {}, files: FileInput[] = []): Promise<Reply> {
    return (await this.callForFile<Reply>(name, request, files)).reply;
  }

  callForFile<Reply>(name: string, request: object, files: FileInput[] = []) {
    const onProgress = (percent: number) => this.progress.set(percent);
    return this.engine.callForFile<Reply>(`survey.${name}`, request, { files, onProgress });
  }

  /** Makes a change and saves it. If it is refused, the result is false and `refusal` says why. */
  edit(edit: Edit): Promise<boolean> {
    return this.#track(this.#edit(edit));
  }

  async #edit(edit: Edit) {
    try {
      const { reply, file } = await this.callForFile<Summary>("edit", edit);
      this.refusal.set(undefined);
      this.summary.set(reply);
      if (edit.action === "undo") this.undone.set(reply.redo);
      this.#unsaved = file;
      this.save();
      return true;
    } catch (error) {
      this.refusal.set(error as Error);
      return false;
    }
  }

  /** Stores the latest work. Changes that come meanwhile are stored together after it. */
  save() {
    if (this.saving.value !== "saving") this.#track(this.#save());
  }

  async #save() {
    this.saving.set("saving");
    try {
      for (let work = this.#unsaved; work; work = this.#unsaved) {
        await save(this.id, this.#revision, this.summary.value, work);
        this.#revision++;
        if (this.#unsaved === work) this.#unsaved = undefined;
      }
      this.saving.set("saved");
    } catch (error) {
      const cause = (error as Error | null)?.message || "the browser's storage is full or refused";
      this.saving.set(new Error(`your latest changes are not saved: ${cause}`));
    }
  }

  async downloadProject() {
    const { file } = await this.callForFile("export", { format: "project" });
    download(`${this.summary.value.name}.survey.json`, file);
  }
}

let current: Session | undefined;
let switching: Promise<unknown> = Promise.resolve();

/**
 * The session of a project. It stays open while the user is elsewhere on the page,
 * until another is asked for. With no id, it closes unless it has unsaved work.
 */
export function sessionFor(id: string | null): Promise<Session | undefined> {
  const next = switching.then(() => switchTo(id));
  switching = next.catch(() => {});
  return next;
}

async function switchTo(id: string | null) {
  if (current?.id === id) return current;
  if (current && !(await current.isSaved())) {
    if (!id) return undefined;
    if (!confirm(`“${current.summary.value.name}” has changes that are not saved. Drop them?`)) {
      throw new Error("another project has changes that are not saved");
    }
  }
  current?.close();
  current = undefined;
  if (id) current = await Session.open(id);
  return current;
}
