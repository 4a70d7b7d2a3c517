import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Alert, count } from "../shell/controls.js";
import { LineRow, WEAK } from "./line.js";
import { useListing } from "./listing.js";
import { nameOf, number, type Step, useKeys, Working } from "./parts.js";
import { Picker } from "./picker.js";
import type { Edit, Query } from "./types.js";

const TITLES = { give: "Give a code", take: "Take a code off", split: "Move to another code" };

/** Answers to code from the keyboard. An action goes to the selection, or else to the cursor's line. */
export function Grid({ session, summary, query }: Step & { query: Query }) {
  const listing = useListing({ session, summary }, query);
  const { ids, all, cursor, moveTo, first, size, current } = listing;
  const [selected, setSelected] = useState<ReadonlySet<number>>(new Set());
  const [picking, setPicking] = useState<keyof typeof TITLES>();
  const answers = selected.size ? [...selected] : current ? [current.id] : [];

  // Undoing a code brings the cursor back to where it was given.
  const trail = useRef<number[]>([]);
  useLayoutEffect(() => {
    setSelected(new Set());
    trail.current = [];
  }, [query.show, query.code, query.search]);
  useLayoutEffect(() =>
    session.undone.watch((change) => {
      if (/^(give|take|confirm) /.test(change)) moveTo(trail.current.pop() ?? cursor);
    }),
  );

  function act(edit: Edit, { stay = false, at = cursor } = {}) {
    session.edit(edit);
    trail.current.push(at);
    if (stay || selected.size) moveTo(at);
    else moveTo(at + 1);
    if (!stay) setSelected(new Set());
  }
  const give = (name: string, stay: boolean) =>
    act({ action: "give", answers, name, instead: !stay && !selected.size }, { stay });

  function confirm() {
    const best = current?.suggestions[0];
    if (selected.size || current?.manual || current?.automatic) act({ action: "confirm", answers });
    else if (best && best.score >= WEAK) give(best.code, false);
    else setPicking("give");
  }

  function select(some: number[], on: boolean) {
    const next = new Set(selected);
    for (const id of some) on ? next.add(id) : next.delete(id);
    setSelected(next);
  }

  function step(by: number, extend: boolean) {
    const [from, to] = [cursor, cursor + by].sort((a, b) => a - b) as [number, number];
    if (extend) select(ids.slice(Math.max(from, 0), to + 1), true);
    moveTo(cursor + by);
  }

  useKeys(({ key, code, ctrlKey, metaKey, altKey, shiftKey }) => {
    if (ctrlKey || metaKey) return key === "a" ? () => select(all, true) : undefined;
    if (altKey || !current) return undefined;
    const suggestion = current.suggestions[Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1];
    if (suggestion) return () => give(suggestion.code, shiftKey);
    const clear = () => act({ action: "take", answers, id: 0 }, { stay: true });
    const actions: Record<string, () => void> = {
      ArrowDown: () => step(1, shiftKey),
      ArrowUp: () => step(-1, shiftKey),
      j: () => step(1, false),
      k: () => step(-1, false),
      PageDown: () => moveTo(first + size),
      PageUp: () => moveTo(first - size),
      Enter: confirm,
      c: () => setPicking("give"),
      Backspace: clear,
      Delete: clear,
      " ": () => select([current.id], !selected.has(current.id)),
      Escape: () => setSelected(new Set()),
    };
    return actions[key];
  });

  function pick(name: string, stay: boolean) {
    setPicking(undefined);
    const id = summary.codes.find((code) => code.name === name)?.id;
    if (picking === "give") give(name, stay);
    else if (picking === "split") act({ action: "split", id: query.code, answers, name });
    else if (id) act({ action: "take", answers, id });
  }

  if (listing.error) return <Alert error={listing.error} />;
  if (!listing.ready) return <Working session={session}>Comparing the answers…</Working>;
  if (!ids.length) {
    const done = query.show === "queue";
    return <p class="card muted">{done ? "Every answer is coded." : "No answer matches."}</p>;
  }
  const isSuggested = query.show === "suggested";
  return (
    <>
      <div class="bulk">
        <label>
          <input
            type="checkbox"
            checked={selected.size >= all.length}
            onChange={(e) => select(all, e.currentTarget.checked)}
          />{" "}
          {selected.size ? `${number(selected.size)} selected` : `Select all ${number(all.length)}`}
        </label>
        {isSuggested && selected.size > 0 && (
          <button type="button" onClick={() => give(nameOf(summary, query.code), false)}>
            Give “{nameOf(summary, query.code)}”
          </button>
        )}
        <button type="button" onClick={() => setPicking("give")}>
          Give a code…
        </button>
        <button type="button" onClick={() => setPicking("take")}>
          Take a code off…
        </button>
        {(selected.size > 0 || current?.automatic) && (
          <button type="button" onClick={confirm}>
            Confirm
          </button>
        )}
        {query.code > 0 && !isSuggested && (
          <button type="button" onClick={() => setPicking("split")}>
            Split off…
          </button>
        )}
        <span class="pager">
          <span class="muted">
            {number(first + 1)}–{number(Math.min(first + size, ids.length))}
            {query.show !== "queue" && ` of ${count(ids.length, "distinct answer")}`}
          </span>
          <button type="button" disabled={!first} onClick={() => moveTo(first - size)}>
            Back
          </button>
          <button
            type="button"
            disabled={query.show !== "queue" && first + size >= ids.length}
            onClick={() => moveTo(first + size)}
          >
            Next
          </button>
        </span>
      </div>
      <ol class="lines" aria-busy={listing.pending || !current}>
        {listing.lines.map((line, k) => (
          <LineRow
            key={line.id}
            line={line}
            summary={summary}
            isCurrent={line === current}
            isSelected={selected.has(line.id)}
            onSelect={(on) => select([line.id], on)}
            onVisit={() => moveTo(first + k)}
            onEdit={(edit) => act(edit, { stay: true, at: first + k })}
          />
        ))}
      </ol>
      <Keys hasQueue={query.show !== "audit"} />
      {picking && (
        <Picker
          title={TITLES[picking]}
          subject={selected.size ? count(selected.size, "answer") : (current?.text ?? "")}
          codes={summary.codes}
          canCreate={picking !== "take"}
          onPick={pick}
          onClose={() => setPicking(undefined)}
        >
          {picking === "give" && !selected.size && (
            <p class="keys muted">
              <span>
                <kbd>Enter</kbd> give it{current?.automatic && " in place of the automatic codes"},
                and go on
              </span>
              <span>
                <kbd>Shift+Enter</kbd> add it, and stay
              </span>
            </p>
          )}
        </Picker>
      )}
    </>
  );
}

const KEYS = [
  ["1 2 3", "give a suggestion"],
  ["Enter", "confirm, or give the first"],
  ["C", "any code, or a new one"],
  ["Shift", "with those: stay, to give more"],
  ["↑ ↓", "move or skip"],
  ["Delete", "clear"],
  ["Space", "select"],
  ["Q", "queue"],
  ["Ctrl+Z", "undo"],
];

function Keys({ hasQueue }: { hasQueue: boolean }) {
  return (
    <p class="keys muted">
      {KEYS.filter(([key]) => hasQueue || key !== "Q").map(([key, meaning]) => (
        <span key={key}>
          <kbd>{key}</kbd> {meaning}
        </span>
      ))}
    </p>
  );
}
