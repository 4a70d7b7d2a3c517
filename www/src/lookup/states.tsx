// What the views about a word show when they have no answer.

import { ProblemError } from "../engine/engine.js";
import { isServed, PRECISE, type Source } from "../engine/library.js";
import { complete } from "../engine/lookup.js";
import { useAsync } from "../shell/async.js";
import { Alert, Busy } from "../shell/controls.js";
import { href, useRoute } from "../shell/route.js";
import { KeyForm, needsKey } from "../shell/server.js";
import { useSource } from "../shell/source.js";

const WAITS: Record<string, string> = {
  en: "Loading the thesaurus…",
  "en-moby": "Loading the broad thesaurus…",
  both: "Joining the two thesauri. Only the first time is slow…",
};

export function Loading({ source }: { source: Source }) {
  return <Busy>{WAITS[source.id] ?? `Opening ${source.name}…`}</Busy>;
}

function Offers({ lead, words }: { lead: string; words: string[] }) {
  const { view, params } = useRoute();
  if (words.length === 0) return null;
  return (
    <p class="offers">
      <span class="muted">{lead}</span>
      {words.map((word) => (
        <a key={word} class="chip" href={href(view, { word, in: params.get("in") })}>
          {word}
        </a>
      ))}
    </p>
  );
}

export function Examples({ source }: { source: Source }) {
  const { value, pending } = useAsync(
    () => (isServed(source.id) ? complete(source, "", 5) : undefined),
    [source],
  );
  return <Offers lead="Try" words={(!pending && value) || source.examples} />;
}

export function Trouble({ word, error }: { word: string; error: Error | undefined }) {
  const { view } = useRoute();
  const source = useSource();
  if (needsKey(error)) return <KeyForm />;
  if (!(error instanceof ProblemError && error.problem.code === "unknown-word")) {
    return (
      <Alert error={error}>
        <button type="button" onClick={() => location.reload()}>
          Try again
        </button>
      </Alert>
    );
  }
  return (
    <div class="unknown" role="status">
      <h1>No entry for “{word}”</h1>
      <Offers lead="Did you mean" words={error.problem.suggestions ?? []} />
      {source === PRECISE && (
        <p class="muted">
          The <a href={href(view, { word, in: "en-moby" })}>broad thesaurus</a> has more phrases and
          rare words.
        </p>
      )}
    </div>
  );
}
