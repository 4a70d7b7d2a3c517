import { useLayoutEffect, useRef } from "preact/hooks";
import { nameOf, number } from "./parts.js";
import type { Edit, Line, Summary } from "./types.js";

/** A suggestion below this score is little more than the commonest code. */
export const WEAK = 0.15;

/** One answer in the grid, with its codes and suggestions. */
export function LineRow(props: {
  line: Line;
  summary: Summary;
  isCurrent: boolean;
  isSelected: boolean;
  onSelect(on: boolean): void;
  onVisit(): void;
  onEdit(edit: Edit): void;
}) {
  const { id, text, count, negated, manual = [], automatic = [], suggestions } = props.line;
  const answers = [id];
  const row = useRef<HTMLLIElement>(null);
  // The focus follows the cursor, so that a screen reader speaks the line, unless the user is typing.
  useLayoutEffect(() => {
    if (!props.isCurrent || document.activeElement?.matches("[type=search], select")) return;
    row.current?.focus({ preventScroll: true });
    row.current?.scrollIntoView({ block: "nearest" });
  }, [props.isCurrent]);
  function edit(edit: Edit) {
    props.onEdit(edit);
    row.current?.focus();
  }

  return (
    <li
      ref={row}
      tabIndex={-1}
      aria-current={props.isCurrent}
      class={props.isSelected ? "selected" : ""}
      onPointerUp={(e) => (e.target as Element).closest("button") || props.onVisit()}
    >
      <input
        type="checkbox"
        aria-label={`Select ${text.slice(0, 40)}`}
        checked={props.isSelected}
        onChange={(e) => props.onSelect(e.currentTarget.checked)}
      />
      <div class="answer">
        <p>
          <span dir="auto">{text}</span> {count > 1 && <span class="times">×{number(count)}</span>}{" "}
          {negated && <span class="flag">negated</span>}
        </p>
        <div class="chips">
          {[...manual, ...automatic].map((code) => (
            <button
              key={code}
              type="button"
              class={manual.includes(code) ? "given" : "given automatic"}
              title="Take this code off"
              onClick={() => edit({ action: "take", answers, id: code })}
            >
              {nameOf(props.summary, code)}
              {automatic.includes(code) && <small> automatic</small>}
              <span aria-hidden="true"> ×</span>
            </button>
          ))}
        </div>
      </div>
      <div class="suggestions">
        {suggestions.map(({ code, score, words = [] }, k) => (
          <button
            key={k}
            type="button"
            class={score < WEAK ? "weak" : ""}
            title={code}
            onClick={() => edit({ action: "give", answers, name: code, instead: false })}
          >
            <span>
              <kbd>{k + 1}</kbd> {code}
            </span>
            <small>
              {score.toFixed(2)} {words.join(", ")}
            </small>
          </button>
        ))}
      </div>
    </li>
  );
}
