// The requests and replies of core/api/workbench, as far as the page uses them.

export interface Word {
  text: string;
  synonyms?: string[];
}

export interface Code {
  id: number;
  name: string;
  parent?: number;
  description?: string;
  words?: Word[];
}

export interface CodeCount extends Code {
  depth: number;
  count: number;
  automatic: number;
  share: number;
}

export interface Summary {
  name: string;
  question: string;
  language: string;
  rows: number;
  base: number;
  manual: number;
  automatic: number;
  uncoded: number;
  codes: CodeCount[];
  ranked: number[];
  audit: Record<"size" | "judged" | "right" | "lacking" | "precision" | "low" | "high", number>;
  undo: string;
  redo: string;
}

export type Edit =
  | { action: "give"; answers: number[]; name: string; instead: boolean }
  | { action: "take"; answers: number[]; id: number }
  | { action: "confirm"; answers: number[] }
  | { action: "add"; codes: Pick<Code, "name" | "description">[] }
  | { action: "list"; list: string }
  | { action: "revise"; code: Code }
  | { action: "merge"; id: number; into: number }
  | { action: "split"; id: number; answers: number[]; name: string }
  | { action: "delete"; id: number }
  | { action: "accept"; cutoff: number }
  | { action: "withdraw" | "undo" | "redo" };

export interface Preview {
  rows: number;
  headerRows: number;
  columns: { title: string; filled: number; distinct: number; samples: string[] }[];
  likeliest: number;
  language: string;
}

export type Merge = [number, number];

export interface Group {
  name: string;
  aside: boolean;
  count: number;
  negated: number;
  words: string[];
  typical: string[];
}

export interface Draft {
  groups: Group[];
  merges: Merge[];
  ungrouped: number;
}

export interface Query {
  show: "queue" | "audit" | "all" | "uncoded" | "manual" | "automatic" | "negated" | "suggested";
  code: number;
  search: string;
}

export interface Suggestion {
  id: number;
  code: string;
  score: number;
  words?: string[];
}

export interface Line {
  id: number;
  text: string;
  count: number;
  negated: boolean;
  manual?: number[];
  automatic?: number[];
  suggestions: Suggestion[];
}

export interface Comparison {
  compared: number;
  agreed: number;
  kappa: number | null;
  codes: { code: string; kappa: number | null; both: number; first: number; second: number }[];
  disagreements: { row: number; first: string[]; second: string[] }[];
  texts: string[];
}
