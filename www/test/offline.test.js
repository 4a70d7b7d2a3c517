import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { drop, host, root, scratch, setUp } from "./harness.js";

const folder = scratch();
cpSync(join(root, "build/site"), folder, { recursive: true });
const open = await setUp(after, host(folder));

async function visit(t) {
  const page = await open(t, "", { serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page;
}

test("a new release takes the old one's place, without downloading the lexicon again", async (t) => {
  const before = await visit(t);
  const context = before.context();
  const [old] = await before.evaluate(() => caches.keys());
  const script = join(folder, "offline.js");
  writeFileSync(script, readFileSync(script, "utf8").replace(old.split(" ").at(-1), "next"));
  open.site.requests.length = 0;
  await before.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    await new Promise((resolve) => {
      registration.installing.onstatechange = resolve;
    });
  });
  assert.deepEqual(
    open.site.requests.filter((request) => request.includes(".gz")),
    [],
  );
  await before.close();

  const page = await context.newPage();
  await page.goto(`${open.site.url}#/?word=plane`);
  await page.getByRole("link", { name: "airplane", exact: true }).waitFor();
  const kept = await page.evaluate(() => caches.keys());
  assert.deepEqual(
    kept.map((name) => name.split(" ").at(-1)),
    ["next"],
  );
});

test("after one visit, every view works with the host gone", async (t) => {
  const page = await visit(t);
  assert.ok(!open.site.requests.some((request) => request.includes("moby")));
  open.site.close();
  await page.goto("about:blank");
  await page.goto(`${open.site.url}index.html?from=mail#/?word=plane`);
  await page.getByRole("link", { name: "airplane", exact: true }).waitFor();
  await page.getByRole("link", { name: "Why" }).click();
  await page.getByRole("slider").waitFor();
  await drop(page, "mine.txt", "big: large\nlarge: big");
  await page.getByRole("link", { name: "large" }).waitFor();
});
