import assert from "node:assert/strict";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { assertAccessible, drop, PHONE, root, scratch, setUp } from "./harness.js";

const open = await setUp(after);

const MARKUP = "<img src=x onerror=alert>";
const THESAURUS = `imposta: tassa, tributo, persiana, anta, ${MARKUP}
tassa: imposta, tributo
tributo: imposta, tassa
persiana: imposta, anta
anta: imposta, persiana
`;

async function lookUp(page, word) {
  await page.getByRole("combobox", { name: "Word" }).fill(word);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { level: 1, name: word, exact: true }).waitFor();
}

const chosen = (page, name) => page.getByRole("radio", { name, checked: true }).waitFor();
const cardWith = (page, hasText) => page.locator(".sense", { hasText }).first();
const files = (page) => page.getByRole("link", { name: "Files" }).click();

test("a dropped thesaurus is used at once, stays text, is never sent, and is there next time", async (t) => {
  const page = await open(t);
  await drop(page, "it.txt.gz", gzipSync(THESAURUS));
  await chosen(page, "it.txt.gz");
  await lookUp(page, "imposta");
  assert.match(await cardWith(page, "tassa").textContent(), /^(?!.*persiana).*tributo/);
  await page.reload();
  await page.getByRole("link", { name: MARKUP }).waitFor();
  assert.equal(await page.locator("main img").count(), 0);
  assert.deepEqual(
    open.site.requests.filter((r) => !r.startsWith("GET") || /imposta|it\.txt|\/x$/.test(r)),
    [],
  );

  await files(page);
  await page.getByRole("button", { name: "Remove it.txt.gz" }).click();
  await page.getByText("Removed").waitFor();
  await page.reload();
  await page.goBack();
  await page.getByRole("alert").getByText("has no dictionary “it.txt.gz”").waitFor();
});

test("a bilingual dictionary gives translations by sense, with their back-translations", async (t) => {
  const page = await open(t, "#/files", PHONE);
  const pair = ["en-it.txt", "it-en.txt"].map((name) => join(root, "wasm/test/testdata", name));
  await page.getByLabel("Choose files").setInputFiles(pair);
  await chosen(page, "en-it.txt");
  await lookUp(page, "spring");
  const back = () => cardWith(page, "sorgente").getByRole("list", { name: "translates back as" });
  assert.doesNotMatch(await cardWith(page, "sorgente").textContent(), /molla/);
  assert.deepEqual(await back().getByRole("link").allTextContents(), ["source"]);
  await assertAccessible(page);

  await files(page);
  await page.getByRole("combobox", { name: "Reverse" }).first().selectOption("it-en.txt");
  await page.waitForFunction(() => document.querySelectorAll("select")[1].value);
  await assertAccessible(page);
  await page.goBack();
  await back().getByRole("link", { name: "fountain" }).waitFor();
  await page.getByRole("link", { name: "molla" }).click();
  await chosen(page, "it-en.txt");
  await page.getByRole("link", { name: "coil" }).waitFor();

  await files(page);
  await page.getByRole("radio", { name: "Thesaurus" }).first().click();
  await page.waitForFunction(() => !document.querySelector("select"));
  await page.getByRole("link", { name: "en-it.txt" }).click();
  await page.getByRole("heading", { name: "Synonyms, sorted by sense" }).waitFor();
});

test("a bad or oversized file is named with its cause, and the page keeps working", async (t) => {
  const page = await open(t, "#/files");
  const huge = join(scratch(), "huge.txt");
  writeFileSync(huge, "");
  truncateSync(huge, 300e6);
  await page.getByLabel("Choose files").setInputFiles(huge);
  await page.getByRole("alert").getByText("huge.txt holds 300 MB").waitFor();
  for (const [name, content, cause] of [
    ["bomb.gz", gzipSync(Buffer.alloc(300e6), { level: 4 }), /bomb.gz .*holds 300 MB/],
    ["empty.txt", "", "no entries"],
    ["cut.txt.gz", gzipSync(THESAURUS).subarray(0, 40), "cut.txt.gz"],
    ["old.txt", Buffer.from("été: saison\nsaison: été\n", "latin1"), /old.txt:1: .*UTF-8/],
  ]) {
    await drop(page, name, content);
    await page.getByRole("alert").getByText(cause).waitFor();
  }
  await assertAccessible(page);
  await page.getByRole("button", { name: "Read again" }).click();
  await chosen(page, "old.txt");
  await lookUp(page, "été");
  await page.getByRole("radio", { name: "Precise" }).check();
  await lookUp(page, "plane");
});

test("a spreadsheet's CSV is asked what it leaves unsaid", async (t) => {
  const page = await open(t);
  await drop(page, "mine.csv", Buffer.from("café;bistro;bar\r\nsofa;couch;settee\r\n", "latin1"));
  await page.getByLabel("Each row is").selectOption("sets");
  await page.getByRole("button", { name: "Read again" }).click();
  await page.getByLabel("Encoding").selectOption("Western European");
  await page.getByRole("button", { name: "Read again" }).click();
  await chosen(page, "mine.csv");
  await lookUp(page, "bistro");
  await page.getByRole("link", { name: "café" }).waitFor();
});

test("a file that cannot be stored still works, and the page says so", async (t) => {
  const page = await open(t);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("the disk is full", "QuotaExceededError");
    };
  });
  await drop(page, "it.txt", THESAURUS);
  await page.getByRole("alert").getByText("the disk is full").waitFor();
  await lookUp(page, "imposta");
});
