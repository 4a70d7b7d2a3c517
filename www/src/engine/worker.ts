// The Web Worker behind an Engine: one instance of one module, called in order.

import { read } from "../../../wasm/npm/src/input.js";
import { type Bytes, type Call, start } from "../../../wasm/npm/src/module.js";
import { ProblemError } from "../../../wasm/npm/src/problem.js";
import type { FileInput, Order, Prefetch, Report } from "./protocol.js";

let instance: Call | undefined;
const prefetched = new Map<string, Promise<Bytes>>();
let queue = Promise.resolve();

addEventListener("message", ({ data }: MessageEvent<Order | Prefetch>) => {
  if ("prefetch" in data) for (const url of data.prefetch) prefetched.set(url, read(url));
  else queue = queue.then(() => carryOut(data));
});

function download(url: string): Promise<Bytes> {
  const contents = prefetched.get(url) ?? read(url);
  prefetched.delete(url);
  return contents;
}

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
  instance ??= await start(await WebAssembly.compile(await download(module)));
  return instance;
}

async function contentsOf(file: FileInput): Promise<Uint8Array> {
  if (typeof file === "string") return download(file);
  return file instanceof Blob ? new Uint8Array(await file.arrayBuffer()) : file;
}
