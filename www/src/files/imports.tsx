// Taking in dictionary files, from whichever view they are dropped on.

import { useEffect, useRef, useState } from "preact/hooks";
import { compile, keep, type Reading } from "../engine/library.js";
import { Cell, useCell } from "../shell/cell.js";
import { Alert, Busy, count } from "../shell/controls.js";
import { go, href, route } from "../shell/route.js";
import { toast } from "../shell/toast.js";

interface Failure {
  error: Error;
  /** Reads the file again, knowing more. */
  retry?(more: Reading): void;
}

const reading = new Cell("");
const failures = new Cell<Failure[]>([]);

/** Failures are shown until the user moves on from this address. */
let failedAt = "";
route.watch(() => location.hash !== failedAt && failures.set([]));

/** What a file may leave unsaid. The reader's message then has the cue in it. */
const QUESTIONS = [
  {
    key: "encoding",
    label: "Encoding",
    cue: "name its encoding",
    answers: {
      "windows-1252": "Western European",
      "windows-1250": "Central European (Windows)",
      "iso-8859-2": "Central European (ISO)",
      "windows-1251": "Cyrillic",
      "windows-1253": "Greek",
      "windows-1254": "Turkish",
      shift_jis: "Japanese",
      gb18030: "Chinese",
    },
  },
  {
    key: "format",
    label: "Each row is",
    cue: '"lists" or "sets"',
    answers: { lists: "A word with its synonyms", sets: "A set of equals" },
  },
];

/** Reads files into the library, and opens the first that can be read. */
export async function importFiles(files: File[], how?: Reading) {
  const failed: Failure[] = [];
  const added: string[] = [];
  failures.set([]);
  // MyThes and DICT come with an index, which is no dictionary.
  const dictionaries = files.filter(({ name }) => !/\.(idx|index)$/.test(name));
  for (const file of dictionaries.length > 0 ? dictionaries : files) {
    reading.set(file.name);
    const index = files.find(
      ({ name }) => name === file.name.replace(/\.dict(\..z)?$|$/, ".index"),
    );
    try {
      const source = await compile(file, { index, ...how });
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
      failed.push({ error, retry: (more) => importFiles([file], { index, ...how, ...more }) });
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
          <Question {...failure} />
          <button type="button" onClick={() => failures.set(failed.filter((f) => f !== failure))}>
            Dismiss
          </button>
        </Alert>
      ))}
    </>
  );
}

function Question({ error, retry }: Failure) {
  const select = useRef<HTMLSelectElement>(null);
  const question = QUESTIONS.find(({ cue }) => error.message.includes(cue));
  if (!question || !retry) return null;
  return (
    <div class="field">
      <select ref={select} aria-label={question.label}>
        {Object.entries(question.answers).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
      <button type="button" onClick={() => retry({ [question.key]: select.current?.value })}>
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
