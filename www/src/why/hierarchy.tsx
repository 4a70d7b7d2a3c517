import { useMemo, useRef, useState } from "preact/hooks";
import type { Tree } from "../engine/engine.js";
import { lookUp } from "../engine/lookup.js";
import { useAsync } from "../shell/async.js";
import { Alert, count } from "../shell/controls.js";
import { Dendrogram } from "./dendrogram.js";
import { cutsOf } from "./layout.js";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/** A dendrogram and the slider that cuts it. `first` has the default cut. */
export function Hierarchy({ first, source }: { first: Tree; source: string }) {
  const cuts = useMemo(() => cutsOf(first), [first]);
  const [x, setX] = useState(cuts.find((cut) => cut.senses >= first.senses.length)?.x ?? 0);
  const at = cuts.findIndex((cut) => x <= cut.until);
  const senses = cuts[at]?.senses;
  const step = (by: number) => setX(cuts[at + by]?.x ?? x);

  // A drag asks for cuts faster than a long list is cut, so each waits its turn
  // and is dropped if the slider has moved on by then.
  const turn = useRef<Promise<unknown>>(Promise.resolve());
  const { value, error } = useAsync(() => {
    if (senses === first.senses.length) return first;
    const { word, measure, linkage } = first;
    const request = { word, measure, linkage, senses, brief: true };
    const mine: Promise<Tree | undefined> = turn.current
      .catch(() => {})
      .then(() => (turn.current === mine ? lookUp<Tree>(source, "tree", request) : undefined));
    turn.current = mine;
    return mine;
  }, [senses]);

  const reading = count(senses ?? 0, "sense");
  return (
    <div class="card hierarchy">
      <div class="cutter">
        <input
          type="range"
          aria-label="Cut, from coarser to finer"
          aria-valuetext={reading}
          min={0}
          max={100}
          step="any"
          value={x}
          onInput={(event) => setX(event.currentTarget.valueAsNumber)}
          onKeyDown={(event) => {
            const by = STEPS[event.key];
            if (!by) return;
            event.preventDefault();
            step(by);
          }}
        />
        <div class="toolbar">
          <output>{reading}</output>
          <span class="field">
            <button type="button" aria-disabled={at === 0} onClick={() => step(-1)}>
              Coarser
            </button>
            <button type="button" aria-disabled={at === cuts.length - 1} onClick={() => step(1)}>
              Finer
            </button>
          </span>
        </div>
      </div>
      <Alert error={error} />
      <Dendrogram tree={value ?? first} x={x} />
    </div>
  );
}
