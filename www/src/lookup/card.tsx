import { useState } from "preact/hooks";
import type { Sense } from "../engine/engine.js";
import { reverseOf, type Source } from "../engine/library.js";
import { Fold, tone } from "../shell/controls.js";
import { href } from "../shell/route.js";
import { sourceParam } from "../shell/source.js";
import { toast } from "../shell/toast.js";

/** What a click on a word does. */
export type Action = "follow" | "copy";

/** A long list shows this many words until it is unfolded. */
const FOLD = 14;

/** A card's colour shows its part of speech or, failing that, tells it from its neighbours. */
const PARTS = ["noun", "verb", "adjective", "adverb"];

export function SenseCard(props: { sense: Sense; index: number; source: Source; action: Action }) {
  const { sense, source, action } = props;
  // A translation can be followed only into the dictionary for the other direction.
  const reverse = reverseOf(source.id)?.id;
  const part = PARTS.indexOf(sense.pos ?? "");
  const shared = { sense, action, leadsTo: source.id };
  return (
    <section class={`card sense ${tone(part < 0 ? props.index : part)}`}>
      <header>
        <h2 dir="auto">{sense.label}</h2>
        <span class="pos">{[sense.pos, sense.base].filter(Boolean).join(" · ")}</span>
        <button
          type="button"
          class="copy-all"
          title="Copy these words"
          aria-label={`Copy the words for ${sense.label}`}
          onClick={() => copy(sense.words.join(", "), "Copied the words")}
        >
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <rect x="5.5" y="5.5" width="8" height="8" rx="1.5" />
            <path d="M10.5 3.5a1 1 0 0 0-1-1H4A1.5 1.5 0 0 0 2.5 4v5.5a1 1 0 0 0 1 1" />
          </svg>
        </button>
      </header>
      {sense.definition && (
        <p class="muted" dir="auto">
          {sense.definition}
        </p>
      )}
      <Words
        {...shared}
        title={sense.relation}
        words={sense.words}
        leadsTo={source.bilingual ? reverse : source.id}
      />
      {sense.antonyms && <Words {...shared} apart title="opposite" words={sense.antonyms} />}
      {sense.back && <Words {...shared} apart title="translates back as" words={sense.back} />}
    </section>
  );
}

function Words(props: {
  sense: Sense;
  words: string[];
  title: string | undefined;
  apart?: boolean;
  action: Action;
  leadsTo: string | undefined;
}) {
  const { sense, words, leadsTo } = props;
  const [unfolded, setUnfolded] = useState(false);
  const folds = words.length > FOLD + 2;
  const marks = new Map(Object.entries(sense.marks ?? {}));
  const unsure = new Set(sense.unsure);
  return (
    <div class={props.apart ? "words apart" : "words"}>
      <ul aria-label={props.title} dir="auto">
        {props.title && <li class="relation">{props.title}</li>}
        {(folds && !unfolded ? words.slice(0, FOLD) : words).map((word) => (
          <li
            key={word}
            class={unsure.has(word) ? "unsure" : undefined}
            title={unsure.has(word) ? "Nothing in the dictionary ties it to this sense" : undefined}
          >
            {props.action === "follow" && leadsTo ? (
              <a class="word" href={href("", { word, in: sourceParam(leadsTo) })}>
                {word}
              </a>
            ) : (
              <button type="button" class="word" onClick={() => copy(word, `Copied “${word}”`)}>
                {word}
              </button>
            )}
            {marks.has(word) && <small>{marks.get(word)}</small>}
          </li>
        ))}
        {folds && <Fold more={words.length - FOLD} open={unfolded} onChange={setUnfolded} />}
      </ul>
    </div>
  );
}

async function copy(text: string, done: string) {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    toast("The browser would not let the page copy");
  }
}
