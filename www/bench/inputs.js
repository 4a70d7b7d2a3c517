// What the benchmarks look up, and in what.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "../../build/npm/index.js";
import { binary, scratch } from "../test/harness.js";

/** The entry of Moby with the longest list. */
export const LONGEST = "cut";

const en = await load();
const letters = [..."abcdefghijklmnopqrstuvwxyz"];

/** 10,000 entries of `en`, the most familiar for each two first letters. Those have the most senses. */
export const familiar = letters
  .flatMap((a) => letters.flatMap((b) => [...en.complete(a + b, { limit: 100 }).words.entries()]))
  .sort(([a], [b]) => a - b)
  .slice(0, 10_000)
  .map(([, word]) => word);

export const folder = scratch();

/** Compiles a source into the folder, and returns the file's name. */
export function compiled(source, name) {
  execFileSync(binary, ["compile", source, "-o", name], { cwd: folder, stdio: "ignore" });
  return name;
}

/**
 * Writes a flat thesaurus and a bilingual dictionary of about `size` entries, the same every
 * time. Both come from sets of 2 to 7 words, in which early words are the commonest.
 */
export function generated(size) {
  let seed = 1;
  const below = (n, skew = 1) => {
    seed = (seed * 48271) % 0x7fffffff;
    return Math.floor(n * (seed / 0x7fffffff) ** skew);
  };
  const spell = (n) =>
    `${"bcdfghklmnprstvz"[n % 16]}${"aeiou"[(n >> 4) % 5]}${n < 80 ? "" : spell(Math.floor(n / 80))}`;
  const words = Array.from({ length: size }, (_, i) => spell(i));
  const sets = Array.from({ length: size }, () =>
    Array.from({ length: 2 + below(6) }, () => below(size, 1.3)),
  );
  const lists = words.map(() => []);
  for (const set of sets) for (const i of set) lists[i].push(...set);
  const write = (name, listed) => {
    const lines = lists.map((list, i) => `${words[i]}: ${list.map(listed).join(", ")}\n`);
    writeFileSync(join(folder, name), lines.filter((_, i) => lists[i].length > 0).join(""));
    return name;
  };
  const text = write(`${size}.txt`, (i) => words[i]);
  const translations = write(`${size}-xx.txt`, (i) => `${words[i]}x`);
  return {
    text,
    files: [text, translations].map((name) => compiled(name, `${name}.lex`)),
    words: Array.from({ length: 1000 }, () => words[sets[below(size)][0]]),
  };
}
