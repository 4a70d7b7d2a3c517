import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAsync } from "../shell/async.js";
import { nameOf, type Step } from "./parts.js";
import type { Line, Query, Suggestion } from "./types.js";

/** The queue gives this many at a time. */
const QUEUE_PAGE = 10;
const PAGE = 25;

/**
 * The answers that a query finds, a cursor among them, and the lines of its page.
 * Coding does not move or hide a line, so a slip can be seen and mended. The
 * queue grows by a page whenever the cursor passes its end.
 */
export function useListing({ session, summary }: Step, query: Query) {
  const isQueue = query.show === "queue";
  const [state, setState] = useState<{ ids?: number[]; cursor: number; error?: Error }>({
    cursor: 0,
  });
  const { ids = [], cursor } = state;
  const asked = useRef(0);

  async function find(before: number[]) {
    const turn = ++asked.current;
    try {
      const found = await session.call<number[]>("find", { ...query, skip: before });
      const all = [...before, ...found];
      const cursor = Math.max(0, Math.min(before.length, all.length - 1));
      if (turn === asked.current) setState({ ids: all, cursor });
    } catch (error) {
      if (turn === asked.current) setState({ cursor: 0, error: error as Error });
    }
  }
  useLayoutEffect(() => void find([]), [query.show, query.code, query.search]);

  function moveTo(to: number) {
    const growing = isQueue && to >= ids.length;
    setState({ ...state, cursor: Math.max(0, Math.min(to, ids.length - (growing ? 0 : 1))) });
    if (growing && cursor < ids.length) find(ids);
  }

  const size = isQueue ? QUEUE_PAGE : PAGE;
  const first = Math.max(0, Math.floor(Math.min(cursor, ids.length - 1) / size) * size);
  const page = ids.slice(first, first + size);
  // A line keeps the suggestions that it was coded from, so that its keys do not change meaning.
  const offered = useRef(new Map<number, Suggestion[]>()).current;
  function steady(line: Line): Line {
    if (!line.manual || !offered.has(line.id)) offered.set(line.id, line.suggestions);
    const named = offered.get(line.id)?.map((s) => ({ ...s, code: nameOf(summary, s.id) }));
    return { ...line, suggestions: named?.filter((s) => s.code) ?? [] };
  }
  const lines = useAsync(
    async () => (await session.call<Line[]>("lines", { answers: page })).map(steady),
    [page.join(), summary],
  );
  return {
    ids,
    /** What “select all” takes. The queue's earlier pages are history. */
    all: isQueue ? page : ids,
    cursor,
    moveTo,
    first,
    size,
    lines: lines.value ?? [],
    /** Undefined while the cursor's page is on its way. */
    current: lines.value?.find((line) => line.id === ids[cursor]),
    ready: state.ids !== undefined && (!!lines.value?.length || !lines.pending),
    pending: lines.pending,
    error: state.error ?? lines.error,
  };
}
