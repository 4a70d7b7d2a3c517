// The server's search routes, as core/api/search.go has them.

import { type Expansion, ProblemError } from "../engine/engine.js";
import { Cell } from "../shell/cell.js";

export interface Index {
  name: string;
  documents: number;
}

/** A piece of text and, if it is marked, the reason. */
export interface Match {
  text: string;
  kind?: "typed" | "synonym" | "feedback";
  /** The typed text that a synonym stands for. */
  for?: string;
  sense?: string;
}

export interface Hit {
  id: string;
  matches?: Match[];
  snippets?: { field: string; parts: Match[] }[];
  document?: Record<string, unknown>;
}

export interface Results {
  total: number;
  hits: Hit[];
  expansion: Expansion & { widened?: number };
}

export interface Query {
  q: string;
  offset: number;
  expand?: "none";
  sense?: string[];
  off?: string[];
}

export const PAGE = 10;

/** For a server that asks for one. It is never stored, and never in a link. */
export const apiKey = new Cell("");

async function ask<Reply>(route: string, body?: object): Promise<Reply> {
  const response = await fetch(`v1/${route}`, {
    method: body ? "POST" : "GET",
    body: body && JSON.stringify(body),
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(apiKey.value && { Authorization: `Bearer ${apiKey.value}` }),
    },
  }).catch(() => {
    throw new Error("the search server cannot be reached");
  });
  if (response.ok) return response.json();
  if (response.headers.get("Content-Type") === "application/problem+json") {
    throw new ProblemError(await response.json());
  }
  throw new Error(`there is no search server here (status ${response.status})`);
}

export const listIndexes = async () => (await ask<{ indexes: Index[] }>("indexes")).indexes;

export const search = (index: string, query: Query) =>
  ask<Results>(`indexes/${encodeURIComponent(index)}/search`, { ...query, limit: PAGE });
