import { useLayoutEffect, useState } from "preact/hooks";
import type { FileInput } from "../engine/engine.js";
import { useAsync } from "../shell/async.js";
import { Alert, count } from "../shell/controls.js";
import { go, href } from "../shell/route.js";
import { number } from "./parts.js";
import { thesaurusFor, tools } from "./session.js";
import { ColumnPicker, useTable } from "./sheet.js";
import { create, load, type Saved } from "./store.js";
import type { Summary } from "./types.js";

const languageName = (code: string) =>
  code === "none" ? "Another" : new Intl.DisplayNames("en", { type: "language" }).of(code);

/** Previews a table, and starts a project on one of its columns. */
export function Setup(props: { file: File; earlier: Saved[]; onCancel(): void }) {
  const { table, controls } = useTable(props.file);
  const languages = useAsync(() => tools().call<string[]>("survey.languages"), []);
  const [picked, setColumn] = useState<number>();
  const [codes, setCodes] = useState<number>();
  const [chosen, setLanguage] = useState<string>();
  const [previous, setPrevious] = useState("");
  const [starting, setStarting] = useState<Promise<void>>();
  const started = useAsync(() => starting, [starting]);
  useLayoutEffect(() => {
    setColumn(undefined);
    setCodes(undefined);
  }, [table?.content]); // another sheet has other columns
  const language = chosen ?? table?.preview.language ?? "en";
  const column = picked ?? table?.preview.likeliest;

  async function start() {
    if (!table) return;
    const files: FileInput[] = [table.content];
    if (previous) {
      const { file, saved } = await load(previous);
      files.push(file, saved.work);
    }
    const name = props.file.name.replace(/\.\w+$/, "");
    const request = { ...table.request, name, language, column, codes };
    const { reply, file } = await tools().callForFile<Summary>("survey.start", request, { files });
    go(href("survey", { project: await create(reply, file) }));
  }

  function follow(id: string) {
    setPrevious(id);
    setLanguage(props.earlier.find((project) => project.id === id)?.language ?? chosen);
  }

  return (
    <div class="survey stack">
      <hgroup>
        <h1>Pick the question</h1>
        <p>
          {props.file.name}
          {table && ` has ${count(table.preview.rows, "respondent")}. Every column is kept.`}
        </p>
      </hgroup>
      {controls}
      {table && (
        <>
          <fieldset class="columns">
            <legend class="visually-hidden">Question</legend>
            {table.preview.columns.map(({ title, filled, distinct, samples }, i) => (
              <label key={i}>
                <input
                  type="radio"
                  name="column"
                  checked={i === column}
                  onChange={() => setColumn(i)}
                  ref={i === table.preview.likeliest ? reveal : null}
                />
                <strong>{title}</strong>
                <span class="muted">
                  {count(filled, "answer")}, {number(distinct)} distinct
                </span>
                <span class="samples muted">{samples.join(" · ").slice(0, 400)}</span>
              </label>
            ))}
          </fieldset>
          <div class="toolbar">
            <label class="field">
              Language
              <select value={language} onChange={(e) => setLanguage(e.currentTarget.value)}>
                {(languages.value ?? [language]).map((code) => (
                  <option key={code} value={code}>
                    {languageName(code)}
                  </option>
                ))}
              </select>
            </label>
            <ColumnPicker
              label="Codes given so far"
              preview={table.preview}
              value={codes}
              onChange={setCodes}
            />
            {props.earlier.length > 0 && (
              <label class="field">
                Codeframe and examples from
                <select value={previous} onChange={(e) => follow(e.currentTarget.value)}>
                  <option value="">no earlier wave</option>
                  {props.earlier.map(({ id, name, question }) => (
                    <option key={id} value={id}>
                      {`${name}: ${question}`.slice(0, 60)}
                    </option>
                  ))}
                </select>
              </label>
            )}
          </div>
          {!thesaurusFor(language) && (
            <p class="muted">
              Synonyms will meet too if you add a thesaurus of this language under{" "}
              <a href={href("files")}>Files</a>, now or later.
            </p>
          )}
        </>
      )}
      <Alert error={started.error} />
      <div class="toolbar">
        <button
          type="button"
          class="primary"
          disabled={!table || started.pending}
          onClick={() => setStarting(start())}
        >
          Start coding
        </button>
        <button type="button" class="quiet" onClick={props.onCancel}>
          Choose another file
        </button>
      </div>
    </div>
  );
}

function reveal(input: HTMLElement | null) {
  const row = input?.parentElement;
  row?.parentElement?.scrollTo(0, row.offsetTop - row.offsetHeight);
}
