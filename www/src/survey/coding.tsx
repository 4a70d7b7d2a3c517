import { useState } from "preact/hooks";
import { Codeframe } from "./codeframe.js";
import { Grid } from "./grid.js";
import { CodeSelect, type Step, useKeys } from "./parts.js";
import type { Query } from "./types.js";

const SHOWS: [Query["show"], string][] = [
  ["queue", "Queue: most useful first"],
  ["all", "All answers"],
  ["uncoded", "Uncoded"],
  ["manual", "Coded by hand"],
  ["automatic", "Coded automatically"],
  ["suggested", "Suggested for a code"],
  ["negated", "Negated"],
];

const SEARCH_ID = "survey-search";

/** The grid with its search and filters, beside the codeframe. */
export function Coding({ session, summary }: Step) {
  const [asked, setQuery] = useState<Query>({ show: "queue", code: 0, search: "" });
  const exists = summary.codes.some(({ id }) => id === asked.code);
  const query = exists ? asked : { ...asked, code: 0 };
  // The queue has its own order, so narrowing it leaves it.
  const narrow = (part: Partial<Query>) =>
    setQuery({ ...query, show: query.show === "queue" ? "all" : query.show, ...part });
  function show(show: Query["show"]) {
    if (show === "queue") setQuery({ show, code: 0, search: "" });
    else narrow({ show, code: query.code || (show === "suggested" && summary.ranked[0]) || 0 });
  }
  useKeys(({ key, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey) return undefined;
    if (key === "q") return () => show("queue");
    if (key === "/") return () => (document.getElementById(SEARCH_ID) as HTMLInputElement).select();
    return undefined;
  });

  return (
    <div class="coding">
      <section class="stack tight" aria-label="Answers">
        <div class="toolbar">
          <input
            id={SEARCH_ID}
            type="search"
            aria-label="Search the answers"
            placeholder="Search the answers  /"
            value={query.search}
            onInput={(e) => narrow({ search: e.currentTarget.value })}
            onKeyDown={(e) => ["Enter", "ArrowDown"].includes(e.key) && e.currentTarget.blur()}
          />
          <label class="field">
            Show
            <select
              value={query.show}
              onChange={({ currentTarget: select }) => show(select.value as Query["show"])}
            >
              {SHOWS.map(([value, name]) => (
                <option key={value} value={value}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <CodeSelect
            label="Code"
            none="any"
            codes={summary.codes}
            value={query.code}
            onChange={(code) => narrow({ code })}
          />
        </div>
        <Grid session={session} summary={summary} query={query} />
      </section>
      <Codeframe
        session={session}
        summary={summary}
        current={query.code}
        onPick={(code) => narrow({ code: code === query.code ? 0 : code })}
      />
    </div>
  );
}
