// The server that the page came from, if it is more than a static host.

import { ProblemError } from "../engine/engine.js";
import { Cell } from "./cell.js";
import { Alert } from "./controls.js";

/** As in www.go, which writes them into the page. */
export type Feature = "search" | "thesaurus" | "dictionary";

export const offers = (feature: Feature) => feature in document.documentElement.dataset;

/** For a server that asks for one. It is never stored, and never in a link. */
export const apiKey = new Cell("");

/** Calls a route under /v1/. Words go in a body, where no proxy logs them. */
export async function ask<Reply>(route: string, body?: object): Promise<Reply> {
  const response = await fetch(`v1/${route}`, {
    method: body ? "POST" : "GET",
    body: body && JSON.stringify(body),
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(apiKey.value && { Authorization: `Bearer ${apiKey.value}` }),
    },
  }).catch(() => {
    throw new Error("the server cannot be reached");
  });
  if (response.ok) return response.json();
  if (response.headers.get("Content-Type") === "application/problem+json") {
    throw new ProblemError(await response.json());
  }
  throw new Error(`there is no polyseme server here (status ${response.status})`);
}

export const needsKey = (error: unknown) =>
  error instanceof ProblemError && error.problem.status === 401;

/** Returns a form's one field, and keeps the browser from sending it. */
export function submitted(event: Event): string {
  event.preventDefault();
  return (event.currentTarget as HTMLFormElement).querySelector("input")?.value.trim() ?? "";
}

export function KeyForm() {
  return (
    <div class="welcome">
      <hgroup>
        <h1>This server needs a key</h1>
        <p>A search key is enough. The page forgets it when you leave.</p>
      </hgroup>
      <form class="field word-bar" onSubmit={(event) => apiKey.set(submitted(event))}>
        <input type="password" aria-label="API key" placeholder="API key" required />
        <button type="submit" class="primary">
          Use this key
        </button>
      </form>
      <Alert error={apiKey.value ? new Error("the server refused that key") : undefined} />
    </div>
  );
}
