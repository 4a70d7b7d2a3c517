import { useRef, useState } from "preact/hooks";
import type { Entry } from "../engine/engine.js";
import { lookUp } from "../engine/lookup.js";
import { useAsync } from "../shell/async.js";
import { useCell } from "../shell/cell.js";
import { Alert } from "../shell/controls.js";
import { CodeSelect, Dialog, type Step } from "./parts.js";
import { thesaurusFor } from "./session.js";
import type { Code, Word } from "./types.js";

/** A long sense drifts from the word, so only its best synonyms are taken. */
const MAX_SYNONYMS = 12;

/** Renames, nests, describes, merges or deletes a code. Each change is made at once. */
export function CodeEditor(props: Step & { code: Code; onClose(): void }) {
  const { session, summary } = props;
  const { id, name, parent = 0, description = "", words = [] } = props.code;
  // A second change may come before the first is answered.
  const wanted = useRef<Code>({ id, name, parent, description, words });
  async function revise(change: Partial<Code>) {
    const before = wanted.current;
    wanted.current = { ...before, ...change };
    if (!(await session.edit({ action: "revise", code: wanted.current }))) wanted.current = before;
  }
  const others = summary.codes.filter((code) => code.id !== id);
  const [into, setInto] = useState(0);

  return (
    <Dialog title={`Edit “${name}”`} onClose={props.onClose}>
      <Alert error={useCell(session.refusal)} />
      <label class="field">
        Name
        <input defaultValue={name} onChange={(e) => revise({ name: e.currentTarget.value })} />
      </label>
      <label class="field">
        Description
        <input
          defaultValue={description}
          placeholder="What belongs here; suggestions learn from it"
          onChange={(e) => revise({ description: e.currentTarget.value })}
        />
      </label>
      <CodeSelect
        label="Nested under"
        none="nothing"
        codes={others}
        value={parent}
        onChange={(parent) => revise({ parent })}
      />
      <h3>Words that point to it</h3>
      <div class="chips">
        {words.map((word, k) => (
          <button
            key={k}
            type="button"
            class="given"
            title="Take this word off"
            onClick={() => revise({ words: words.filter((w) => w !== word) })}
          >
            {word.text} <small>{word.synonyms?.join(", ")}</small>
            <span aria-hidden="true"> ×</span>
          </button>
        ))}
      </div>
      <SensePicker
        key={words.length}
        language={summary.language}
        onPick={(word) => revise({ words: [...words, word] })}
      />
      <h3>Merge or delete</h3>
      <div class="toolbar">
        <CodeSelect label="Merge into" none="…" codes={others} value={into} onChange={setInto} />
        <button
          type="button"
          disabled={!into}
          onClick={() => session.edit({ action: "merge", id, into })}
        >
          Merge
        </button>
        <button type="button" onClick={() => session.edit({ action: "delete", id })}>
          Delete this code
        </button>
      </div>
    </Dialog>
  );
}

/** Takes a word in one of its senses, which brings that sense's synonyms. */
function SensePicker(props: { language: string; onPick(word: Word): void }) {
  const [typed, setTyped] = useState("");
  const text = typed.trim();
  const source = thesaurusFor(props.language);
  // A word that the thesaurus lacks can still be added on its own.
  const entry = useAsync(
    () => (source && text ? lookUp<Entry>(source.id, "senses", { word: text }) : undefined),
    [text],
  );
  const senses = entry.value?.senses.filter((sense) => !sense.relation) ?? [];
  return (
    <>
      <label class="field">
        Add a word
        <input value={typed} onInput={(e) => setTyped(e.currentTarget.value)} />
      </label>
      {text && (
        <div class="senses">
          {senses.map(({ id, pos, words }) => {
            const synonyms = words.slice(0, MAX_SYNONYMS);
            return (
              <button
                key={id}
                type="button"
                disabled={entry.pending}
                onClick={() => props.onPick({ text, synonyms })}
              >
                {synonyms.join(", ")} <small>{pos}</small>
              </button>
            );
          })}
          <button type="button" onClick={() => props.onPick({ text })}>
            “{text}” alone
          </button>
        </div>
      )}
    </>
  );
}
