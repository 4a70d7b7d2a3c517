import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Entry, Sense } from "../engine/engine.js";
import { count, tone } from "../shell/controls.js";
import type { Action, Reply, Session } from "./session.js";

/** Some words of one sense. */
interface Selection {
  sense: number;
  words: string[];
}

const REJECTED = -1;
const NOTHING: Selection = { sense: 0, words: [] };

export const percent = (confidence: number) => `${Math.round(100 * confidence)}%`;

/** One word's senses, and all that can be done to them. */
export function Board(props: { session: Session; reply: Reply; entry: Entry }) {
  const { session, reply, entry } = props;
  const [selection, select] = useState(NOTHING);
  const heading = useRef<HTMLHeadingElement>(null);
  const act = (action: Action) => session.send({ action });
  const none = selection.words.length === 0;
  const withSelection = (verb: Action["verb"], to = 0) => {
    if (none || to >= Math.max(entry.senses.length, 1)) return;
    act({ verb, to, ...selection });
    select(NOTHING);
    heading.current?.focus({ preventScroll: true }); // the focused word is about to go
  };
  const commands = [
    {
      key: "a",
      name: "Accept",
      run: () => session.send({ action: { verb: "accept" }, advance: true }),
    },
    { key: "s", name: "Skip", run: () => session.send({ advance: true }) },
    { key: "n", name: "Split off", run: () => withSelection("split"), disabled: none },
    { key: "r", name: "Reject", run: () => withSelection("reject"), disabled: none },
  ];

  const shape = JSON.stringify([entry.word, entry.senses.map((sense) => sense.words)]);
  useLayoutEffect(() => select(NOTHING), [shape]);
  useKeys((key) => {
    if (/^[1-9]$/.test(key)) withSelection("move", Number(key) - 1);
    else if (key === "escape") select(NOTHING);
    else commands.find((command) => command.key === key)?.run();
  });

  const shared = { selection, select };
  return (
    <section class="stack board" aria-labelledby="head-word">
      <div class="toolbar actions">
        <h2 id="head-word" ref={heading} tabIndex={-1} aria-live="polite">
          {entry.word}
        </h2>
        {commands.map(({ key, name, run, disabled }) => (
          <button
            key={key}
            type="button"
            class={key === "a" ? "primary" : undefined}
            aria-keyshortcuts={key}
            disabled={disabled}
            onClick={run}
          >
            {name}{" "}
            <span aria-hidden="true">
              <kbd>{key}</kbd>
            </span>
          </button>
        ))}
      </div>
      <div class="cards">
        {entry.senses.map((sense, i) => (
          <Card
            key={`${entry.word} ${sense.id}`}
            senses={entry.senses}
            sense={sense}
            index={i}
            act={act}
            moveHere={none || selection.sense === i ? undefined : () => withSelection("move", i)}
            {...shared}
          />
        ))}
      </div>
      {reply.rejected && (
        <div class="rejected">
          <h3>Rejected</h3>
          <Words index={REJECTED} words={reply.rejected} {...shared} />
        </div>
      )}
      <p class="muted">
        {none
          ? "Select words to move, split off or reject them."
          : `${count(selection.words.length, "word")} selected. A sense’s number moves them there.`}{" "}
        {reply.decided && (
          <button type="button" class="quiet" onClick={() => act({ verb: "reset" })}>
            Forget the edits of this word
          </button>
        )}
      </p>
    </section>
  );
}

interface Selecting {
  index: number;
  selection: Selection;
  select(selection: Selection): void;
}

function Card(
  props: Selecting & {
    senses: Sense[];
    sense: Sense;
    act(action: Action): void;
    moveHere: (() => void) | undefined;
  },
) {
  const { sense, index, act, moveHere } = props;
  const [typed, setTyped] = useState<string>();
  useLayoutEffect(() => setTyped(undefined), [sense]);
  const notes = [sense.pos, sense.relation, sense.confidence < 1 && percent(sense.confidence)];
  return (
    <section
      class={`card ${tone(index)}`}
      aria-label={`Sense ${index + 1}`}
      onDragOver={(event) => moveHere && event.preventDefault()}
      onDrop={moveHere}
    >
      <header>
        <span class="number">{index + 1}</span>
        <input
          aria-label={`Label of sense ${index + 1}`}
          value={typed ?? sense.label}
          disabled={sense.words.length === 0}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
          onBlur={() => typed !== undefined && act({ verb: "relabel", sense: index, label: typed })}
        />
        <span class="muted">{notes.filter(Boolean).join(" · ")}</span>
      </header>
      {sense.definition && <p class="muted">{sense.definition}</p>}
      <Words {...props} words={sense.words} unsure={sense.unsure} />
      <footer>
        {moveHere ? (
          <button type="button" onClick={moveHere}>
            Move here
          </button>
        ) : (
          <MergeInto senses={props.senses} index={index} act={act} />
        )}
      </footer>
    </section>
  );
}

/** It lists the other senses only once it is reached: n lists of n would stall a long entry. */
function MergeInto(props: { senses: Sense[]; index: number; act(action: Action): void }) {
  const { senses, index, act } = props;
  const [reached, setReached] = useState(false);
  return (
    <select
      aria-label={`Merge sense ${index + 1} into`}
      value=""
      disabled={senses.length < 2}
      onPointerEnter={() => setReached(true)}
      onFocus={() => setReached(true)}
      onChange={({ currentTarget: { value } }) =>
        value && act({ verb: "merge", sense: index, to: Number(value) })
      }
    >
      <option value="">Merge into…</option>
      {reached &&
        senses.map(
          (other, i) =>
            i !== index && (
              <option key={other.id} value={i}>
                {i + 1}. {other.label}
              </option>
            ),
        )}
    </select>
  );
}

function Words(props: Selecting & { words: string[]; unsure?: string[] | undefined }) {
  const { index: sense, selection, select } = props;
  const chosen = selection.sense === sense ? selection.words : [];
  const others = (word: string) => chosen.filter((other) => other !== word);
  return (
    <ul>
      {props.words.map((word) => (
        <li key={word}>
          <button
            type="button"
            class={props.unsure?.includes(word) ? "chip doubtful" : "chip"}
            aria-pressed={chosen.includes(word)}
            draggable
            onDragStart={() => select({ sense, words: [...others(word), word] })}
            onClick={() =>
              select({ sense, words: chosen.includes(word) ? others(word) : [...chosen, word] })
            }
          >
            {word}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** Calls `press` with each plain key, in lower case, that is not typed into a field. */
export function useKeys(press: (key: string) => void) {
  useLayoutEffect(() => {
    const listener = ({ key, target, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent) => {
      const typing = target instanceof Element && target.matches("input:not([type=radio]), select");
      if (!(typing || ctrlKey || metaKey || altKey || repeat)) press(key.toLowerCase());
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
