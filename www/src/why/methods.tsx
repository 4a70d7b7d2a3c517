import { useState } from "preact/hooks";
import type { Entry, Method, Sense } from "../engine/engine.js";
import { lookUp } from "../engine/lookup.js";
import { useAsync } from "../shell/async.js";
import { Alert, Busy, count } from "../shell/controls.js";

const METHODS: { method: Method; name: string; about: string }[] = [
  {
    method: "auto",
    name: "Auto",
    about: "What Look up shows. It keeps a dictionary’s own senses, and lets senses overlap.",
  },
  {
    method: "components",
    name: "Components",
    about: "Pazienza and Stellato, 2006. Any chain of links between words joins them.",
  },
  {
    method: "hierarchy",
    name: "Hierarchy",
    about: "Cappelli, 2003. The tree by single linkage, cut in its widest gap.",
  },
];

/** How many senses a column adds at a time, and how many words of each it shows. */
const PAGE = 12;
const WORDS = 20;

export function Methods(props: { word: string; source: string }) {
  return (
    <div class="methods">
      {METHODS.map((method) => (
        <Column key={method.name} {...method} {...props} />
      ))}
    </div>
  );
}

function Column(props: (typeof METHODS)[number] & { word: string; source: string }) {
  const { word, source, method } = props;
  const { value, error, pending } = useAsync(
    () => lookUp<Entry>(source, "senses", { word, method }),
    [],
  );
  const [limit, setLimit] = useState(PAGE);
  const senses = value?.senses ?? [];
  return (
    <section class="card">
      <header>
        <h3>{props.name}</h3>
        {value && <span class="muted">{count(senses.length, "sense")}</span>}
        <p class="muted">{props.about}</p>
      </header>
      {pending && <Busy>Splitting…</Busy>}
      <Alert error={error} />
      <ol>
        {senses.slice(0, limit).map((sense) => (
          <Words key={sense.id} sense={sense} />
        ))}
      </ol>
      {senses.length > limit && (
        <button type="button" class="quiet" onClick={() => setLimit(limit + PAGE)}>
          Show more ({senses.length - limit} left)
        </button>
      )}
    </section>
  );
}

function Words({ sense: { words, relation } }: { sense: Sense }) {
  return (
    <li>
      {relation && <i class="muted">{relation}: </i>}
      {words.slice(0, WORDS).join(", ")}
      {words.length > WORDS && <span class="muted"> and {words.length - WORDS} more</span>}
    </li>
  );
}
