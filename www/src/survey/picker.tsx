import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Dialog, number } from "./parts.js";
import type { CodeCount } from "./types.js";

const MAX_SHOWN = 9;

const loosen = (text: string) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");

/** The codes whose names hold what is typed: the name itself, then those that start so, then the commonest. */
function matching(codes: CodeCount[], typed: string) {
  const rank = ({ name }: CodeCount) => {
    const folded = loosen(name);
    const tests = [folded === typed, folded.startsWith(typed), folded.includes(` ${typed}`)];
    return [...tests, folded.includes(typed)].indexOf(true);
  };
  return codes.filter((c) => rank(c) >= 0).sort((a, b) => rank(a) - rank(b) || b.count - a.count);
}

/** Picks a code by typing part of its name, or names a new one. */
export function Picker(props: {
  title: string;
  subject: string;
  codes: CodeCount[];
  canCreate: boolean;
  onPick(name: string, stay: boolean): void;
  onClose(): void;
  children: ComponentChildren;
}) {
  const [typed, setTyped] = useState("");
  const [active, setActive] = useState(0);
  const id = useId();
  const name = typed.trim();
  const options = matching(props.codes, loosen(name))
    .slice(0, MAX_SHOWN)
    .map(({ name, count }) => ({ name, note: number(count) }));
  if (
    props.canCreate &&
    name &&
    !options.some((o) => o.name.toLowerCase() === name.toLowerCase())
  ) {
    options.push({ name, note: "new code" });
  }

  function press(event: KeyboardEvent) {
    const by = { ArrowDown: 1, ArrowUp: options.length - 1 }[event.key];
    const option = options[active];
    if (!option || event.isComposing || (by === undefined && event.key !== "Enter")) return;
    event.preventDefault();
    if (by === undefined) props.onPick(option.name, event.shiftKey);
    else setActive((active + by) % options.length);
  }

  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <q>{props.subject}</q>
      <input
        role="combobox"
        aria-label="Code"
        aria-expanded="true"
        aria-controls={id}
        aria-activedescendant={options[active] && `${id}-${active}`}
        placeholder={props.canCreate ? "Type to find a code, or to name a new one" : "Find a code"}
        value={typed}
        onInput={(e) => {
          setTyped(e.currentTarget.value);
          setActive(0);
        }}
        onKeyDown={press}
      />
      <div id={id} role="listbox" aria-label="Codes">
        {options.map(({ name, note }, k) => (
          <button
            key={name}
            id={`${id}-${k}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={k === active}
            onClick={(e) => props.onPick(name, e.shiftKey)}
          >
            {name} <small>{note}</small>
          </button>
        ))}
      </div>
      {props.children}
    </Dialog>
  );
}
