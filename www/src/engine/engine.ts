import type { Answer, Progress } from "../../../wasm/npm/src/module.js";
import { ProblemError } from "../../../wasm/npm/src/problem.js";
import type { FileInput, Order, Report } from "./protocol.js";

export type * from "../../../wasm/npm/src/types.js";
export { type FileInput, ProblemError };

export interface CallOptions {
  files?: FileInput[];
  onProgress?: Progress | undefined;
}

interface Pending {
  resolve(answer: Answer<unknown>): void;
  reject(error: Error): void;
  onProgress: Progress | undefined;
}

/** The full address of a file that belongs to the page. */
export const urlOf = (name: keyof typeof URLS) => new URL(URLS[name], document.baseURI).href;

/**
 * One instance of a WebAssembly module, in a Web Worker of its own. Calls run in
 * the order they are made, and what one leaves in the module is there for the next.
 */
export class Engine {
  readonly #module: string;
  readonly #worker = window.earlyWorker ?? new Worker(urlOf("worker"));
  readonly #pending = new Map<number, Pending>();
  #calls = 0;
  #ended: Error | undefined;

  constructor(module: "lookup" | "tools") {
    delete window.earlyWorker;
    this.#module = urlOf(module);
    this.#worker.onmessage = ({ data }: MessageEvent<Report>) => this.#receive(data);
    this.#worker.onerror = () => this.close("the page's worker did not start; reload the page");
  }

  /** Runs an operation. A refusal is a {@link ProblemError}. */
  async call<Reply>(name: string, request: object = {}, options?: CallOptions): Promise<Reply> {
    return (await this.callForFile<Reply>(name, request, options)).reply;
  }

  /** Like {@link call}, with the file that the operation attached. */
  callForFile<Reply>(name: string, request: object = {}, options: CallOptions = {}) {
    const { files = [], onProgress } = options;
    return new Promise<Answer<unknown>>((resolve, reject) => {
      if (this.#ended) throw this.#ended;
      const order: Order = { id: this.#calls++, module: this.#module, name, request, files };
      this.#worker.postMessage(order);
      this.#pending.set(order.id, { resolve, reject, onProgress });
    }) as Promise<Answer<Reply>>;
  }

  /** Stops any work, and frees the module's memory. */
  close(reason = "the work was stopped") {
    this.#ended = new Error(reason);
    this.#worker.terminate();
    for (const { reject } of this.#pending.values()) reject(this.#ended);
    this.#pending.clear();
  }

  #receive(report: Report) {
    const pending = this.#pending.get(report.id);
    if ("progress" in report) return pending?.onProgress?.(...report.progress);
    this.#pending.delete(report.id);
    if ("answer" in report) pending?.resolve(report.answer);
    else if ("problem" in report) pending?.reject(new ProblemError(report.problem));
    else pending?.reject(new Error(report.failure));
  }
}

/** Makes one call to a fresh tools module, so that a huge file takes nothing else down with it. */
export async function callToolsOnce<Reply>(name: string, request: object, files: FileInput[]) {
  const tools = new Engine("tools");
  try {
    return await tools.callForFile<Reply>(name, request, { files });
  } finally {
    tools.close();
  }
}
