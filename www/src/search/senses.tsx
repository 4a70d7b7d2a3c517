import { useState } from "preact/hooks";
import type { Term, TermSense } from "../engine/engine.js";
import { Fold } from "../shell/controls.js";

/** The senses that the user has pinned or switched off, each as "WORD=ID". */
export interface Choices {
  sense: string[];
  off: string[];
}

const REASONS = {
  pinned: "Pinned",
  off: "Switched off",
  query: "Used: it fits the rest of the query",
  documents: "Used: its words are in the best documents",
  usual: "Used: it is the usual sense",
  widened: "Used, because there were few results",
  all: "Used",
};

/** Senses that are not in play are folded away past this many. */
const FOLD = 6;

/** One word of the query: a chip for each sense, and what was searched for besides. */
export function TermSenses(props: {
  term: Term;
  choices: Choices;
  onChange(choices: Choices): void;
}) {
  const { term, choices } = props;
  const [unfolded, setUnfolded] = useState(false);
  const shown = term.senses.filter((s, i) => unfolded || i < FOLD || s.used || s.reason);

  function toggle(list: keyof Choices, { id }: TermSense) {
    const choice = `${term.text}=${id}`;
    const without = (items: string[]) => items.filter((item) => item !== choice);
    const next = { sense: without(choices.sense), off: without(choices.off) };
    if (!choices[list].includes(choice)) next[list].push(choice);
    props.onChange(next);
  }

  return (
    <div class="term">
      <h2>{term.text}</h2>
      <div>
        <ul aria-label={`Senses of ${term.text}`}>
          {shown.map((sense) => (
            <Chip key={sense.id} sense={sense} onToggle={(list) => toggle(list, sense)} />
          ))}
          {(unfolded || shown.length < term.senses.length) && (
            <Fold more={term.senses.length - shown.length} open={unfolded} onChange={setUnfolded} />
          )}
        </ul>
        <p class="muted">
          {term.missing && "No document has this word. "}
          {term.alternatives.length > 0
            ? `Also searched: ${term.alternatives.map(({ text }) => text).join(", ")}`
            : "Searched as typed"}
        </p>
      </div>
    </div>
  );
}

function Chip({ sense, onToggle }: { sense: TermSense; onToggle(list: keyof Choices): void }) {
  const { label, reason, used } = sense;
  const [pinned, off] = [reason === "pinned", reason === "off"];
  return (
    <li class={`sense-chip ${pinned || off ? reason : used ? "used" : ""}`}>
      <button
        type="button"
        aria-pressed={pinned}
        title={reason ? REASONS[reason] : "Not used"}
        onClick={() => onToggle("sense")}
      >
        <span class="visually-hidden">Pin </span>
        {label}
        {used && <small> {pinned ? "pinned" : `${Math.round(100 * sense.weight)}%`}</small>}
      </button>
      <button
        type="button"
        aria-pressed={off}
        aria-label={`Switch off ${label}`}
        title={off ? "Switch on" : "Switch off"}
        onClick={() => onToggle("off")}
      >
        {off ? "+" : "×"}
      </button>
    </li>
  );
}
