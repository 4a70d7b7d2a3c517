import { count } from "../shell/controls.js";
import type { Hit, Match, Results } from "./client.js";

const TITLES = ["title", "name", "headline", "subject"];

export function Hits({ title, results }: { title: string; results: Results }) {
  const labelOf = (match: Match) =>
    results.expansion.terms
      .find((term) => term.text === match.for)
      ?.senses.find((sense) => sense.id === match.sense)?.label;
  return (
    <section class="hits" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <span class="muted" role="status">
          {count(results.total, "result")}
        </span>
      </header>
      <ol>
        {results.hits.map((hit) => (
          <Item key={hit.id} hit={hit} labelOf={labelOf} />
        ))}
      </ol>
      {results.total === 0 && <p class="muted">No document matches.</p>}
    </section>
  );
}

function Item({ hit, labelOf }: { hit: Hit; labelOf(match: Match): string | undefined }) {
  const { document = {}, snippets = [], matches = [] } = hit;
  const texts = Object.keys(document).filter((key) => typeof document[key] === "string");
  const [field] = TITLES.flatMap((name) => texts.filter((key) => key.toLowerCase() === name));
  const title = snippets.find((snippet) => snippet.field === field)?.parts;
  return (
    <li class="card">
      <h3>{title ? title.map(marked) : field ? String(document[field]) : hit.id}</h3>
      {snippets
        .filter((snippet) => snippet.field !== field)
        .map((snippet) => (
          <p key={snippet.field}>{snippet.parts.map(marked)}</p>
        ))}
      {matches
        .filter((match) => match.kind === "synonym")
        .map((match) => (
          <p key={match} class="reason">
            <b>{match.text}</b> stands for “{match.for}”
            {match.sense ? labelOf(match) && `, in the sense “${labelOf(match)}”` : ", by a rule"}
          </p>
        ))}
    </li>
  );
}

const marked = ({ text, kind }: Match) => (kind ? <mark class={kind}>{text}</mark> : text);
