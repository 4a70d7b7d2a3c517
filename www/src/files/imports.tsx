// Taking in dictionary files, from whichever view they are dropped on.

import { useEffect, useState } from "preact/hooks";
import { compile, keep, type Reading } from "../engine/library.js";
import { Cell, useCell } from "../shell/cell.js";
import { Alert, Busy, count } from "../shell/controls.js";
import { go, href, route } from "../shell/route.js";
import { toast } from "../shell/toast.js";

interface Failure {
  error: Error;
  /** Set if the file might be read in another encoding. */
  file?: File | undefined;
}

const reading = new Cell("");
const failures = new Cell<Failure[]>([]);

/** Failures are shown until the user moves on from this address. */
let failedAt = "";
route.watch(() => location.hash !== failedAt && failures.set([]));

const ENCODINGS = {
  "windows-1252": "Western European",
  "windows-1250": "Central European (Windows)",
  "iso-8859-2": "Central European (ISO)",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  shift_jis: "Japanese",
  gb18030: "Chinese",
};

/** Reads files into the library, and opens the first that can be read. */
export async function importFiles(files: File[], how?: Reading) {
  const failed: Failure[] = [];
  const added: string[] = [];
  failures.set([]);
  // MyThes and DICT come with an index, which is no dictionary.
  const dictionaries = files.filter(({ name }) => !/\.(idx|index)$/.test(name));
  for (const file of dictionaries.length > 0 ? dictionaries : files) {
    reading.set(file.name);
    try {
      const index = files.find(
        ({ name }) => name === file.name.replace(/\.dict(\..z)?$|$/, ".index"),
      );
      const source = await compile(file, { ...how, index });
      await keep(source).catch(({ message }: Error) => {
        const cause = `${file.name} works for now, but the browser would not store it: ${message}`;
        failed.push({ error: new Error(cause) });
      });
      added.push(source.id);
      const skipped = source.skipped ? `; ${count(source.skipped, "line")} passed over` : "";
      toast(`Added ${source.name}${skipped}`);
    } catch (cause) {
      const { message } = cause as Error;
      const error = new Error(message.includes(file.name) ? message : `${file.name}: ${message}`);
      failed.push({ error, file: message.includes("encoding") ? file : undefined });
    }
  }
  reading.set("");
  const destination = added.length > 0 ? href("", { in: added[0] }) : location.hash;
  failures.set(failed);
  failedAt = destination;
  if (added.length > 0) go(destination);
}

/** Shows how imports are going and, while `active`, takes files dropped anywhere on the page. */
export function Imports({ active }: { active: boolean }) {
  const name = useCell(reading);
  const failed = useCell(failures);
  const dragging = useDrop(active);
  if (!active) return null;
  return (
    <>
      {dragging && <p class="drop-veil">Drop a thesaurus or a bilingual dictionary</p>}
      {name && <Busy>Reading {name}…</Busy>}
      {failed.map((failure) => (
        <Alert key={failure} error={failure.error}>
          {failure.file && <EncodingPicker file={failure.file} />}
          <button type="button" onClick={() => failures.set(failed.filter((f) => f !== failure))}>
            Dismiss
          </button>
        </Alert>
      ))}
    </>
  );
}

function EncodingPicker({ file }: { file: File }) {
  const [encoding, setEncoding] = useState("windows-1252");
  return (
    <div class="field">
      <select
        aria-label="Encoding"
        value={encoding}
        onChange={(event) => setEncoding(event.currentTarget.value)}
      >
        {Object.entries(ENCODINGS).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
      <button type="button" onClick={() => importFiles([file], { encoding })}>
        Read again
      </button>
    </div>
  );
}

/** Reports whether files are being dragged over the page. */
function useDrop(active: boolean): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const listen = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      if (event.type === "drop" && active && !event.defaultPrevented) {
        importFiles([...event.dataTransfer.files]);
      }
      event.preventDefault(); // or the browser would leave the page for the file
      setDragging(
        event.type === "dragover" || (event.type === "dragleave" && !!event.relatedTarget),
      );
    };
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, listen, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [active]);
  return dragging;
}
