// The controls that views share. Their styles are in controls.css.

import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";

/** An error's message as a sentence. File names keep their case. */
export function sentence({ message }: Error): string {
  const text = message.replace(/^\p{Ll}(?=\p{L}* )/u, (first) => first.toUpperCase());
  return /[.?!]$/.test(text) ? text : `${text}.`;
}

/** Shows what went wrong, if anything did, and what can be done about it. */
export function Alert(props: { error: Error | undefined; children?: ComponentChildren }) {
  if (!props.error) return null;
  return (
    <div class="alert" role="alert">
      <p>{sentence(props.error)}</p>
      {props.children}
    </div>
  );
}

/** Says what is being waited for. It fades in late, so that quick work does not flicker. */
export function Busy(props: { children: ComponentChildren; done?: number; total?: number }) {
  const id = useId();
  return (
    <div class="busy" role="status">
      <span id={id}>{props.children}</span>
      {props.total ? (
        <progress aria-labelledby={id} value={props.done ?? 0} max={props.total} />
      ) : (
        <span class="sweep" />
      )}
    </div>
  );
}

export interface Choice<T> {
  value: T;
  name: string;
  hint?: string;
}

/** A row of radio buttons, drawn as one control. */
export function Segments<T extends string>(props: {
  label: string;
  showLabel?: boolean;
  choices: Choice<T>[];
  value: T;
  onChange(value: NoInfer<T>): void;
}) {
  const id = useId();
  return (
    <div class="field" role="radiogroup" aria-labelledby={id}>
      <span id={id} class={props.showLabel ? "" : "visually-hidden"}>
        {props.label}
      </span>
      <div class="segments">
        {props.choices.map(({ value, name, hint }) => (
          <label key={value} title={hint}>
            <input
              type="radio"
              name={id}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{name}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

/** The last item of a long list, which shows or hides `more` others. */
export function Fold(props: { more: number; open: boolean; onChange(open: boolean): void }) {
  const { more, open, onChange } = props;
  return (
    <li>
      <button type="button" class="fold" aria-expanded={open} onClick={() => onChange(!open)}>
        {open ? "fewer" : `${more} more`}
      </button>
    </li>
  );
}

/** A place to drop files on, or to choose them from. It keeps a drop from the page around it. */
export function DropZone(props: {
  label: string;
  accept?: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
  children?: ComponentChildren;
}) {
  const [over, setOver] = useState(false);
  const take = (files: FileList | null | undefined) => files?.length && props.onFiles([...files]);
  return (
    <label
      class={over ? "drop-zone over" : "drop-zone"}
      onDragOver={() => setOver(true)}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        take(event.dataTransfer?.files);
      }}
    >
      <input
        type="file"
        class="visually-hidden"
        accept={props.accept}
        multiple={props.multiple}
        onChange={({ currentTarget: input }) => {
          take(input.files);
          input.value = ""; // so that the same file can be chosen again
        }}
      />
      <span class="button primary">{props.label}</span>
      <span class="muted">{props.children}</span>
    </label>
  );
}

/** Hands the user a file to save. */
export function download(name: string, content: BlobPart) {
  const url = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** "1 word", "2,000 words". The first use of toLocaleString would stall the page. */
export const count = (n: number, one: string, many = `${one}s`) =>
  `${String(n).replace(/\B(?=(\d{3})+$)/g, ",")} ${n === 1 ? one : many}`;

/** The class that gives an element the colour of sense `i`, as `--tone`. */
export const tone = (i: number) => `tone-${i % 6}`;
