import { useState } from "preact/hooks";
import { useAsync } from "../shell/async.js";
import { CodeEditor } from "./code-editor.js";
import { indent, nameOf, number, type Step } from "./parts.js";
import type { Merge } from "./types.js";

/** The codes with their counts. Picking one shows its answers. */
export function Codeframe(props: Step & { current: number; onPick(id: number): void }) {
  const { session, summary } = props;
  const [editing, setEditing] = useState(0);
  const [name, setName] = useState("");
  const [merging, setMerging] = useState(false);
  const edited = summary.codes.find(({ id }) => id === editing);

  async function add(event: Event) {
    event.preventDefault();
    if (await session.edit({ action: "add", codes: [{ name }] })) setName("");
  }

  return (
    <section class="codeframe card" aria-label="Codeframe">
      <h2>Codeframe</h2>
      <form onSubmit={add}>
        <input
          aria-label="New code"
          placeholder="New code"
          value={name}
          onInput={(e) => setName(e.currentTarget.value)}
        />
        <button type="submit" disabled={!name.trim()}>
          Add
        </button>
      </form>
      <ul>
        {summary.codes.map((code) => (
          <li key={code.id} style={indent(code)}>
            <button
              type="button"
              aria-pressed={code.id === props.current}
              title={code.description}
              onClick={() => props.onPick(code.id)}
            >
              <span>{code.name}</span> <span class="muted">{number(code.count)}</span>
            </button>
            <button type="button" class="quiet" onClick={() => setEditing(code.id)}>
              Edit<span class="visually-hidden"> {code.name}</span>
            </button>
          </li>
        ))}
      </ul>
      <details onToggle={(e) => setMerging(e.currentTarget.open)}>
        <summary>Codes that may be one theme</summary>
        {merging && <Merges session={session} summary={summary} />}
      </details>
      {edited && (
        <CodeEditor
          session={session}
          summary={summary}
          code={edited}
          onClose={() => setEditing(0)}
        />
      )}
    </section>
  );
}

function Merges({ session, summary }: Step) {
  const merges = useAsync(() => session.call<Merge[]>("merges"), [summary]).value;
  return (
    <div class="chips">
      {merges?.length === 0 && <p class="muted">None are much alike.</p>}
      {merges?.map(([into, id]) => (
        <button
          key={id}
          type="button"
          class="chip"
          onClick={() => session.edit({ action: "merge", id, into })}
        >
          Merge {nameOf(summary, id)} into {nameOf(summary, into)}
        </button>
      ))}
    </div>
  );
}
