// Times the survey workbench in Chromium on 10,000 answers, each of which joins
// the halves of two answers in $POLYSEME_DATA/surveys/anes_problem.csv.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { binary, host, launch, scratch } from "../test/harness.js";

if (!process.env.POLYSEME_DATA) {
  console.log("skipped the workbench's benchmark: POLYSEME_DATA is not set");
  process.exit();
}

const report = (name, ms) => console.log(`${name.padEnd(56)}${ms.toFixed(0).padStart(8)} ms`);

/** Writes a survey whose first `coded` answers have codes. */
function survey(coded) {
  const source = join(process.env.POLYSEME_DATA, "surveys/anes_problem.csv");
  const args = ["survey", "export", source, "--column", "answer", "--to", "project"];
  const { rows } = JSON.parse(execFileSync(binary, args)).table;
  let seed = 1;
  function draw() {
    seed = (seed * 48271) % 2147483647;
    const [, answer, codes] = rows[seed % rows.length];
    return { words: answer.replaceAll('"', "").split(/\s+/), codes };
  }
  const lines = Array.from({ length: 10_000 }, (_, i) => {
    const [a, b] = [draw(), draw()];
    const head = a.words.slice(0, Math.ceil(a.words.length / 2));
    const words = [...head, ...b.words.slice(b.words.length / 2)];
    return `"${words.join(" ")}","${i < coded ? a.codes : ""}"\n`;
  });
  const path = join(scratch(), "large.csv");
  writeFileSync(path, `answer,codes\n${lines.join("")}`);
  return path;
}

/** Runs in the page: the time from a key to the frame that shows its code and the new suggestions. */
async function codeOne() {
  const frame = () => new Promise(requestAnimationFrame);
  const tally = () => document.querySelector(".tally p").textContent;
  const [before, start] = [tally(), performance.now()];
  document.body.dispatchEvent(new KeyboardEvent("keydown", { code: "Digit1", bubbles: true }));
  while (tally() === before || !document.querySelector(".lines[aria-busy=false]")) await frame();
  return performance.now() - start;
}

async function timed(name, act, locator) {
  const start = performance.now();
  await act();
  await locator.waitFor();
  report(name, performance.now() - start);
}

const [browser, site] = await Promise.all([launch(), host()]);
for (const coded of [0, 2000]) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${site.url}#/survey`);
  await page.setInputFiles("input[type=file]", survey(coded));
  await page.getByLabel("Codes given so far").selectOption("codes");
  const start = () => page.getByRole("button", { name: "Start coding" }).click();
  const use = page.getByRole("button", { name: /^Use \d+ codes/ });
  const lines = page.locator(".lines[aria-busy=false]");
  if (!coded) await timed("from “Start coding” to the draft", start, use);
  await timed(`${coded} coded: to the first queue`, coded ? start : () => use.click(), lines);
  const times = [];
  while (times.length < 100) times.push(await page.evaluate(codeOne));
  times.sort((a, b) => a - b);
  report(`${coded} coded: from a key to new suggestions, median`, times[50]);
  report(`${coded} coded: the same, 95th percentile`, times[95]);
  await page.close();
}
await Promise.all([browser.close(), site.close()]);
