import { useState } from "preact/hooks";
import { useAsync } from "../shell/async.js";
import { Alert, count } from "../shell/controls.js";
import { go, href } from "../shell/route.js";
import { number, type Step, Working } from "./parts.js";
import type { Draft, Edit, Group } from "./types.js";

/** Proposes a codeframe, or takes the coder's own. */
export function Drafting({ session }: Step) {
  const [groups, setGroups] = useState(0);
  const [list, setList] = useState("");
  const draft = useAsync(() => session.call<Draft>("draft", { groups }), [groups]);
  async function adopt(edit: Edit) {
    if (await session.edit(edit)) go(href("survey", { project: session.id, step: "code" }));
  }
  return (
    <div class="stack tight">
      <details>
        <summary>Start from your own list of codes</summary>
        <div class="stack tight own-list">
          <label class="stack tight">
            One name on each line. Indent a line to nest it under the one above.
            <textarea rows={8} value={list} onInput={(e) => setList(e.currentTarget.value)} />
          </label>
          <p>
            <button
              type="button"
              class="primary"
              disabled={!list.trim()}
              onClick={() => adopt({ action: "list", list })}
            >
              Use this list
            </button>
          </p>
        </div>
      </details>
      <Alert error={draft.error} />
      {draft.pending && <Working session={session}>Reading the answers…</Working>}
      {draft.value && !draft.pending && (
        <Groups draft={draft.value} limit={groups} onLimit={setGroups} onAdopt={adopt} />
      )}
    </div>
  );
}

/** A group as the coder has changed it. Groups that are given one name become one code. */
interface Choice extends Group {
  used: boolean;
}

function Groups(props: {
  draft: Draft;
  limit: number;
  onLimit(groups: number): void;
  onAdopt(edit: Edit): void;
}) {
  const { groups, merges, ungrouped } = props.draft;
  // A blank answer is outside the base, and needs no code.
  const usable = (group: Group) => group.typical.length > 0;
  const [choices, setChoices] = useState<Choice[]>(groups.map((g) => ({ ...g, used: usable(g) })));
  const change = (i: number, changed: Partial<Choice>) =>
    setChoices(choices.map((choice, k) => (k === i ? { ...choice, ...changed } : choice)));

  const hints = new Map<string, string[]>();
  for (const { name, used, aside, words, typical } of choices) {
    const key = name.trim();
    if (used && key)
      hints.set(key, [...(hints.get(key) ?? []), ...(aside ? typical : [words.join(", ")])]);
  }
  const codes = [...hints].map(([name, parts]) => ({ name, description: parts.join("; ") }));
  const open = merges.filter(([a, b]) => choices[a]?.name !== choices[b]?.name);

  return (
    <>
      <div class="toolbar">
        <button
          type="button"
          class="primary"
          disabled={!codes.length}
          onClick={() => props.onAdopt({ action: "add", codes })}
        >
          Use {count(codes.length, "code")}
        </button>
        <label class="field">
          Groups
          <input
            type="number"
            min={2}
            max={500}
            value={props.limit || groups.length}
            onChange={({ currentTarget: input }) =>
              input.reportValidity() && props.onLimit(+input.value)
            }
          />
        </label>
        <p class="muted">
          Untick what is no theme, and rename the rest: groups with one name become one code.{" "}
          {count(ungrouped, "answer is", "answers are")} in no group.
        </p>
      </div>
      {open.length > 0 && (
        <div class="chips">
          <span class="muted">Perhaps one theme:</span>
          {open.map(([a, b]) => (
            <button
              key={b}
              type="button"
              class="chip"
              onClick={() => change(b, { name: choices[a]?.name ?? "" })}
            >
              Merge {choices[a]?.name} + {choices[b]?.name}
            </button>
          ))}
        </div>
      )}
      <ul class="groups">
        {choices.map(({ name, used, aside, words, typical, negated, count }, i) => (
          <li key={i} class={used ? "card" : "card unused"}>
            <input
              type="checkbox"
              aria-label={`Use ${name}`}
              checked={used}
              onChange={() => change(i, { used: !used })}
            />
            <input
              aria-label={`Name of group ${i + 1}`}
              value={name}
              onInput={(e) => change(i, { name: e.currentTarget.value })}
            />
            <strong>{number(count)}</strong>
            <p class="muted">
              {aside ? "set apart" : words.join(", ")}{" "}
              {negated > 0 && <span class="flag">{number(negated)} negated</span>}
            </p>
            {typical.map((text) => (
              <q key={text}>{text}</q>
            ))}
          </li>
        ))}
      </ul>
    </>
  );
}
