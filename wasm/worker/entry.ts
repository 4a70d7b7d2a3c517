// Stands in for the worker.mjs of syumai/workers, which starts Go anew for each
// request. This keeps one instance, with its lexicons open: see `whole` in main.go.

import "../../build/worker/wasm_exec.js";
import module from "../../build/worker/app.wasm";
import dictionary from "../../build/worker/dictionary.lex";
import lexicon from "../../build/worker/lexicon.lex";
import reverse from "../../build/worker/reverse.lex";
import { GODEBUG } from "../npm/src/wasi.js";

interface Binding {
  handleRequest?(request: Request): Promise<Response>;
}

/** The library keeps a callback for each request body it reads, so an instance is replaced in time. */
const REQUESTS_PER_INSTANCE = 1000;

let running: { go: Go; binding: Binding; served: number } | undefined;

/** Go runs until its handler is set before this returns, so no request waits on another. */
function start(env: object) {
  const go = Object.assign(new Go(), { env: { GODEBUG } });
  const binding: Binding = {};
  const lexicons = [lexicon, dictionary, reverse].map((file) => new Uint8Array(file));
  const imports = { ...go.importObject, workers: { ready() {} } };
  go.run(new WebAssembly.Instance(module, imports), { env, binding, lexicons });
  return { go, binding, served: 0 };
}

export default {
  fetch(request: Request, env: object) {
    if (!running || running.go.exited || ++running.served >= REQUESTS_PER_INSTANCE)
      running = start(env);
    if (!running.binding.handleRequest) throw new Error("polyseme did not start: see the log");
    return running.binding.handleRequest(request);
  },
};
