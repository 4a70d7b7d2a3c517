// Times every operation of the modules in each place that offers it, beside the same Go code built natively.

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { worker } from "../../wasm/test/parts.js";
import { found, host, root } from "../test/harness.js";
import { compiled, familiar, folder, generated, LONGEST } from "./inputs.js";

/** A row of the table: one operation, once for each request. With no label it only warms up. */
const step = (label, name, requests = [{}], files = []) => ({ label, name, requests, files });

function lookups(files, words) {
  const each = words.map((word) => ({ word }));
  const some = (n, request) => words.slice(0, n).map(request);
  const firstAndRest = (name) => [
    step(`${name}, first`, name, each.slice(0, 1)),
    step("", name, each),
    step(name, name, each),
  ];
  return [
    step("open", "open", [{}], files),
    ...firstAndRest("senses"),
    step(
      "senses, misspelt",
      "senses",
      some(10, (word) => ({ word: `${word}q` })),
    ),
    step(
      "tree",
      "tree",
      some(500, (word) => ({ word, brief: true })),
    ),
    step(
      "complete",
      "complete",
      some(500, (word) => ({ prefix: word.slice(0, 2) })),
    ),
    step(
      "expand",
      "expand",
      some(200, (word, i) => ({ q: `${word} ${words.at(-i)}` })),
    ),
    ...(files.length > 1 ? firstAndRest("translate") : []),
  ];
}

function tools({ text, files, words }) {
  const accepts = words.map((word) => ({ word, action: { verb: "accept" } }));
  return [
    step("import", "compile", [{ name: text }], [text, compiled("en", "en.lex")]),
    step("correct, open", "correct.open", [{}], [files[0], "empty"]),
    step("correct, a word", "correct.do", accepts),
  ];
}

/** Each part's sessions: a module, and the steps that one instance of it takes. */
const PARTS = {
  en: () => [["lookup", lookups([compiled("en", "en.lex")], familiar)]],
  moby() {
    const files = ["en", "en-moby"].map((name) => compiled(name, `${name}.lex`));
    const longest = Array(5).fill({ word: LONGEST });
    const steps = [
      step("open", "open", [{}], files.slice(1)),
      step("longest, first", "senses", longest.slice(0, 1)),
      step("longest", "senses", longest),
      step("longest, tree", "tree", [{ word: LONGEST, brief: true }]),
    ];
    return [
      ["lookup", steps],
      ["tools", [step("merge with en", "merge", [{}], files)]],
    ];
  },
  usual: () => own(generated(30_000)),
  tenfold: () => own(generated(300_000)),
};

const own = (input) => [
  ["lookup", lookups(input.files, input.words)],
  ["tools", tools(input)],
];

/** Leaves the next module's memory, which never shrinks, in a global. */
export function exposeMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    globalThis.memory = instance.exports.memory;
    return instance;
  };
}

/** Runs in Node and in Chromium, and does what bridge.Main does natively. */
async function replay({ base, module, steps }) {
  const { read } = await import(`${base}input.js`);
  const { start } = await import(`${base}module.js`);
  const call = await start(await WebAssembly.compile(await read(base + module)));
  const results = [];
  for (const { label, name, requests, files } of steps) {
    const contents = await Promise.all(files.map((file) => read(base + file)));
    const began = performance.now();
    for (const request of requests) {
      try {
        call(name, request, contents);
      } catch (error) {
        if (!label.includes("misspelt")) throw error;
      }
    }
    results.push((performance.now() - began) / requests.length);
  }
  return [...results, globalThis.memory.buffer.byteLength];
}

const run = (program, args, input) =>
  JSON.parse(execFileSync(program, args, { cwd: folder, input }));

/** Each gives the mean milliseconds of each step, then its peak memory; or nothing, for a module that it lacks. */
const hosts = (browser) => ({
  native: (module, steps) => run(join(root, "build/native", module), [], JSON.stringify(steps)),
  async Chromium(module, steps) {
    const [site, page] = await Promise.all([host(folder), browser.newPage()]);
    await page.goto(`${site.url}module.js`);
    await page.evaluate(exposeMemory);
    const results = await page.evaluate(replay, {
      base: site.url,
      module: `${module}.wasm.gz`,
      steps,
    });
    await Promise.all([page.close(), site.close()]);
    return results;
  },
  Node(module, steps) {
    if (module !== "lookup") return [];
    const job = JSON.stringify({ base: `${folder}/`, module: "lookup.wasm.gz", steps });
    const script = `(${exposeMemory})(); console.log(JSON.stringify(await (${replay})(${job})))`;
    return run(process.execPath, ["--input-type=module"], script);
  },
  /** Over HTTP, so with fewer requests. Its first request opens the files, and its memory is all of workerd's. */
  async Worker(module, [open, ...steps]) {
    if (module !== "lookup") return [];
    const { url, close } = await worker(
      {},
      open.files.map((file) => join(folder, file)),
    );
    const results = [];
    for (const { label, name, requests } of [step("", "about"), ...steps]) {
      const some = requests.filter((_, i) => i % Math.ceil(requests.length / 200) === 0);
      const began = performance.now();
      for (const request of some) {
        const response = await fetch(`${url}v1/${name}?${new URLSearchParams(request)}`);
        const text = await response.text();
        if (!response.ok && !label.includes("misspelt")) throw new Error(text);
      }
      results.push((performance.now() - began) / some.length);
    }
    const pid = run("pgrep", ["-n", "-P", `${process.pid}`, "workerd"]);
    const [, kB] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"));
    await close();
    return [...results, kB * 1024];
  },
});

function print(label, cells) {
  const text = (cell) =>
    typeof cell === "number" ? cell.toFixed(cell < 1 ? 3 : cell < 100 ? 1 : 0) : cell;
  console.log(label.padEnd(26) + cells.map((cell = "") => text(cell).padStart(11)).join(""));
}

async function table(browser, part) {
  cpSync(join(root, "build/npm"), folder, { recursive: true });
  cpSync(found(join(root, "build/site/assets"), "tools-"), join(folder, "tools.wasm.gz"));
  writeFileSync(join(folder, "empty"), "");
  print(`${part}, ms a call`, [...Object.keys(hosts()), "Chr./nat."]);
  for (const [module, steps] of PARTS[part]()) {
    const columns = [];
    for (const time of Object.values(hosts(browser))) columns.push(await time(module, steps));
    for (const [i, { label }] of steps.entries()) {
      const row = columns.map((column) => column[i]);
      if (label) print(`  ${label}`, [...row, row[1] / row[0]]);
    }
    print(
      "  peak memory, MB",
      columns.map((column) => column.at(-1) && column.at(-1) / 1e6),
    );
  }
}

/** The parts that this file adds to the benchmark, by name. */
export const features = (browser) =>
  Object.fromEntries(Object.keys(PARTS).map((part) => [part, () => table(browser, part)]));
