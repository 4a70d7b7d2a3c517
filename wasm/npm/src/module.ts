// The JavaScript half of wasm/bridge.

import { ProblemError } from "./problem.js";
import { wasi } from "./wasi.js";

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Answer<Reply> {
  reply: Reply;
  /** Empty unless the operation attached one. */
  file: Bytes;
}

export type Progress = (done: number, total: number) => void;

/** Runs one operation of a module, or throws a {@link ProblemError}. */
export type Call = <Reply>(
  name: string,
  request: object,
  files?: Uint8Array[],
  onProgress?: Progress,
) => Answer<Reply>;

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(size: number): number;
  call(): void;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Starts an instance of a module, with memory of its own. */
export async function start(module: WebAssembly.Module): Promise<Call> {
  let answer: Answer<unknown> | ProblemError | undefined;
  let progress: Progress | undefined;
  let printed = "";
  let crash: Error | undefined;

  // Addresses past 2 GiB arrive as negative numbers.
  const bytes = (at: number, size: number) => new Uint8Array(go.memory.buffer, at >>> 0, size);
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: wasi(
      () => go.memory.buffer,
      (text) => (printed += text),
    ),
    host: {
      progress: (done: number, total: number) => progress?.(done, total),
      reply(ok: number, json: number, jsonSize: number, file: number, fileSize: number) {
        const reply = JSON.parse(decoder.decode(bytes(json, jsonSize)));
        answer = ok ? { reply, file: bytes(file, fileSize).slice() } : new ProblemError(reply);
      },
    },
  });
  const go = instance.exports as unknown as Exports;
  go._initialize();

  return <Reply>(name: string, request: object, files: Uint8Array[] = [], report?: Progress) => {
    if (crash) throw crash;
    const parts = [encoder.encode(name), encoder.encode(JSON.stringify(request)), ...files];
    progress = report;
    try {
      for (const part of parts) bytes(go.reserve(part.length), part.length).set(part);
      go.call();
    } catch (cause) {
      const reason = /fatal error: (.*)/.exec(printed)?.[1] ?? cause;
      crash = new Error(`the WebAssembly module stopped: ${reason}`, { cause });
      throw crash;
    }
    const result = answer;
    answer = undefined;
    if (result instanceof ProblemError) throw result;
    return result as Answer<Reply>;
  };
}
