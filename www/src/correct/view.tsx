import { useEffect, useMemo } from "preact/hooks";
import { isServed } from "../engine/library.js";
import { useCell } from "../shell/cell.js";
import { Alert, Busy, count, DropZone, download } from "../shell/controls.js";
import { go, href } from "../shell/route.js";
import { SourcePicker, sourceParam, useSource } from "../shell/source.js";
import { Board, percent, useKeys } from "./board.js";
import { type Reply, type Session, sessionOf } from "./session.js";
import "./correct.css";

export default function View() {
  const source = useSource();
  return (
    <div class="stack correct">
      <hgroup>
        <h1>Correct the senses</h1>
        <p>
          The least certain words come first. Your decisions stay in this browser, and download as a
          file for <code>--edits</code>. Add a thesaurus of your own under{" "}
          <a href={href("files")}>Files</a>.
        </p>
      </hgroup>
      <SourcePicker
        thesauriOnly
        value={source.id}
        onChange={(id) => go(href("correct", { in: sourceParam(id) }))}
      />
      {source.bilingual ? (
        <p>Edits apply to a thesaurus, and {source.name} is bilingual. Choose another.</p>
      ) : isServed(source.id) ? (
        <p>
          Corrections are made in the browser. Add the server’s file under Files, or choose another.
        </p>
      ) : (
        <Work key={source.id} source={source.id} />
      )}
    </div>
  );
}

function Work({ source }: { source: string }) {
  const session = useMemo(() => sessionOf(source), [source]);
  const reply = useCell(session.reply);
  const error = useCell(session.error);
  useEffect(() => session.rankInBackground(), [session]);
  useKeys((key) => key === "u" && session.send({ undo: true }));
  if (!reply) return error ? <Alert error={error} /> : <Busy>Finding the least certain words</Busy>;
  return (
    <>
      <Alert error={error} />
      <div class="desk">
        {reply.entry ? (
          <Board session={session} reply={reply} entry={reply.entry} />
        ) : (
          <p>No words are left in the queue.</p>
        )}
        <div class="stack side">
          <EditsFile session={session} reply={reply} />
          <NextWords session={session} present={reply.entry?.word} />
        </div>
      </div>
    </>
  );
}

function EditsFile({ session, reply }: { session: Session; reply: Reply }) {
  const name = `${session.source.replace(/^file:|\..*/g, "")}.edits`;
  return (
    <section>
      <h2>{count(reply.corrected, "word")} decided</h2>
      <div class="toolbar">
        <button
          type="button"
          aria-keyshortcuts="u"
          disabled={!reply.canUndo}
          onClick={() => session.send({ undo: true })}
        >
          Undo{" "}
          <span aria-hidden="true">
            <kbd>u</kbd>
          </span>
        </button>
        <button type="button" onClick={() => download(name, session.edits)}>
          Download
        </button>
      </div>
      <DropZone label="Add an edits file" onFiles={([file]) => file && session.import(file)} />
    </section>
  );
}

function NextWords({ session, present }: { session: Session; present: string | undefined }) {
  const queue = useCell(session.queue);
  return (
    <section>
      <h2>Next</h2>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const input = event.currentTarget.querySelector("input");
          session.send({ word: input?.value.trim() ?? "" });
          event.currentTarget.reset();
          input?.blur(); // so that the keys work again
        }}
      >
        <input aria-label="Go to a word" placeholder="Go to a word" autocapitalize="off" />
      </form>
      <ol>
        {queue?.words
          .filter(({ word }) => word !== present)
          .map(({ word, confidence }) => (
            <li key={word}>
              <button type="button" class="quiet" onClick={() => session.send({ word })}>
                {word}
              </button>
              <span class="muted">{percent(confidence)} sure</span>
            </li>
          ))}
      </ol>
      {queue && queue.ranked < queue.total && (
        <Busy done={queue.ranked} total={queue.total}>
          Ranking the rarer words
        </Busy>
      )}
    </section>
  );
}
