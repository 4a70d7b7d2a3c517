import { useState } from "preact/hooks";
import { useAsync } from "../shell/async.js";
import { Alert, count, download } from "../shell/controls.js";
import { Precision } from "./accept.js";
import { indent, number, percent, type Step } from "./parts.js";

const LAYOUTS = [
  ["codes", "Table with codes", "every original column, and the names of the codes"],
  ["binary", "0/1 columns", "a column for each code"],
  ["long", "Long form", "a row for each code of each respondent"],
  ["codebook", "Codebook", "the codes with their counts"],
] as const;

/** The frequencies, and the files to deliver. */
export function Results({ session, summary }: Step) {
  const [exporting, setExporting] = useState<Promise<void>>();
  const exported = useAsync(() => exporting, [exporting]);

  async function deliver(layout: string, format: string) {
    const name = `${summary.name}-${layout}.${format}`;
    const { reply, file } = await session.callForFile<(string | number | null)[][]>("export", {
      layout,
      format,
    });
    if (format === "csv") return download(name, file);
    const { default: writeWorkbook } = await import("write-excel-file/browser");
    download(name, await writeWorkbook(reply, { stickyRowsCount: 1 }).toBlob());
  }

  return (
    <div class="results">
      <Chart session={session} summary={summary} />
      <section class="card stack tight">
        <h2>Export</h2>
        {LAYOUTS.map(([layout, name, hint]) => (
          <div key={layout} class="export">
            <p>
              {name} <small class="muted">{hint}</small>
            </p>
            {["csv", "xlsx"].map((format) => (
              <button
                key={format}
                type="button"
                aria-label={`${name} as ${format}`}
                disabled={exported.pending}
                onClick={() => setExporting(deliver(layout, format))}
              >
                {format}
              </button>
            ))}
          </div>
        ))}
        <div class="export">
          <p>
            Project file{" "}
            <small class="muted">
              for a backup, another machine, the commands or the next wave
            </small>
          </p>
          <button
            type="button"
            aria-label="Project file as json"
            onClick={() => setExporting(session.downloadProject())}
          >
            json
          </button>
        </div>
        <Alert error={exported.error} />
      </section>
    </div>
  );
}

function Chart({ summary }: Step) {
  const { base, rows, uncoded, automatic } = summary;
  const codes = summary.ranked.flatMap((id) => summary.codes.find((code) => code.id === id) ?? []);
  const most = Math.max(1, ...codes.map((code) => code.count));
  const width = (n: number) => ({ width: `${(100 * n) / most}%` });
  return (
    <section class="stack tight">
      <h2>Frequencies</h2>
      <p class="muted">
        Base: {count(base, "respondent")} who answered, of {number(rows)}
        {uncoded > 0 && `; ${number(uncoded)} of them not coded yet`}. A respondent may have several
        codes, and counts once under a parent.
        {automatic > 0 && " The lighter part of a bar is automatic."}
      </p>
      {automatic > 0 && (
        <p>
          <Precision audit={summary.audit} />
        </p>
      )}
      <table class="chart figures">
        <thead class="visually-hidden">
          <tr>
            <th scope="col">Code</th>
            <th scope="col">Respondents</th>
            <th scope="col">Share of the base</th>
            <th scope="col">Manual and automatic</th>
          </tr>
        </thead>
        <tbody>
          {codes.map((code) => (
            <tr key={code.id}>
              <th scope="row" style={indent(code)}>
                {code.name}
              </th>
              <td>{number(code.count)}</td>
              <td>{percent(code.share, 1)}</td>
              <td>
                <span class="bar" role="img" aria-label={`${number(code.automatic)} automatic`}>
                  <span style={width(code.count - code.automatic)} />
                  <span class="automatic" style={width(code.automatic)} />
                </span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
