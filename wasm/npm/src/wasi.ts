const BAD_DESCRIPTOR = 8;
const NOT_SUPPORTED = 52;

/**
 * As much of WASI as Go's runtime needs: clocks and randomness, with no files,
 * arguments or environment. What Go prints, as it does before a fatal error,
 * goes to `print`.
 */
export function wasi(
  memory: () => ArrayBuffer,
  print: (text: string) => void,
): WebAssembly.ModuleImports {
  const view = () => new DataView(memory());
  const zero = (...addresses: number[]) => {
    for (const address of addresses) view().setUint32(address >>> 0, 0);
    return 0;
  };
  const calls: WebAssembly.ModuleImports = {
    args_sizes_get: zero,
    environ_sizes_get: zero,
    args_get: () => 0,
    environ_get: () => 0,
    sched_yield: () => 0,
    fd_prestat_get: () => BAD_DESCRIPTOR,
    poll_oneoff: (_in: number, _out: number, _count: number, events: number) => zero(events),
    clock_time_get(clock: number, _precision: bigint, result: number) {
      const milliseconds = clock === 0 ? Date.now() : performance.now() + 1;
      view().setBigUint64(result >>> 0, BigInt(Math.round(milliseconds * 1e6)), true);
      return 0;
    },
    random_get(address: number, size: number) {
      crypto.getRandomValues(new Uint8Array(memory(), address >>> 0, size));
      return 0;
    },
    fd_write(_fd: number, vectors: number, count: number, result: number) {
      const spans = new Uint32Array(memory(), vectors >>> 0, 2 * count);
      let written = 0;
      for (let i = 0; i < spans.length; i += 2) {
        const bytes = new Uint8Array(memory(), spans[i], spans[i + 1]);
        print(new TextDecoder().decode(bytes));
        written += bytes.length;
      }
      view().setUint32(result >>> 0, written, true);
      return 0;
    },
    proc_exit(status: number) {
      throw new Error(`exit status ${status}`);
    },
  };
  return new Proxy(calls, { get: (_, name: string) => calls[name] ?? (() => NOT_SUPPORTED) });
}
