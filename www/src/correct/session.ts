// One person's work on one dictionary. The module decides everything; this
// keeps its replies in order, and its edits in IndexedDB.

import { storedEdits, storeEdits } from "../engine/edits.js";
import { Engine, type Entry } from "../engine/engine.js";
import { lexiconOf, ownSources, withinLimit } from "../engine/library.js";
import { close as closeLookUp } from "../engine/lookup.js";
import { Cell } from "../shell/cell.js";

/** As in core/edits. */
export interface Action {
  verb: "accept" | "move" | "split" | "reject" | "merge" | "relabel" | "reset";
  words?: string[];
  sense?: number;
  to?: number;
  label?: string;
}

/** This and the next two are as in core/api/correct. */
interface Request {
  word?: string;
  action?: Action;
  undo?: boolean;
  advance?: boolean;
}

export interface Queue {
  words: { word: string; confidence: number }[];
  ranked: number;
  total: number;
}

export interface Reply {
  entry?: Entry;
  rejected?: string[];
  decided: boolean;
  corrected: number;
  canUndo: boolean;
  queue: Queue;
}

/** Milliseconds of ranking before the first word is chosen. */
const HEAD_START = 1500;

export class Session {
  readonly reply = new Cell<Reply | undefined>(undefined);
  readonly queue = new Cell<Queue | undefined>(undefined);
  readonly error = new Cell<Error | undefined>(undefined);
  /** The text of the edits file. */
  edits = "";
  #stored: string | undefined;
  readonly #tools = new Engine("tools");
  #work: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #ranking = false;

  constructor(readonly source: string) {
    this.#then(async () => {
      this.#stored = await storedEdits(source);
      const files = [await lexiconOf(source), new Blob([this.#stored ?? ""])];
      await this.#tools.call("correct.open", {}, { files });
      const until = performance.now() + HEAD_START;
      while ((await this.#rank()) && performance.now() < until);
      await this.#ask({});
    });
  }

  /** Goes on ranking until the function it returns is called. */
  rankInBackground(): () => void {
    this.#ranking = true;
    (async () => {
      await this.#work;
      while (this.#ranking && this.reply.value && (await this.#rank()));
    })().catch(() => {}); // the next action meets the same fault, and shows it
    return () => {
      this.#ranking = false;
    };
  }

  /** Sends a request about the word on show. An action is dropped if that is about to change. */
  send(request: Request) {
    if (request.action && request.action.verb !== "accept" && this.#waiting > 0) return;
    this.#then(() => this.#ask({ word: this.reply.value?.entry?.word ?? "", ...request }));
  }

  import(file: File) {
    this.#then(async () => {
      await this.#tools.call(
        "correct.import",
        { name: file.name },
        { files: [await withinLimit(file)] },
      );
      await this.#ask({ word: this.reply.value?.entry?.word ?? "" });
    });
  }

  close() {
    this.#tools.close();
  }

  #then(step: () => Promise<void>) {
    this.#work = this.#work.then(step).then(
      () => this.error.set(undefined),
      (error) => this.error.set(error),
    );
  }

  /** Resolves to whether there is more to rank. */
  async #rank(): Promise<boolean> {
    const queue = await this.#tools.call<Queue>("correct.rank");
    this.queue.set(queue);
    return queue.ranked < queue.total;
  }

  async #ask(request: Request) {
    // A new label leaves every sense where it is.
    const moves = request.action?.verb === "relabel" ? 0 : 1;
    this.#waiting += moves;
    const { reply, file } = await this.#tools
      .callForFile<Reply>("correct.do", request)
      .finally(() => {
        this.#waiting -= moves;
      });
    this.edits = new TextDecoder().decode(file);
    this.queue.set(reply.queue);
    this.reply.set(reply);
    if (this.edits !== this.#stored && (reply.corrected > 0 || this.#stored)) await this.#save();
  }

  async #save() {
    const { edits } = this;
    closeLookUp(this.source); // its next read of the edits waits for this write
    try {
      await storeEdits(this.source, this.#stored, edits);
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : "the browser refused";
      throw new Error(`your edits are not stored (${reason}): download them to keep them`);
    }
    this.#stored = edits;
  }
}

let current: Session | undefined;
let stale = false;

// A dictionary may have been replaced under the same name.
ownSources.watch((_, before) => {
  stale ||= before !== undefined;
});

/** The session of a source. It outlives the view, so that undo does too, unless it never opened. */
export function sessionOf(source: string): Session {
  if (stale || current?.source !== source || (current.error.value && !current.reply.value)) {
    current?.close();
    current = new Session(source);
    stale = false;
  }
  return current;
}
