const BAD_DESCRIPTOR = 8;
const NOT_SUPPORTED = 52;

/**
 * With one thread, a concurrent collection stays half done for a long time, during
 * which every write of a pointer is slow. Finishing each at once saves time and memory.
 */
export const GODEBUG = "gcstoptheworld=2";
const ENVIRONMENT = new TextEncoder().encode(`GODEBUG=${GODEBUG}\0`);

/**
 * As much of WASI as Go's runtime needs: clocks and randomness, with no files or
 * arguments. What Go prints, as it does before a fatal error, goes to `print`.
 */
export function wasi(
  memory: () => ArrayBuffer,
  print: (text: string) => void,
): WebAssembly.ModuleImports {
  const view = () => new DataView(memory());
  const put = (address: number, value: number) => {
    view().setUint32(address >>> 0, value, true);
    return 0;
  };
  const calls: WebAssembly.ModuleImports = {
    args_sizes_get: (count: number, size: number) => put(count, 0) + put(size, 0),
    environ_sizes_get: (count: number, size: number) =>
      put(count, 1) + put(size, ENVIRONMENT.length),
    environ_get(list: number, text: number) {
      new Uint8Array(memory(), text >>> 0).set(ENVIRONMENT);
      return put(list, text);
    },
    sched_yield: () => 0,
    fd_prestat_get: () => BAD_DESCRIPTOR,
    poll_oneoff: (_in: number, _out: number, _count: number, events: number) => put(events, 0),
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
      return put(result, written);
    },
    proc_exit(status: number) {
      throw new Error(`exit status ${status}`);
    },
  };
  return new Proxy(calls, { get: (_, name: string) => calls[name] ?? (() => NOT_SUPPORTED) });
}
