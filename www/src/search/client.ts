// The server's search routes, as core/api/search.go has them.

import type { Expansion } from "../engine/engine.js";
import { ask } from "../shell/server.js";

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

export const listIndexes = async () => (await ask<{ indexes: Index[] }>("indexes")).indexes;

export const search = (index: string, query: Query) =>
  ask<Results>(`indexes/${encodeURIComponent(index)}/search`, { ...query, limit: PAGE });
