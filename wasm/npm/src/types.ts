// The requests and replies of core/api.

export type Method = "auto" | "components" | "hierarchy";
export type Measure = "matching" | "jaccard";
export type Linkage = "single" | "average" | "complete";

export interface SensesOptions {
  method?: Method;
  /** Keep one part of speech, such as "adjective". */
  pos?: string;
  /** Split these words instead of the word's own synonyms. */
  among?: string[];
}

/** A word with its senses, the commonest first. */
export interface Entry {
  word: string;
  senses: Sense[];
}

export interface Sense {
  /** The same in every run with the same lexicon and method. */
  id: string;
  label: string;
  pos?: string;
  /** The entry that the sense belongs to, if the word asked for is an inflection of it. */
  base?: string;
  /** From 0 to 1, which is for a sense that the source gave. */
  confidence: number;
  /** The best first. They are synonyms unless `relation` says otherwise. */
  words: string[];
  /** Such as "similar" or "broader", for a sense that has no synonym. */
  relation?: string;
  /** Those of `words` that were placed on no evidence. */
  unsure?: string[];
  /** Register and usage labels, by word. */
  marks?: Record<string, string>;
  antonyms?: string[];
  /** What a group of translations translates back to. */
  back?: string[];
  definition?: string;
  sources?: string[];
}

export interface TreeOptions {
  measure?: Measure;
  linkage?: Linkage;
  among?: string[];
  /** Cut into this many senses, */
  senses?: number;
  /** or at this similarity. By default the cut is at the widest gap. */
  height?: number;
  /** Leave out the similarity matrix. */
  brief?: boolean;
}

/** The dendrogram of a word's synonyms. Numbers refer to `words`. */
export interface Tree {
  word: string;
  base?: string;
  measure: Measure;
  linkage: Linkage;
  words: string[];
  similarity?: number[][];
  /** The most similar first. Merge i makes node `words.length + i`. */
  merges: { left: number; right: number; similarity: number; size: number }[];
  /** The order of the words in a drawing. */
  order: number[];
  /** The words whose own entry does not list the head back. */
  oneWay: number[];
  /** How well the tree fits the similarities; null if they are all equal. */
  cophenetic: number | null;
  senses: Sense[];
}

export interface TranslateOptions {
  method?: Exclude<Method, "hierarchy">;
}

export interface CompleteOptions {
  limit?: number;
  /** Look in the bilingual dictionary, not the thesaurus. */
  dictionary?: boolean;
}

export interface Completions {
  prefix: string;
  words: string[];
}

export interface Holdings {
  words: number;
  sources: { name: string; language?: string; notice?: string }[];
}

export interface About {
  lexicon: Holdings;
  dictionary?: Holdings;
}

export interface ExpandOptions {
  expand?: "senses" | "all" | "none";
  /** "WORD=ID": use this sense of the word, and no other. */
  sense?: string[];
  /** "WORD=ID" or "WORD": never use this sense, or any. */
  off?: string[];
  match?: "any" | "all";
  /** Read quotes and minus signs as punctuation. */
  plain?: boolean;
  /** The query's, as an ISO 639-1 code. */
  language?: string;
  /** Add the query for this engine to the reply. */
  format?: "lucene" | "opensearch";
  /** The fields that the OpenSearch query searches. */
  field?: string[];
}

/** What to search for besides the typed words, and why. */
export interface Expansion {
  terms: Term[];
  lucene?: string;
  opensearch?: Record<string, unknown>;
}

/** A typed word, a quoted phrase, or adjacent words that the thesaurus knows as one. */
export interface Term {
  text: string;
  /** How much the term counts in the query. */
  weight: number;
  /** No document has it. Only a server with an index can tell. */
  missing?: boolean;
  senses: TermSense[];
  alternatives: Alternative[];
  /** The weakest alternatives, which did not fit in the query. */
  dropped?: Alternative[];
}

export interface TermSense extends Pick<Sense, "id" | "label" | "pos" | "base"> {
  /** How likely it is that this sense was meant. */
  weight: number;
  used: boolean;
  reason?: "pinned" | "off" | "query" | "documents" | "usual" | "widened" | "all";
}

export interface Alternative {
  text: string;
  /** What one occurrence counts for, where the typed word's counts for 1. */
  weight: number;
  /** The id of its sense. */
  sense?: string;
  /** Such as "derived" or "narrower", for a word that is not a synonym. */
  relation?: string;
}
