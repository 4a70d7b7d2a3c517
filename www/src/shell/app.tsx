import type { ComponentType } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { SERVED } from "../engine/library.js";
import { Imports } from "../files/imports.js";
import LookUp from "../lookup/view.js";
import { useAsync } from "./async.js";
import { useCell } from "./cell.js";
import { Alert, Busy } from "./controls.js";
import { href, useRoute } from "./route.js";
import { apiKey, type Feature, offers } from "./server.js";
import { Toast } from "./toast.js";

interface View {
  path: string;
  name: string;
  load(): Promise<{ default: ComponentType }>;
  /** The parameters that the view takes over from the one before. */
  carries?: string[];
  /** Whether a file dropped anywhere on it is read as a dictionary. */
  takesDictionaries?: boolean;
  needs?: Feature;
}

const forWords = { carries: ["word", "in"], takesDictionaries: true };
const HOME: View = {
  path: "",
  name: "Look up",
  load: async () => ({ default: LookUp }),
  ...forWords,
};
const VIEWS: View[] = [
  HOME,
  { path: "why", name: "Why", load: () => import("../why/view.js"), ...forWords },
  { path: "search", name: "Search", load: () => import("../search/view.js"), needs: "search" },
  {
    path: "files",
    name: "Files",
    load: () => import("../files/view.js"),
    takesDictionaries: true,
  },
  { path: "correct", name: "Correct", load: () => import("../correct/view.js"), carries: ["in"] },
  { path: "survey", name: "Survey", load: () => import("../survey/view.js") },
];

export function App() {
  const { view: path, params } = useRoute();
  const view = VIEWS.find((v) => v.path === path) ?? HOME;
  const key = useCell(apiKey); // a new one starts the view again
  const main = useRef<HTMLElement>(null);

  const subject = params.get("word") ?? params.get("q");
  useLayoutEffect(() => {
    document.title = [subject, view !== HOME && view.name, "polyseme"].filter(Boolean).join(" · ");
  }, [subject, view]);

  const sendsWords = SERVED.length > 0 || view.needs !== undefined;
  const link = ({ path, carries = [] }: View) =>
    href(path, Object.fromEntries(carries.map((name) => [name, params.get(name)])));
  return (
    <>
      <header class="masthead">
        <button type="button" class="skip" onClick={() => main.current?.focus()}>
          Skip to content
        </button>
        <a class="wordmark" href={href("")}>
          <img src="icon.svg" alt="" width="24" height="24" />
          polyseme
        </a>
        <nav aria-label="Views">
          {VIEWS.filter((v) => !v.needs || offers(v.needs)).map((v) => (
            <a key={v.path} href={link(v)} aria-current={v === view ? "page" : undefined}>
              {v.name}
            </a>
          ))}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        <Imports active={view.takesDictionaries ?? false} />
        <Loaded key={`${view.path} ${key}`} view={view} />
        <Toast />
      </main>
      <footer>
        <p>
          {sendsWords ? "Your files stay" : "Words and files stay"} in your browser. English from
          Princeton’s WordNet and Grady Ward’s Moby Thesaurus. <a href="notices.txt">Notices</a>
        </p>
      </footer>
    </>
  );
}

function Loaded({ view }: { view: View }) {
  const { value, error } = useAsync(view.load, []);
  const [crash] = useErrorBoundary();
  if (error || crash) {
    return (
      <Alert error={error ?? crash}>
        <button type="button" onClick={() => location.reload()}>
          Reload the page
        </button>
      </Alert>
    );
  }
  return value ? <value.default /> : <Busy>Loading…</Busy>;
}
