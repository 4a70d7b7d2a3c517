import { useState } from "preact/hooks";
import { useCell } from "../shell/cell.js";
import { Alert } from "../shell/controls.js";
import { href, useRoute } from "../shell/route.js";
import { toast } from "../shell/toast.js";
import { Accept } from "./accept.js";
import { Coding } from "./coding.js";
import { Compare } from "./compare.js";
import { Drafting } from "./draft.js";
import { number, type Step, useKeys } from "./parts.js";
import { Results } from "./results.js";
import type { Session } from "./session.js";

const STEPS = [
  { path: "draft", name: "Draft", View: Drafting },
  { path: "code", name: "Code", View: Coding },
  { path: "accept", name: "Accept and audit", View: Accept },
  { path: "compare", name: "Compare", View: Compare },
  { path: "results", name: "Results", View: Results },
];

/** The frame around the steps: progress, undo, and whether the work is saved. */
export function Workbench({ session }: { session: Session }) {
  const summary = useCell(session.summary);
  const [first] = useState(summary.codes.length ? "code" : "draft");
  const path = useRoute().params.get("step") ?? first;
  const step = STEPS.find((s) => s.path === path);

  async function travel(action: "undo" | "redo") {
    const change = session.summary.value[action];
    if (change && (await session.edit({ action }))) {
      toast(`${action === "undo" ? "Undone" : "Redone"}: ${change}`);
    }
  }
  useKeys(({ key, ctrlKey, metaKey, shiftKey }) => {
    if (!(ctrlKey || metaKey) || !/^[yz]$/i.test(key)) return undefined;
    return () => travel(key === "y" || shiftKey ? "redo" : "undo");
  });

  return (
    <div class="survey wide stack tight">
      <header class="bench-head">
        <h1 title={summary.question}>
          <a href={href("survey")} title="All projects">
            {summary.name}
          </a>
          : {summary.question}
        </h1>
        <Progress session={session} summary={summary} />
        <nav aria-label="Steps">
          {STEPS.map((s) => (
            <a
              key={s.path}
              href={href("survey", { project: session.id, step: s.path })}
              aria-current={s === step ? "step" : undefined}
            >
              {s.name}
            </a>
          ))}
        </nav>
        <div class="history">
          <SaveState session={session} />
          {(["undo", "redo"] as const).map((action) => (
            <button
              key={action}
              type="button"
              disabled={!summary[action]}
              title={summary[action]}
              onClick={() => travel(action)}
            >
              {action === "undo" ? "Undo" : "Redo"}
            </button>
          ))}
        </div>
      </header>
      <Troubles session={session} />
      {step && <step.View session={session} summary={summary} />}
    </div>
  );
}

function Progress({ summary: { base, manual, automatic, uncoded } }: Step) {
  const width = (n: number) => ({ width: `${(100 * n) / Math.max(base, 1)}%` });
  return (
    <div class="tally">
      <span class="bar">
        <span style={width(manual)} />
        <span class="automatic" style={width(automatic)} />
      </span>
      <p class="muted">
        {number(manual)} manual · {number(automatic)} automatic · {number(uncoded)} uncoded
      </p>
    </div>
  );
}

function SaveState({ session }: { session: Session }) {
  const state = useCell(session.saving);
  const words = state instanceof Error ? "Not saved" : state === "saved" ? "Saved" : "Saving";
  return <span class="muted">{words}</span>;
}

function Troubles({ session }: { session: Session }) {
  const saving = useCell(session.saving);
  return (
    <>
      <Alert error={saving instanceof Error ? saving : undefined}>
        <button type="button" onClick={() => session.save()}>
          Try again
        </button>
        <button type="button" onClick={() => session.downloadProject()}>
          Download the project file
        </button>
      </Alert>
      <Alert error={useCell(session.refusal)} />
    </>
  );
}
