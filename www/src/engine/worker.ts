// The Web Worker behind an Engine: one instance of one module, called in order.

import { read } from "../../../wasm/npm/src/input.js";
import { type Call, start } from "../../../wasm/npm/src/module.js";
import { ProblemError } from "../../../wasm/npm/src/problem.js";
import type { FileInput, Order, Report } from "./protocol.js";

let instance: Call | undefined;
let queue = Promise.resolve();

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  queue = queue.then(() => carryOut(data));
});

const report = (message: Report, transfer: Transferable[] = []) =>
  postMessage(message, { transfer });

async function carryOut({ id, module, name, request, files }: Order) {
  try {
    const [call, ...contents] = await Promise.all([instantiate(module), ...files.map(contentsOf)]);
    const answer = call(name, request, contents, (...progress) => report({ id, progress }));
    report({ id, answer }, [answer.file.buffer]);
  } catch (error) {
    if (error instanceof ProblemError) report({ id, problem: error.problem });
    else report({ id, failure: (error as Error).message });
  }
}

async function instantiate(module: string): Promise<Call> {
  instance ??= await start(await WebAssembly.compile(await read(module)));
  return instance;
}

async function contentsOf(file: FileInput): Promise<Uint8Array> {
  if (typeof file === "string") return read(file);
  return file instanceof Blob ? new Uint8Array(await file.arrayBuffer()) : file;
}
