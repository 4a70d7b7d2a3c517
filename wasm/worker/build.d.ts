// What `make worker` puts in build/worker, as wrangler imports it.

declare module "*/app.wasm" {
  const module: WebAssembly.Module;
  export default module;
}

declare module "*.lex" {
  const contents: ArrayBuffer;
  export default contents;
}

declare module "*/wasm_exec.js";

/** Defined by wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  exited: boolean;
  run(instance: WebAssembly.Instance, context: object): Promise<void>;
}
