import { useState } from "preact/hooks";
import type { FileInput } from "../engine/engine.js";
import { useAsync } from "../shell/async.js";
import { Alert, count, DropZone } from "../shell/controls.js";
import { number, percent, type Step } from "./parts.js";
import { ColumnPicker, isProject, TABLE_TYPES, useTable } from "./sheet.js";
import type { Comparison } from "./types.js";

const PAGE = 200;

/** Measures agreement between the manual codes and a second coder's. */
export function Compare(step: Step) {
  const [file, setFile] = useState<File>();
  return (
    <div class="stack">
      <DropZone
        label="Open the second coder’s file"
        accept={TABLE_TYPES}
        onFiles={([file]) => setFile(file)}
      >
        {file?.name ?? "their project file, or a table with the same ids and a column of codes"}
      </DropZone>
      {file && isProject(file) && <Agreement {...step} content={file} request={{}} />}
      {file && !isProject(file) && <FromTable key={file} {...step} file={file} />}
    </div>
  );
}

function FromTable({ file, ...step }: Step & { file: File }) {
  const { table, controls } = useTable(file);
  const [picked, pick] = useState<{ content?: Blob; codes?: number }>({});
  const codes = picked.content === table?.content ? picked.codes : undefined; // another sheet has other columns
  return (
    <>
      {controls}
      {table && (
        <ColumnPicker
          label="Their codes"
          preview={table.preview}
          value={codes}
          onChange={(codes) => pick({ content: table.content, codes })}
        />
      )}
      {table && codes !== undefined && (
        <Agreement {...step} content={table.content} request={{ ...table.request, codes }} />
      )}
    </>
  );
}

const kappaText = (kappa: number | null) => kappa?.toFixed(3) ?? "none";

function Agreement(props: Step & { content: FileInput; request: object }) {
  const { session, summary, content, request } = props;
  const { value, error } = useAsync(
    () => session.call<Comparison>("compare", request, [content]),
    [content, JSON.stringify(request), summary],
  );
  const [shown, setShown] = useState(PAGE);
  if (!value) return <Alert error={error} />;
  const { kappa, agreed, compared, codes, disagreements, texts } = value;
  return (
    <>
      <hgroup>
        <h2>Cohen’s kappa {kappaText(kappa)}</h2>
        <p>
          You agree on {number(agreed)} of the {count(compared, "answer")} that both of you coded by
          hand ({percent(agreed / compared)}).
        </p>
      </hgroup>
      <table class="figures">
        <Head names={["Code", "Kappa", "Both", "Only you", "Only they"]} />
        <tbody>
          {codes.map(({ code, kappa, both, first, second }) => (
            <tr key={code}>
              <th scope="row">{code}</th>
              {[kappaText(kappa), number(both), number(first), number(second)].map((cell, k) => (
                <td key={k}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <h2>{count(disagreements.length, "disagreement")}</h2>
      {disagreements.length > 0 && (
        <table>
          <Head names={["Row", "Answer", "You", "They"]} />
          <tbody>
            {disagreements.slice(0, shown).map(({ row, first, second }, i) => (
              <tr key={row}>
                {[row, texts[i], first.join("; "), second.join("; ")].map((cell, k) => (
                  <td key={k}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {disagreements.length > shown && (
        <button type="button" onClick={() => setShown(shown + PAGE)}>
          Show more
        </button>
      )}
    </>
  );
}

function Head({ names }: { names: string[] }) {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}
