import { type Input, read } from "./input.js";
import { start } from "./module.js";
import type * as api from "./types.js";

export { type Problem, ProblemError } from "./problem.js";
export type * from "./types.js";
export type { Input };

export interface LoadOptions {
  /** "en" (the default), "en-moby", or a file made by `polyseme compile`. */
  lexicon?: Input;
  /** A compiled bilingual dictionary, for `translate`. */
  dictionary?: Input;
  /** The compiled dictionary for the other direction, which sharpens the senses. */
  reverse?: Input;
  /** Where lookup.wasm.gz is, if not beside this script; or the module, already compiled. */
  module?: Input | WebAssembly.Module;
}

/**
 * An open lexicon. Its methods answer at once, as the server's routes of the
 * same names would, and throw a {@link ProblemError} where those refuse.
 */
export interface Polyseme {
  /** Splits a word's synonyms into senses. */
  senses(word: string, options?: api.SensesOptions): api.Entry;
  /** Builds and cuts the dendrogram of a word's synonyms. */
  tree(word: string, options?: api.TreeOptions): api.Tree;
  /** Splits a word's translations into senses. */
  translate(word: string, options?: api.TranslateOptions): api.Entry;
  /** Gives each word of a query weighted alternatives from the senses that fit. */
  expand(q: string, options?: api.ExpandOptions): api.Expansion;
  /** Lists entries that start with a prefix, the most familiar first. */
  complete(prefix: string, options?: api.CompleteOptions): api.Completions;
  /** Says what is loaded, with its makers' notices. */
  about(): api.About;
}

/** Loads the WebAssembly module and a lexicon. */
export async function load(options: LoadOptions = {}): Promise<Polyseme> {
  const { lexicon = "en", dictionary, reverse, module } = options;
  const files = [builtIn(lexicon), dictionary ?? new Uint8Array(), reverse ?? new Uint8Array()];
  const [call, ...contents] = await Promise.all([compile(module).then(start), ...files.map(read)]);
  call("open", {}, contents);
  const ask = <Reply>(name: string, request: object) => call<Reply>(name, request).reply;
  return {
    senses: (word, options) => ask("senses", { ...options, word }),
    tree: (word, options) => ask("tree", { ...options, word }),
    translate: (word, options) => ask("translate", { ...options, word }),
    expand: (q, options) => ask("expand", { ...options, q }),
    complete: (prefix, options) => ask("complete", { ...options, prefix }),
    about: () => ask("about", {}),
  };
}

// Bundlers find a package's files only by `new URL` with a literal name.

function builtIn(lexicon: Input): Input {
  if (lexicon === "en") return new URL("./en.lex.gz", import.meta.url);
  return lexicon === "en-moby" ? new URL("./en-moby.lex.gz", import.meta.url) : lexicon;
}

async function compile(module: LoadOptions["module"]): Promise<WebAssembly.Module> {
  if (module instanceof WebAssembly.Module) return module;
  return WebAssembly.compile(await read(module ?? new URL("./lookup.wasm.gz", import.meta.url)));
}
