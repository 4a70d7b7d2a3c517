// Reading a table: text goes to the module as it is, and a workbook as its cells.

import { useState } from "preact/hooks";
import { withinLimit } from "../engine/library.js";
import { useAsync } from "../shell/async.js";
import { Alert, Busy } from "../shell/controls.js";
import { tools } from "./session.js";
import type { Preview } from "./types.js";

export const TABLE_TYPES = ".csv,.tsv,.tab,.txt,.xlsx,.json";

export const isProject = (file: File) => /\.json$/i.test(file.name);

const ENCODINGS = ["utf-8", "windows-1252", "windows-1250", "windows-1251", "macintosh"];

interface Sheet {
  name: string;
  content: Blob;
  cells: boolean;
}

function cellText(value: unknown): string {
  if (value instanceof Date) {
    const rounded = new Date(Math.round(value.getTime() / 1000) * 1000);
    return rounded.toISOString().slice(0, 19).replace("T00:00:00", "").replace("T", " ");
  }
  // Spreadsheets show 15 digits, which hides the error of 0.1 + 0.2.
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  return typeof value === "boolean" ? String(value).toUpperCase() : String(value ?? "");
}

/** The sheets of a file, the one with the most text first. */
async function sheetsOf(file: File): Promise<Sheet[]> {
  await withinLimit(file);
  if ((await file.slice(0, 4).text()) !== "PK\x03\x04") {
    return [{ name: "", content: file, cells: false }];
  }
  await tools().call("survey.workbook", {}, { files: [file] }); // refuses one that is too large
  const { default: readWorkbook } = await import("read-excel-file/browser");
  const sheets = await readWorkbook(file, { trim: false }).catch(({ message }: Error) => {
    throw new Error(`cannot read ${file.name} as an xlsx workbook: ${message}`);
  });
  return sheets
    .map(({ sheet, data }) => {
      const rows = data.map((row) => row.map(cellText));
      const size = rows.flat().reduce((n, cell) => n + (/\p{L}/u.test(cell) ? cell.length : 0), 0);
      return { name: sheet, content: new Blob([JSON.stringify(rows)]), cells: true, size };
    })
    .sort((a, b) => b.size - a.size);
}

/** A file read as a table, and the controls that change how it is read. */
export function useTable(file: File) {
  const [{ index, ...options }, setChoices] = useState({ index: 0, encoding: "", headerRows: 0 });
  const choose = (choice: object) => setChoices({ index, ...options, ...choice });
  const sheets = useAsync(() => sheetsOf(file), [file]);
  const sheet = sheets.value?.[index];
  const read = useAsync(async () => {
    if (!sheet) return undefined;
    const request = { ...options, cells: sheet.cells };
    const preview = await tools().call<Preview>("survey.preview", request, {
      files: [sheet.content],
    });
    return { preview, request, content: sheet.content };
  }, [sheet, options.encoding, options.headerRows]);
  const error = sheets.error ?? read.error;

  const controls = (
    <>
      <div class="toolbar">
        {(sheets.value?.length ?? 0) > 1 && (
          <label class="field">
            Sheet
            <select value={index} onChange={(e) => choose({ index: +e.currentTarget.value })}>
              {sheets.value?.map(({ name }, i) => (
                <option key={name} value={i}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        )}
        {sheet?.cells === false && (
          <label class="field">
            Encoding
            <select onChange={(e) => choose({ encoding: e.currentTarget.value })}>
              {ENCODINGS.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </label>
        )}
        <label class="field">
          Header rows
          <select
            value={options.headerRows || read.value?.preview.headerRows || 1}
            onChange={(e) => choose({ headerRows: +e.currentTarget.value })}
          >
            {[1, 2, 3].map((n) => (
              <option key={n}>{n}</option>
            ))}
          </select>
        </label>
      </div>
      <Alert error={error} />
      {!error && !read.value && <Busy>Reading {file.name}…</Busy>}
    </>
  );
  return { table: read.value, controls };
}

/** Picks one of a table's columns, or none. */
export function ColumnPicker(props: {
  label: string;
  preview: Preview;
  value: number | undefined;
  onChange(column: number | undefined): void;
}) {
  return (
    <label class="field">
      {props.label}
      <select
        value={props.value ?? ""}
        onChange={({ currentTarget: { value } }) => props.onChange(value ? +value : undefined)}
      >
        <option value="">none</option>
        {props.preview.columns.map(({ title }, i) => (
          <option key={i} value={i}>
            {title.slice(0, 60)}
          </option>
        ))}
      </select>
    </label>
  );
}
