// What the steps of the workbench share.

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useCell } from "../shell/cell.js";
import { Busy } from "../shell/controls.js";
import type { Session } from "./session.js";
import type { CodeCount, Summary } from "./types.js";

export interface Step {
  session: Session;
  summary: Summary;
}

export const number = (n: number) => n.toLocaleString("en");

export const percent = (share: number, digits = 0) => `${(100 * share).toFixed(digits)}%`;

export const nameOf = (summary: Summary, id: number) =>
  summary.codes.find((code) => code.id === id)?.name ?? "";

export const indent = ({ depth }: CodeCount) => ({ paddingInlineStart: `${depth * 1.1}rem` });

const TYPING = "input:not([type=checkbox]), textarea, dialog";

/** Offers `actionFor` each key that is not meant for a control. The action it returns takes the key. */
export function useKeys(actionFor: (event: KeyboardEvent) => (() => unknown) | undefined) {
  const latest = useRef(actionFor);
  latest.current = actionFor;
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const target = event.target as HTMLElement;
      const isNative =
        target.closest(TYPING) ||
        (/^(Enter| )$/.test(event.key) && target.closest("a, button, summary, select")) ||
        (event.key === " " && target.closest("input")) ||
        (/^(Arrow|Page)/.test(event.key) && target.closest("select"));
      const action = !isNative && latest.current(event);
      if (!action) return;
      event.preventDefault();
      if (target.closest("select")) target.blur(); // or the next arrow would change the filter
      action();
    }
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }, []);
}

export function Working(props: { session: Session; children: ComponentChildren }) {
  return (
    <Busy done={useCell(props.session.progress)} total={100}>
      {props.children}
    </Busy>
  );
}

/** A modal dialog, which is open for as long as it is drawn. */
export function Dialog(props: { title: string; onClose(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close(); // which gives the focus back
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onCancel={props.onClose}>
      <div class="stack tight">
        <h2 id={id}>{props.title}</h2>
        {props.children}
        <button type="button" class="quiet close" onClick={props.onClose}>
          Close
        </button>
      </div>
    </dialog>
  );
}

/** Picks a code, or none. */
export function CodeSelect(props: {
  label: string;
  none: string;
  codes: CodeCount[];
  value: number;
  onChange(id: number): void;
}) {
  return (
    <label class="field">
      {props.label}
      <select value={props.value} onChange={(e) => props.onChange(+e.currentTarget.value)}>
        <option value={0}>{props.none}</option>
        {props.codes.map(({ id, name, depth }) => (
          <option key={id} value={id}>
            {"\u2003".repeat(depth) + name}
          </option>
        ))}
      </select>
    </label>
  );
}
