// Times the page in Chromium, and each feature wherever it is offered.
// Give the names of the parts to run, or none for all.

import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { found, host, launch, listen, root } from "../test/harness.js";
import { exposeMemory, features } from "./features.js";
import { familiar, LONGEST } from "./inputs.js";

const quantile = (values, q) => values.toSorted((a, b) => a - b)[Math.floor(q * values.length)];
const report = (name, value, unit) =>
  console.log(`${name.padEnd(56)}${value.toFixed(value < 100 ? 2 : 0).padStart(8)} ${unit}`);

/** Puts one link of 10 Mbit/s, with a round trip of 20 ms, in front of a host. */
function slowLink(site) {
  const bytesPerMs = 10e6 / 8 / 1000;
  let free = 0;
  return listen(async (request, response) => {
    const [reply] = await Promise.all([fetch(new URL(request.url, site.url)), sleep(20)]);
    const body = Buffer.from(await reply.arrayBuffer());
    response.writeHead(reply.status, { "Content-Type": reply.headers.get("Content-Type") });
    free = Math.max(free, performance.now());
    for (let at = 0; at < body.length && !response.destroyed; at += 16384) {
      const piece = body.subarray(at, at + 16384);
      free += piece.length / bytesPerMs;
      if (free > performance.now()) await sleep(free - performance.now());
      response.write(piece);
    }
    response.end();
  }, new URL(site.url).pathname);
}

/** Runs in the page: notes when the first sense is painted, and every task over 50 ms. */
function observe() {
  window.longTasks = [];
  new PerformanceObserver((list) => {
    for (const task of list.getEntries()) window.longTasks.push(task.duration);
  }).observe({ type: "longtask", buffered: true });
  window.firstAnswer = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(".sense")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

const [browser, site] = await Promise.all([launch(), host()]);

async function open(url, options = { serviceWorkers: "block" }) {
  const context = await browser.newContext(options);
  await context.addInitScript(observe);
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

async function start() {
  const link = await slowLink(site);
  const [cold, cached] = [[], []];
  for (let i = 0; i < 3; i++) {
    const page = await open(`${link.url}#/?word=plane`, {});
    cold.push(await page.evaluate(() => window.firstAnswer));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const again = await page.context().newPage();
    await page.close();
    await again.goto(`${link.url}#/?word=bank`);
    cached.push(await again.evaluate(() => window.firstAnswer));
    await again.context().close();
  }
  link.close();
  report("First answer, cold, at 10 Mbit/s (median of 3)", quantile(cold, 0.5), "ms");
  report("First answer, cached", quantile(cached, 0.5), "ms");
}

/** Times each word's trip to the page's own Web Worker and back. */
async function roundTrips(lexicon, words) {
  const asset = (name) =>
    `${site.url}assets/${basename(found(join(root, "build/site/assets"), name))}`;
  const page = await open(`${site.url}icon.svg`);
  const files = [`${site.url}lexicons/${lexicon}.lex.gz`];
  const times = await page.evaluate(
    async ({ script, module, files, words }) => {
      const worker = new Worker(script);
      const time = (name, request, files = []) =>
        new Promise((resolve, reject) => {
          const start = performance.now();
          worker.onmessage = ({ data }) =>
            data.answer ? resolve(performance.now() - start) : reject(JSON.stringify(data));
          worker.postMessage({ id: 0, module, name, request, files });
        });
      await time("open", {}, files);
      const times = [];
      for (const word of words) times.push(await time("senses", { word }));
      return times;
    },
    { script: asset("worker-"), module: asset("lookup-"), files, words },
  );
  await page.context().close();
  return times;
}

async function lookups() {
  const times = await roundTrips("en", familiar);
  report("Look-up in en, p50", quantile(times, 0.5), "ms");
  report("Look-up in en, p95", quantile(times, 0.95), "ms");
  const [first, ...rest] = await roundTrips("en-moby", Array(6).fill(LONGEST));
  report("Moby's longest list, as the first look-up", first, "ms");
  report("Moby's longest list, later (median of 5)", quantile(rest, 0.5), "ms");
}

/** Does the heaviest things that the page offers. */
async function tasks() {
  const page = await open(site.url);
  const settled = () => page.waitForFunction(() => !document.querySelector(".busy"));
  const steps = {
    load: () => page.waitForSelector(".welcome"),
    type: () => page.keyboard.type("break\n", { delay: 50 }),
    broad: () => page.goto(`${site.url}#/?word=${LONGEST}&in=en-moby`),
    unfold: () => page.click(".fold"),
    why: () => page.goto(`${site.url}#/why?word=${LONGEST}&in=en-moby`),
    open: () => page.click(".dendrogram button"),
    linkage: () => page.click(".advice button"),
    async drag() {
      for (const x of [20, 40, 60, 80, 100]) {
        await page.fill("[type=range]", `${x}`);
        await sleep(500);
      }
    },
  };
  let count = 0;
  for (const [name, step] of Object.entries(steps)) {
    await step();
    await sleep(200)
      .then(settled)
      .then(() => sleep(200));
    for (const duration of await page.evaluate(() => window.longTasks.splice(0))) {
      report(`  a long task at "${name}"`, duration, "ms");
      count++;
    }
  }
  await page.context().close();
  report("Main-thread tasks over 50 ms", count, "");
}

/** Looks up and draws every word, through the page's links. */
async function memory() {
  const page = await open("about:blank");
  await page.context().route(/worker-/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${exposeMemory})();${await response.text()}` });
  });
  await page.goto(`${site.url}#/?word=plane`);
  await page.evaluate(() => window.firstAnswer);
  const cdp = await page.context().newCDPSession(page);
  const gauge = () => page.workers()[0].evaluate(() => globalThis.memory.buffer.byteLength);
  for (const [from, to] of [
    [0, 2000],
    [2000, familiar.length],
  ]) {
    await page.evaluate(
      async (words) => {
        for (const word of words) {
          location.replace(`#/?${new URLSearchParams({ word })}`);
          await new Promise((resolve) => {
            const observer = new MutationObserver(() => {
              if (document.querySelector("h1")?.textContent === word)
                resolve(observer.disconnect());
            });
            observer.observe(document.body, { childList: true, subtree: true });
          });
        }
      },
      familiar.slice(from, to),
    );
    await cdp.send("HeapProfiler.collectGarbage");
    const { usedSize } = await cdp.send("Runtime.getHeapUsage");
    report(`Page's heap after ${to} look-ups`, usedSize / 1e6, "MB");
    report(`Module's memory after ${to} look-ups`, (await gauge()) / 1e6, "MB");
  }
  await page.context().close();
}

const parts = { start, lookups, tasks, memory, ...features(browser) };
const chosen = process.argv.slice(2);
try {
  for (const name of chosen.length > 0 ? chosen : Object.keys(parts)) await parts[name]();
} finally {
  await Promise.all([browser.close(), site.close()]);
}
