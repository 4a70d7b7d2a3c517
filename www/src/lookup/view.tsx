import "./lookup.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Entry } from "../engine/engine.js";
import { BUILT_IN, isServed, type Source } from "../engine/library.js";
import { lookUp } from "../engine/lookup.js";
import { useAsync } from "../shell/async.js";
import { count, Segments } from "../shell/controls.js";
import { useRoute } from "../shell/route.js";
import { useSource } from "../shell/source.js";
import { type Action, SenseCard } from "./card.js";
import { Examples, Loading, Trouble } from "./states.js";
import { WordBar } from "./word-bar.js";

/** More cards than a page wait to be asked for. A batch is drawn in each frame, so none is slow. */
const PAGE = 60;
const BATCH = 12;

export default function LookUp() {
  const word = useRoute().params.get("word");
  const source = useSource();
  const [action, setAction] = useState<Action>("follow");
  const { value, error, pending } = useAsync(async () => {
    if (!word) return undefined;
    const operation = source.bilingual ? "translate" : "senses";
    return { source, entry: await lookUp<Entry>(source.id, operation, { word }) };
  }, [word, source]);

  const [shown, entry] = [value?.source, value?.entry];
  return (
    <div class={word ? "lookup" : "lookup welcome"}>
      {!word && <Welcome source={source} />}
      <WordBar />
      {!word && <Examples source={source} />}
      {word && pending && <Loading source={source} />}
      {word && !pending && <Trouble word={word} error={error} />}
      {word && shown && entry && (
        <Senses key={entry} entry={entry} source={shown} action={action} onAction={setAction} />
      )}
    </div>
  );
}

function Welcome({ source }: { source: Source }) {
  return (
    <hgroup>
      <h1>{source.bilingual ? "Translations" : "Synonyms"}, sorted by sense</h1>
      {!BUILT_IN.includes(source) ? (
        <p>
          {!isServed(source.id) && `${source.name}: `}
          {source.hint}.
        </p>
      ) : (
        <p>
          A <i>plane</i> can be an aircraft, a flat surface or a carpenter’s tool. Find the words
          for the one you mean.
        </p>
      )}
    </hgroup>
  );
}

const ACTIONS = [
  { value: "follow" as const, name: "Follow", hint: "A click on a word looks it up" },
  { value: "copy" as const, name: "Copy", hint: "A click on a word copies it" },
];

function Senses(props: {
  entry: Entry;
  source: Source;
  action: Action;
  onAction(action: Action): void;
}) {
  const { entry, source } = props;
  const [pos, setPos] = useState("");
  const [limit, setLimit] = useState(PAGE);
  const [drawn, setDrawn] = useState(BATCH);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => {
      scrollTo(0, 0);
      // Following a word removes the link that had the focus.
      if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  useEffect(() => {
    if (drawn < Math.min(limit, entry.senses.length)) setDrawn(drawn + BATCH);
  }, [drawn, limit]);

  const partsOf = (pos = "") => pos.match(/\w+/g) ?? [];
  const parts = [...new Set(entry.senses.flatMap((sense) => partsOf(sense.pos)))];
  const bases = [...new Set(entry.senses.flatMap((sense) => sense.base ?? []))];
  const senses = entry.senses.filter((sense) => !pos || partsOf(sense.pos).some((p) => p === pos));
  return (
    <article>
      <header class="headword">
        <h1 ref={heading} tabIndex={-1} lang={source.language || undefined}>
          {entry.word}
        </h1>
        <p class="muted" role="status">
          {count(senses.length, "sense")}
          {bases.length > 0 && `, with those of ${bases.map((b) => `“${b}”`).join(" and ")}`}
        </p>
        <div class="toolbar">
          {parts.length > 1 && (
            <Segments
              label="Part of speech"
              choices={["", ...parts].map((value) => ({ value, name: value || "all" }))}
              value={pos}
              onChange={setPos}
            />
          )}
          <Segments
            label="What a click on a word does"
            choices={ACTIONS}
            value={props.action}
            onChange={props.onAction}
          />
        </div>
      </header>
      <div class="cards">
        {senses.slice(0, drawn).map((sense) => (
          <SenseCard
            key={sense.id}
            sense={sense}
            index={entry.senses.indexOf(sense)}
            source={source}
            action={props.action}
          />
        ))}
      </div>
      {senses.length > limit && (
        <button type="button" class="more-cards" onClick={() => setLimit(limit + PAGE)}>
          Show more senses ({senses.length - limit} left)
        </button>
      )}
    </article>
  );
}
