import { useState } from "preact/hooks";
import { ownSources, withinLimit } from "../engine/library.js";
import { useAsync } from "../shell/async.js";
import { useCell } from "../shell/cell.js";
import { Alert, Busy, count, DropZone } from "../shell/controls.js";
import { go, href, useRoute } from "../shell/route.js";
import { number } from "./parts.js";
import { sessionFor, tools } from "./session.js";
import { Setup } from "./setup.js";
import { isProject, TABLE_TYPES } from "./sheet.js";
import { create, list, remove, type Saved } from "./store.js";
import type { Summary } from "./types.js";
import { Workbench } from "./workbench.js";
import "./survey.css";

export default function View() {
  const id = useRoute().params.get("project");
  const listed = useCell(ownSources) !== undefined; // the project's thesaurus may be among them
  const [attempt, retry] = useState({});
  const session = useAsync(() => (listed ? sessionFor(id) : undefined), [id, listed, attempt]);
  if (!id) return <Home />;
  if (session.value && !session.pending) return <Workbench key={id} session={session.value} />;
  return (
    <div class="survey stack">
      <h1>Code a survey</h1>
      {session.error && !session.pending ? (
        <Alert error={session.error}>
          <button type="button" onClick={() => retry({})}>
            Try again
          </button>
          <a href={href("survey")}>All projects</a>
        </Alert>
      ) : (
        <Busy>Opening the project…</Busy>
      )}
    </div>
  );
}

async function importProject(file: File) {
  await withinLimit(file);
  const summary = await tools().call<Summary>("survey.check", {}, { files: [file] });
  go(href("survey", { project: await create(summary, new Uint8Array(await file.arrayBuffer())) }));
}

function Home() {
  const [file, setFile] = useState<File>();
  const [change, setChange] = useState<Promise<void>>();
  const changed = useAsync(() => change, [change]);
  const projects = useAsync(list, [changed.pending]);
  if (file) {
    return <Setup file={file} earlier={projects.value ?? []} onCancel={() => setFile(undefined)} />;
  }
  const take = ([file]: File[]) =>
    file && isProject(file) ? setChange(importProject(file)) : setFile(file);
  const confirmRemoval = ({ id, name }: Saved) =>
    confirm(`Delete “${name}” and its codes from this browser?`) && setChange(remove(id));
  return (
    <div class="survey stack">
      <hgroup>
        <h1>Code a survey</h1>
        <p>
          Turn open answers into counts by theme. The page drafts a codeframe, brings you the most
          useful answers and learns from each one that you code. The answers never leave this
          browser.
        </p>
      </hgroup>
      <DropZone label="Open a survey" accept={TABLE_TYPES} onFiles={take}>
        or drop one here: CSV, TSV or xlsx as your survey tool exports it, or a project file
      </DropZone>
      <Alert error={changed.error ?? projects.error} />
      {!!projects.value?.length && (
        <section class="stack tight">
          <h2>Your projects</h2>
          {projects.value.map((project) => (
            <div key={project.id} class="card project">
              <a href={href("survey", { project: project.id })}>
                <strong>{project.name}</strong>: {project.question}
              </a>
              <span class="muted">
                {number(project.base - project.uncoded)} of {count(project.base, "answer")} coded ·{" "}
                {new Date(project.time).toLocaleDateString("en", { dateStyle: "medium" })}
              </span>
              <button type="button" class="quiet" onClick={() => confirmRemoval(project)}>
                Delete<span class="visually-hidden"> {project.name}</span>
              </button>
            </div>
          ))}
        </section>
      )}
    </div>
  );
}
