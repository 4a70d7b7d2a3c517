import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Source } from "../engine/library.js";
import { complete } from "../engine/lookup.js";
import { useAsync } from "../shell/async.js";
import { go, href, useRoute } from "../shell/route.js";
import { SourcePicker, sourceParam, useSource } from "../shell/source.js";

/** The box that a word is typed in, and the choice of dictionary. Both lead to the present view. */
export function WordBar({ thesauriOnly = false }) {
  const { view, params } = useRoute();
  const source = useSource();
  const word = params.get("word") ?? "";
  const show = (word: string, id: string) => go(href(view, { word, in: sourceParam(id) }));
  return (
    <search class="word-bar">
      <WordBox word={word} source={source} onChoose={(word) => show(word, source.id)} />
      <SourcePicker
        value={source.id}
        onChange={(id) => show(word, id)}
        thesauriOnly={thesauriOnly}
      />
    </search>
  );
}

/** A combobox, as the ARIA Authoring Practices describe one with list completion. */
function WordBox(props: { word: string; source: Source; onChoose(word: string): void }) {
  const { word, source } = props;
  const [typed, setTyped] = useState<string>(); // undefined while the box shows the present word
  const [open, setOpen] = useState(false);
  const [marked, setMarked] = useState<string>();
  const input = useRef<HTMLInputElement>(null);
  const id = useId();
  useLayoutEffect(() => setTyped(undefined), [word]);
  useEffect(() => focusOnSlash(input.current, !word), []);

  const prefix = typed?.trimStart();
  const completions = useAsync(
    () => (prefix ? complete(source, prefix, 8) : undefined),
    [prefix, source],
  );
  const options = (open && prefix && completions.value) || [];
  const active = options.indexOf(marked ?? "");

  function choose(text: string) {
    if (!text.trim()) return;
    setTyped(text);
    setOpen(false);
    setMarked(undefined);
    if (matchMedia("(pointer: coarse)").matches) input.current?.blur(); // or the keyboard hides the answer
    props.onChoose(text.trim());
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.isComposing) return;
    if (event.key === "ArrowDown") setMarked(options[active + 1]);
    else if (event.key === "ArrowUp")
      setMarked(options[(active < 0 ? options.length : active) - 1]);
    else if (event.key !== "Escape") return;
    setOpen(event.key !== "Escape");
    event.preventDefault();
  }

  return (
    <form
      class="search-box"
      onSubmit={(event) => {
        event.preventDefault();
        choose(options[active] ?? typed ?? word);
      }}
    >
      <input
        ref={input}
        type="text"
        dir="auto"
        role="combobox"
        aria-label="Word"
        aria-autocomplete="list"
        aria-controls={id}
        aria-expanded={options.length > 0}
        aria-activedescendant={active < 0 ? undefined : `${id}-${active}`}
        placeholder="Type a word"
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        enterkeyhint="search"
        value={typed ?? word}
        onInput={(event) => {
          setTyped(event.currentTarget.value);
          setOpen(true);
          setMarked(undefined);
        }}
        onKeyDown={onKeyDown}
        onBlur={() => setOpen(false)}
      />
      <div id={id} role="listbox" aria-label="Completions" hidden={options.length === 0}>
        {options.map((option, i) => (
          <div
            key={option}
            id={`${id}-${i}`}
            role="option"
            tabIndex={-1}
            aria-selected={i === active}
            onMouseDown={(event) => {
              event.preventDefault(); // the box keeps the focus
              choose(option);
            }}
          >
            {option}
          </div>
        ))}
      </div>
    </form>
  );
}

/** Makes "/" lead to the box from anywhere but another field. Returns a function that undoes it. */
function focusOnSlash(box: HTMLInputElement | null, now: boolean) {
  const listen = (event: KeyboardEvent) => {
    if (event.key !== "/" || (event.target as Element).matches("[type=text], select")) return;
    event.preventDefault();
    box?.focus();
    box?.select();
  };
  if (now) requestAnimationFrame(() => box?.focus()); // sooner, it would force a layout
  addEventListener("keydown", listen);
  return () => removeEventListener("keydown", listen);
}
