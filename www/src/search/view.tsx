import "./search.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useAsync } from "../shell/async.js";
import { Alert, Busy, count, Segments } from "../shell/controls.js";
import { go, href, type Params, useRoute } from "../shell/route.js";
import { KeyForm, needsKey, submitted } from "../shell/server.js";
import { listIndexes, PAGE, search } from "./client.js";
import { Hits } from "./hits.js";
import { TermSenses } from "./senses.js";

export default function Search() {
  const { params } = useRoute();
  const { value: indexes = [], error } = useAsync(listIndexes, []);
  const q = params.get("q") ?? "";
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (box.current) box.current.value = q;
    if (!q) box.current?.focus();
  }, [q]);
  if (needsKey(error)) return <KeyForm />;

  const index = params.get("index") ?? indexes[0]?.name;
  const documents = indexes.find(({ name }) => name === index)?.documents;
  return (
    <div class={q ? "search" : "search welcome"}>
      <hgroup class={q ? "visually-hidden" : undefined}>
        <h1>Search by sense</h1>
        <p>
          Each word also finds its synonyms, in the sense that fits your query and the documents.
        </p>
      </hgroup>
      <search class="word-bar">
        <form
          class="search-box"
          onSubmit={(event) =>
            go(href("search", { q: submitted(event), index: params.get("index") }))
          }
        >
          <input
            type="text"
            aria-label="Query"
            placeholder={
              documents === undefined ? "Search" : `Search ${count(documents, "document")}`
            }
            enterkeyhint="search"
            ref={box}
          />
        </form>
        {index && indexes.length > 1 && (
          <Segments
            label="Index"
            choices={indexes.map(({ name }) => ({ value: name, name }))}
            value={index}
            onChange={(index) => go(href("search", { q, index }))}
          />
        )}
      </search>
      <Alert error={error} />
      {q && index && <Answer index={index} params={params} />}
    </div>
  );
}

function Answer({ index, params }: { index: string; params: URLSearchParams }) {
  const q = params.get("q") ?? "";
  const choices = { sense: params.getAll("sense"), off: params.getAll("off") };
  const offset = Number(params.get("offset")) || 0;
  const link = (changes: Params) =>
    href("search", { q, index: params.get("index"), ...choices, ...changes });
  const { value, error, pending } = useAsync(
    () =>
      Promise.all([
        search(index, { q, offset, ...choices }),
        search(index, { q, offset, expand: "none" }),
      ]),
    [index, params],
  );
  if (!value) return pending ? <Busy>Searching…</Busy> : <Alert error={error} />;

  const [expanded, plain] = value;
  const terms = expanded.expansion.terms.filter(
    (term) => term.senses.length + term.alternatives.length > 0,
  );
  return (
    <div class="stack" aria-busy={pending}>
      {terms.length > 0 && (
        <section class="terms" aria-label="Senses">
          {terms.map((term) => (
            <TermSenses
              key={term.text}
              term={term}
              choices={choices}
              onChange={(next) => go(link({ ...next }))}
            />
          ))}
          <p class="muted">
            Click a sense to pin it, or × to switch it off.
            {!!expanded.expansion.widened && " The search was widened, because it had few results."}
          </p>
        </section>
      )}
      <div class="columns">
        <Hits title="With synonyms" results={expanded} />
        <Hits title="As typed" results={plain} />
      </div>
      <p class="toolbar">
        {offset > 0 && (
          <a
            class="chip"
            href={link({ offset: `${Math.max(0, offset - PAGE)}` })}
            onClick={() => scrollTo(0, 0)}
          >
            Previous
          </a>
        )}
        {offset + PAGE < Math.max(expanded.total, plain.total) && (
          <a
            class="chip"
            href={link({ offset: `${offset + PAGE}` })}
            onClick={() => scrollTo(0, 0)}
          >
            Next {PAGE}
          </a>
        )}
      </p>
    </div>
  );
}
