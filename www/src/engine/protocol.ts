// The messages between an Engine and its Web Worker.

import type { Answer } from "../../../wasm/npm/src/module.js";
import type { Problem } from "../../../wasm/npm/src/problem.js";

/** A string is a URL, which the worker downloads and unpacks. The rest pass as they are. */
export type FileInput = string | Blob | Uint8Array;

/** URLs that an order is about to name. */
export interface Prefetch {
  prefetch: string[];
}

export interface Order {
  id: number;
  module: string;
  name: string;
  request: object;
  files: FileInput[];
}

export type Report = { id: number } & (
  | { answer: Answer<unknown> }
  | { progress: [done: number, total: number] }
  | { problem: Problem }
  | { failure: string }
);
