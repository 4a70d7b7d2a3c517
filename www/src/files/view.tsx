import "./files.css";
import { useState } from "preact/hooks";
import {
  compile,
  keep,
  MAX_FILE_MB,
  type OwnSource,
  ownSources,
  remove,
  reverseOf,
} from "../engine/library.js";
import { useCell } from "../shell/cell.js";
import { Alert, Busy, count, DropZone, Segments } from "../shell/controls.js";
import { href } from "../shell/route.js";
import { toast } from "../shell/toast.js";
import { importFiles } from "./imports.js";

export default function Files() {
  const sources = useCell(ownSources) ?? [];
  return (
    <div class="files stack">
      <hgroup>
        <h1>Bring your own dictionary</h1>
        <p>
          A thesaurus or a bilingual dictionary, in any language. It never leaves this browser, and
          is here next time.
        </p>
      </hgroup>
      <DropZone label="Choose files" multiple onFiles={importFiles}>
        or drop them here, up to {MAX_FILE_MB} MB each, gzipped or not
      </DropZone>
      {sources.map((source) => (
        <Item key={source.id} source={source} all={sources} />
      ))}
      <section class="formats">
        <h2>What it reads</h2>
        <dl>
          <dt>Plain lists</dt>
          <dd>
            One entry a line, as in <code>plane: airplane, flat, level</code>, or a CSV or TSV table
          </dd>
          <dt>Thesauri</dt>
          <dd>LibreOffice’s .dat files, Moby, OpenThesaurus, Solr rules, WN-LMF, Wiktextract</dd>
          <dt>Bilingual</dt>
          <dd>FreeDict’s TEI and DICT files, or lists and tables of translations</dd>
          <dt>Compiled</dt>
          <dd>
            A .lex file from <code>polyseme compile</code>
          </dd>
        </dl>
      </section>
    </div>
  );
}

const KINDS = [
  { value: "thesaurus", name: "Thesaurus" },
  { value: "bilingual", name: "Bilingual" },
];

function Item({ source, all }: { source: OwnSource; all: OwnSource[] }) {
  const [state, setState] = useState<{ busy?: boolean; error?: Error }>({});
  function change(work: () => Promise<unknown>) {
    setState({ busy: true });
    work().then(
      () => setState({}),
      (error) => setState({ error }),
    );
  }
  const readAs = (kind: string) =>
    change(async () =>
      keep(await compile(source.file, { ...source.reading, bilingual: kind === "bilingual" })),
    );

  // Two dictionaries are each other's reverse, so choosing one settles both.
  const partners = all.filter((other) => other.bilingual && other !== source);
  const pair = (reverse: string) =>
    change(async () => {
      await keep({ ...source, reverse });
      for (const other of partners) {
        if (other.id === reverse) await keep({ ...other, reverse: source.id });
        else if (other.reverse === source.id) await keep({ ...other, reverse: "" });
      }
    });

  return (
    <section class="card own">
      <header>
        <h2>
          <a href={href("", { in: source.id })}>{source.name}</a>
        </h2>
        <p class="muted">{source.hint}</p>
      </header>
      <div class="toolbar">
        {source.bilingual && partners.length > 0 && (
          <label class="field">
            Reverse
            <select
              value={reverseOf(source.id)?.id ?? ""}
              onChange={(event) => pair(event.currentTarget.value)}
            >
              <option value="">none</option>
              {partners.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        )}
        <Segments
          label={`Read ${source.name} as`}
          choices={KINDS}
          value={source.bilingual ? "bilingual" : "thesaurus"}
          onChange={readAs}
        />
        <button
          type="button"
          aria-label={`Remove ${source.name}`}
          onClick={() =>
            change(() => remove(source.id).then(() => toast(`Removed ${source.name}`)))
          }
        >
          Remove
        </button>
      </div>
      {source.skipped > 0 && (
        <details>
          <summary>{count(source.skipped, "line")} passed over</summary>
          <ul>
            {source.notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </details>
      )}
      {state.busy && <Busy>Working…</Busy>}
      <Alert error={state.error} />
    </section>
  );
}
