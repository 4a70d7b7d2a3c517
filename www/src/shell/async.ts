import { useLayoutEffect, useMemo, useState } from "preact/hooks";

export interface Outcome<T> {
  value?: T;
  error?: Error;
  /** While this is true, `value` and `error` are those of the inputs before. */
  pending: boolean;
}

/** Runs `work` whenever `inputs` change. An answer that comes too late is dropped. */
export function useAsync<T>(work: () => Promise<T> | T, inputs: unknown[]): Outcome<T> {
  const run = useMemo(() => ({ work }), inputs);
  const [last, settle] = useState<{ run?: object; value?: T; error?: Error }>({});
  useLayoutEffect(() => {
    let wanted = true;
    (async () => run.work())().then(
      (value) => wanted && settle({ run, value }),
      (error) => wanted && settle({ run, error }),
    );
    return () => {
      wanted = false;
    };
  }, [run]);
  return { ...last, pending: last.run !== run };
}
