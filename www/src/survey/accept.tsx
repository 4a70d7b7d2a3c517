import { useState } from "preact/hooks";
import { useAsync } from "../shell/async.js";
import { Alert, count } from "../shell/controls.js";
import { Grid } from "./grid.js";
import { number, percent, type Step, Working } from "./parts.js";
import type { Query, Summary } from "./types.js";

const AUDIT: Query = { show: "audit", code: 0, search: "" };

/** Accepts suggestions above a cut-off, and measures them on a random sample. */
export function Accept({ session, summary }: Step) {
  const [cutoff, setCutoff] = useState(0.6);
  const [draws, setDraws] = useState(0);
  const reaches = useAsync(
    () => session.call<{ cutoff: number; count: number }[]>("reaches"),
    [summary],
  );
  // Undo and redo may bring back another sample.
  const sample = [draws, summary.audit.size, summary.redo === "accept suggestions"].join();
  if (reaches.error) return <Alert error={reaches.error} />;
  if (!reaches.value) return <Working session={session}>Comparing the answers…</Working>;
  const reach = reaches.value.find((r) => r.cutoff === cutoff)?.count ?? 0;

  async function accept() {
    await session.edit({ action: "accept", cutoff });
    setDraws(draws + 1);
  }
  return (
    <div class="stack tight">
      <section class="card stack tight">
        <h2>Accept suggestions</h2>
        <p class="muted">
          They become automatic codes, in place of any accepted before. Your own codes are never
          changed. A higher cut-off codes fewer answers, and more of them rightly.
        </p>
        <div class="toolbar">
          <label class="field">
            Cut-off
            <input
              type="range"
              min={reaches.value[0]?.cutoff}
              max={reaches.value.at(-1)?.cutoff}
              step={0.05}
              value={cutoff}
              onInput={(e) => setCutoff(e.currentTarget.valueAsNumber)}
            />
            <strong>{cutoff.toFixed(2)}</strong>
          </label>
          <button type="button" class="primary" disabled={!reach} onClick={accept}>
            Accept {number(reach)} of {count(summary.base - summary.manual, "answer")}
          </button>
          <button
            type="button"
            disabled={!summary.codes.some((code) => code.automatic)}
            onClick={() => session.edit({ action: "withdraw" })}
          >
            Withdraw automatic codes
          </button>
        </div>
      </section>
      {summary.audit.size > 0 && (
        <section class="stack tight">
          <h2>Audit</h2>
          <p>
            <Precision audit={summary.audit} />{" "}
            <span class="muted">
              These were drawn at random. Press <kbd>Enter</kbd> where the codes are right, and
              correct them where they are not.
            </span>
          </p>
          <Grid key={sample} session={session} summary={summary} query={AUDIT} />
        </section>
      )}
    </div>
  );
}

export function Precision({ audit }: Pick<Summary, "audit">) {
  const { size, judged, right, lacking, precision, low, high } = audit;
  if (!judged) return <strong>The precision of the automatic codes is not measured yet.</strong>;
  return (
    <strong>
      Precision {percent(precision)} (95% interval {percent(low)} to {percent(high)}): {right} right
      of {judged} checked{judged < size && `, ${size - judged} to go`}.
      {lacking > 0 && ` ${lacking} of the right ones lacked a further code.`}
    </strong>
  );
}
