// One set of requests gets the same replies through every interface.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { binary, host, root, serve, setUp } from "../../www/test/harness.js";
import { project, worker } from "./parts.js";

const REQUESTS = [
  ["senses", "plane"],
  ["senses", "Running"],
  ["senses", "mice"],
  ["senses", "bright", { pos: "adjective" }],
  ["senses", "spring", { method: "components" }],
  ["senses", "run", { method: "hierarchy" }],
  ["senses", "plane", { among: ["flat", "level", "airplane", "<b>&naïve"] }],
  ["senses", "plaen"],
  ["senses", "a".repeat(1001)],
  ["tree", "bank"],
  ["tree", "break", { linkage: "average", measure: "jaccard", senses: 5 }],
  ["translate", "spring"],
  ["translate", "spring", { method: "components" }],
  ["translate", "autumn"],
  ["expand", "plane crash"],
  ["expand", 'cheap "used car" -truck', { expand: "all" }],
  ["complete", "pla", { limit: 5 }],
  ["complete", "s", { dictionary: true }],
].map(([name, subject, options = {}]) => ({ name, subject, options }));

const SUBJECTS = { expand: "q", complete: "prefix" };

const [dictionary, reverse] = ["dictionary", "reverse"].map((n) =>
  join(root, `build/worker/${n}.lex`),
);
const dictionaries = ["--dictionary", dictionary, "--reverse", reverse];
const pairs = (options) =>
  Object.entries(options).flatMap(([name, value]) => [value].flat().map((v) => [name, `${v}`]));

/** Returns the body of each reply. */
async function overHTTP(server) {
  const { url, close } = await server;
  const ask = async ({ name, subject, options }) => {
    const query = new URLSearchParams(pairs({ [SUBJECTS[name] ?? "word"]: subject, ...options }));
    return (await fetch(`${url}v1/${name}?${query}`)).text();
  };
  return Promise.all(REQUESTS.map(ask)).finally(close);
}

/** Runs in Node and in Chromium alike. */
async function throughPackage({ script, files, requests }) {
  const thesaurus = await (await import(script)).load(files);
  return requests.map(({ name, subject, options }) => {
    try {
      return `${JSON.stringify(thesaurus[name](subject, options))}\n`;
    } catch (error) {
      return `${JSON.stringify(error.problem)}\n`;
    }
  });
}

const expected = await overHTTP(serve(dictionaries));
const folder = project();
const open = await setUp(after, host(folder));

test("the server answers all but the three bad requests", () => {
  const codes = expected.flatMap((body) => JSON.parse(body).code ?? []);
  assert.deepEqual(codes, ["unknown-word", "too-large", "unknown-word"]);
});

test("the command agrees with the server", () => {
  for (const [i, { name, subject, options }] of REQUESTS.entries()) {
    if (name === "complete") continue; // only a route
    const flags = pairs({ ...options, format: "json" }).map(
      ([flag, value]) => `--${flag}=${value}`,
    );
    const args = [name, subject, ...flags, ...(name === "translate" ? dictionaries : [])];
    const { stdout, stderr, status } = spawnSync(binary, args, { encoding: "utf8" });
    const { detail } = JSON.parse(expected[i]);
    if (detail) assert.ok(status !== 0 && stderr.includes(detail), stderr);
    else assert.equal(stdout, expected[i], args.join(" "));
  }
});

test("the package in Node agrees with the server", async () => {
  const script = join(folder, "polyseme.js");
  const files = { dictionary, reverse };
  assert.deepEqual(await throughPackage({ script, files, requests: REQUESTS }), expected);
});

test("the fitted model gives the same senses in WebAssembly as natively", async () => {
  const { load } = await import(join(folder, "polyseme.js"));
  const moby = await load({ lexicon: "en-moby" });
  const words = ["plane", "bright", "spring", "cut"];
  const args = ["senses", "-l", "en-moby", "--format", "jsonl", ...words];
  const lines = words.map((word) => `${JSON.stringify(moby.senses(word))}\n`);
  assert.equal(lines.join(""), spawnSync(binary, args, { encoding: "utf8" }).stdout);
});

test("the package in Chromium agrees with the server", async (t) => {
  writeFileSync(join(folder, "index.html"), "<!doctype html>");
  const files = { dictionary: "dictionary.lex", reverse: "reverse.lex" };
  cpSync(dictionary, join(folder, files.dictionary));
  cpSync(reverse, join(folder, files.reverse));
  const script = `${open.site.url}node_modules/polyseme/index.js`;
  const page = await open(t);
  assert.deepEqual(
    await page.evaluate(throughPackage, { script, files, requests: REQUESTS }),
    expected,
  );
});

test("the Worker agrees with the server", async () => {
  assert.deepEqual(await overHTTP(worker()), expected);
});
