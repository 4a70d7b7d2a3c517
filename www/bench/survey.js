// Times the survey workbench in Chromium on a small survey, a usual one and one of ten times that.
// Each answer joins the halves of two answers in $POLYSEME_DATA/surveys/anes_problem.csv.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { binary, host, launch, scratch } from "../test/harness.js";

if (!process.env.POLYSEME_DATA) {
  console.log("skipped the workbench's benchmark: POLYSEME_DATA is not set");
  process.exit();
}

const TIMEOUT = 120_000;

const report = (name, figure, unit = "ms") =>
  console.log(`${name.padEnd(72)}${figure.toFixed(0).padStart(8)} ${unit}`);

/** Writes a survey whose first `coded` answers have codes. */
function survey(size, coded) {
  const source = join(process.env.POLYSEME_DATA, "surveys/anes_problem.csv");
  const args = ["survey", "export", source, "--column", "answer", "--to", "project"];
  const { rows } = JSON.parse(execFileSync(binary, args)).table;
  let seed = 1;
  function draw() {
    seed = (seed * 48271) % 2147483647;
    const [, answer, codes] = rows[seed % rows.length];
    return { words: answer.replaceAll('"', "").split(/\s+/), codes };
  }
  const lines = Array.from({ length: size }, (_, i) => {
    const [a, b] = [draw(), draw()];
    const head = a.words.slice(0, Math.ceil(a.words.length / 2));
    const words = [...head, ...b.words.slice(b.words.length / 2)];
    return `${i},"${words.join(" ")}","${i < coded ? a.codes : ""}"\n`;
  });
  const path = join(scratch(), "large.csv");
  writeFileSync(path, `id,answer,codes\n${lines.join("")}`);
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

/** The peak resident size of the page's process, which holds its workers too. Only Linux tells. */
async function peakMiB(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const peak = ({ id }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`))[1] / 1024;
  return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(peak));
}

const site = await host();
for (const [size, coded] of [
  [1000, 0],
  [10_000, 0],
  [10_000, 2000],
  [100_000, 2000],
]) {
  const [browser, path] = [await launch(), survey(size, coded)];
  const page = await browser.newPage({ serviceWorkers: "block" });
  page.setDefaultTimeout(TIMEOUT);
  const title = `${size} answers, ${coded} coded:`;
  const button = (name) => page.getByRole("button", { name });
  const click = (name) => () => button(name).click();
  const visit = (name) => () => page.getByRole("link", { name, exact: true }).click();
  const choose = () => page.setInputFiles("input[type=file]", path);
  const select = (label) => () => page.getByLabel(label).selectOption("codes");
  const lines = page.locator(".lines[aria-busy=false]");
  /** Times an act until a part of the page is there, or until a file has been downloaded. */
  async function timed(name, act, locator) {
    const start = performance.now();
    const download = !locator && page.waitForEvent("download");
    await act();
    await download;
    // Playwright's own waiting looks only twice a second.
    while (locator && !(await locator.isVisible())) {
      if (performance.now() - start > TIMEOUT) throw new Error(`${title} ${name} never ended`);
      await page.waitForTimeout(15);
    }
    report(`${title} ${name}`, performance.now() - start);
  }

  await page.goto(`${site.url}#/survey`);
  await timed("preview", choose, page.getByLabel("Codes given so far"));
  await select("Codes given so far")();
  if (!coded) await timed("from “Start coding” to the draft", click("Start"), button(/^Use \d/));
  await timed("to the first queue", click(coded ? "Start" : /^Use \d/), lines);
  const times = [];
  while (times.length < 100) times.push(await page.evaluate(codeOne));
  times.sort((a, b) => a - b);
  report(`${title} from a key to new suggestions, median`, times[50]);
  report(`${title} the same, 95th percentile`, times[95]);
  await page.getByText("Saved", { exact: true }).waitFor();
  await timed("opening it again", () => page.reload(), lines);
  const search = () => page.getByRole("searchbox").fill("war");
  await timed("search", search, page.getByText(/of [\d,]+ distinct/));
  await timed("cut-offs", visit("Accept and audit"), button(/^Accept \d/));
  await timed("accept", click(/^Accept \d/), lines);
  if (coded) {
    await visit("Compare")().then(choose);
    await timed("compare", select("Their codes"), page.getByText("Cohen’s kappa"));
  }
  await timed("results", visit("Results"), page.getByText("Frequencies"));
  await timed("0/1 columns as CSV", click("0/1 columns as csv"));
  await timed("table as xlsx", click("Table with codes as xlsx"));
  if (process.platform === "linux") report(`${title} peak memory`, await peakMiB(browser), "MiB");
  await browser.close();
}
site.close();
