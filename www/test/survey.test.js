import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { assertAccessible, binary, drop, PHONE, scratch, setUp } from "./harness.js";

const open = await setUp(after);
const folder = scratch();
const survey = (...args) => execFileSync(binary, ["survey", ...args], { encoding: "utf8" });

const ANSWERS = [
  ...["pay", "Pay.", "pay", "wages", "salary", "low pay", "better pay"],
  ...["food", "cold food", "bad food", "the food is cold"],
  ...["parking", "no parking", "more parking"],
  ...["don't know", "", "=1+1", "<img src=x onerror=alert(1)>"],
];
const STAFF = `Id;Why?\n;Open-Ended Response\n${ANSWERS.map((a, i) => `r${i};${a}\n`).join("")}`;

const button = (page, name) => page.getByRole("button", { name, exact: true });
const step = (page, name) => page.getByRole("link", { name, exact: true }).click();
const line = (page, text) =>
  page.locator(".lines li", { has: page.getByText(text, { exact: true }) });
const tally = (page, text) => page.locator(".tally p", { hasText: text }).waitFor();
const inFrame = (page, text) =>
  page.locator(".codeframe").getByRole("button", { name: text, exact: true });

async function press(page, ...keys) {
  for (const key of keys) {
    await page.locator(".lines[aria-busy=false]").waitFor();
    await page.keyboard.press(key);
  }
}

async function search(page, words, found) {
  await press(page, "/");
  await page.keyboard.type(words);
  await page.keyboard.press("Enter");
  await page.getByText(new RegExp(`of ${found} distinct`)).waitFor();
  await page.locator(".lines [aria-current=true]", { hasText: words }).waitFor();
}

async function pick(page, name, key = "Enter") {
  await page.getByRole("dialog").getByRole("combobox").fill(name);
  await page.keyboard.press(key);
}

async function save(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** Starts a project on the staff survey, from a list of codes. */
async function startFromList(page, list) {
  await drop(page, "staff.csv", STAFF, ".drop-zone");
  await button(page, "Start coding").click();
  await page.getByText("Start from your own list").click();
  await page.getByLabel("One name on each line").fill(list);
  await button(page, "Use this list").click();
  await page.locator(".lines[aria-busy=false]").waitFor();
}

test("from an export to delivery", async (t) => {
  const page = await open(t, "#/survey");
  await drop(page, "staff.csv", STAFF, ".drop-zone");
  assert.ok(await page.getByRole("radio", { name: /^Why\?/ }).isChecked());
  await assertAccessible(page);
  await button(page, "Start coding").click();

  // The draft: synonyms meet, and the coder renames and leaves out.
  const first = page.locator(".groups li").first();
  assert.equal(await first.locator("strong").innerText(), "7");
  await assertAccessible(page);
  await first.getByRole("textbox").fill("Pay");
  await page.getByRole("checkbox", { name: /^Use (img|src|onerror|alert|x)/ }).uncheck();
  await button(page, "Use 4 codes").click();

  // The queue goes on after each key, and undoing comes back.
  const current = page.locator(".lines [aria-current=true] [dir]");
  const offered = await current.innerText();
  await press(page, "1");
  await tally(page, /^[13] manual/);
  assert.notEqual(await current.innerText(), offered);
  await press(page, "Control+z");
  await tally(page, /^0 manual/);
  assert.equal(await current.innerText(), offered);

  // One key codes all who gave an answer.
  await search(page, "pay", 3);
  await press(page, "Enter");
  await tally(page, "3 manual");
  await assertAccessible(page);

  // Search and code in bulk; then two codes, one of them new, for one answer.
  await search(page, "food", 4);
  await press(page, "Control+a", "c");
  await assertAccessible(page);
  await pick(page, "foo");
  await tally(page, "7 manual");
  await search(page, "no park", 1);
  await line(page, "no parking").getByText("negated").waitFor();
  await press(page, "Shift+Digit1", "c");
  await pick(page, "Complaint");
  await inFrame(page, "Complaint 1").waitFor();
  await inFrame(page, "parking 1").waitFor();
  await search(page, "img", 1);
  await line(page, "<img src=x onerror=alert(1)>").waitFor();

  // Accept, and audit: one wrong, the rest right.
  await step(page, "Accept and audit");
  await page.getByLabel("Cut-off").fill("0.4");
  await button(page, "Accept 7 of 9 answers").click();
  await tally(page, "8 manual · 7 automatic");
  await press(page, "Delete", "ArrowDown", "Enter", "Enter");
  await page.getByText(/^Precision 67% .*2 right of 3 checked, 4 to go/).waitFor();
  await assertAccessible(page);

  await step(page, "Results");
  await page.getByText("Base: 17 respondents who answered, of 18").waitFor();
  await assertAccessible(page);
  const project = await save(page, "Project file as json");
  const csv = readFileSync(await save(page, "0/1 columns as csv"), "utf8");
  assert.equal(csv, `\ufeff${survey("export", project, "--to", "binary")}`);
  assert.match(csv, /^r16,'=1\+1,/m);
  assert.match(csv, /,automatic,/);
  const workbook = await save(page, "Table with codes as xlsx");
  const cells = (...args) => JSON.parse(survey("export", ...args, "--to", "project")).table.rows;
  const answers = cells(workbook, "--column", "Why?").map((row) => row[1]);
  assert.deepEqual(answers, ANSWERS);

  await step(page, "Compare");
  await drop(page, "bob.csv", "Id,codes\nr7,food\nr0,Pay\nr8,Pay\nr1,Pay\n", ".drop-zone");
  await page.getByLabel("Their codes").selectOption("codes");
  await page.getByRole("heading", { name: "Cohen’s kappa 0.500" }).waitFor();
  await page.getByRole("row", { name: "9 cold food food Pay" }).waitFor();
  await assertAccessible(page);
});

test("the codeframe: words by sense, nesting, splitting and merging", async (t) => {
  const page = await open(t, "#/survey", PHONE);
  await startFromList(page, "Site\n  Cars\nTheme 7");
  await assertAccessible(page);
  await button(page, "Edit Theme 7").click();
  await page.getByLabel("Add a word").fill("earnings");
  await page.locator(".senses button:enabled", { hasText: "salary" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Terms");
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Edit “Terms”" }).waitFor();
  await assertAccessible(page);
  await button(page, "Close").click();
  await search(page, "salary", 1);
  await line(page, "salary")
    .getByRole("button", { name: /Terms 1\.00/ })
    .waitFor();

  await search(page, "parking", 3);
  await press(page, "Control+a", "c");
  await pick(page, "Cars");
  await inFrame(page, "Cars 3").click();
  await page.locator(".lines[aria-busy=false]").waitFor();
  await button(page, "Split off…").click();
  await pick(page, "Spaces");
  await inFrame(page, "Spaces 1").waitFor();
  await inFrame(page, "Site 3").waitFor();

  await button(page, "Edit Spaces").click();
  await page.getByLabel("Nested under").selectOption("nothing");
  await inFrame(page, "Site 2").waitFor();
  await page.getByLabel("Merge into").selectOption("Terms");
  await button(page, "Merge").click();
  await inFrame(page, "Terms 1").waitFor();
  await button(page, "Undo").click();
  await inFrame(page, "Spaces 1").waitFor();
});

test("work survives a closed tab, and a second tab cannot overwrite it", async (t) => {
  const page = await open(t, "#/survey");
  await startFromList(page, "Pay");
  await search(page, "pay", 3);
  await press(page, "1");
  await tally(page, "3 manual");
  await page.getByText("Saved", { exact: true }).waitFor();

  const second = await page.context().newPage();
  await second.goto(page.url());
  await second.getByRole("alert").getByText("open in another tab").waitFor();
  await page.close();
  await button(second, "Try again").click();
  await tally(second, "3 manual");

  // Over plain HTTP there are no locks, and the save itself refuses.
  const third = await second.context().newPage();
  await third.addInitScript(() => delete Navigator.prototype.locks);
  await third.goto(second.url());
  await tally(third, "3 manual");
  await search(second, "wages", 1);
  await press(second, "1");
  await tally(second, "4 manual");
  await second.getByText("Saved", { exact: true }).waitFor();
  await press(third, "1", "1");
  await third.getByRole("alert").getByText("another tab has changed").waitFor();
  await second.reload();
  await tally(second, "4 manual");
});

test("a failed save is shown, and can be tried again", async (t) => {
  const page = await open(t, "#/survey");
  await startFromList(page, "Pay");
  await search(page, "pay", 3);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      IDBObjectStore.prototype.put = put;
      throw new DOMException("the disk is full", "QuotaExceededError");
    };
  });
  await press(page, "1");
  await page.getByRole("alert").getByText("not saved: the disk is full").waitFor();
  assert.match(survey("count", await save(page, "Download the project file")), /^Pay +3 /);
  await button(page, "Try again").click();
  await page.getByText("Saved", { exact: true }).waitFor();
  await page.reload();
  await tally(page, "3 manual");
});

test("the commands' project file codes the next wave, from a workbook and offline", async (t) => {
  const [wave1, project, wave2] = ["1.csv", "1.json", "2.xlsx"].map((name) => join(folder, name));
  writeFileSync(wave1, "answer,codes\nlow pay,A\ncold food,B\n");
  survey("export", wave1, "--column", "answer", "--codes", "codes", "-o", project);
  writeFileSync(wave1, "answer\nLow pay\nthe food is cold\nxyzzy\n");
  survey("export", wave1, "-o", wave2);

  const page = await open(t, "#/survey", { serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await page.reload();
  await drop(page, "cut.json", readFileSync(project).subarray(0, 99), ".drop-zone");
  await page.getByRole("alert").getByText("project file is damaged").waitFor();
  await page.setInputFiles("input[type=file]", project);
  await tally(page, "2 manual");
  await step(page, "1");
  await page.getByText("2 of 2 answers coded").waitFor();
  await assertAccessible(page);
  await drop(page, "cut.xlsx", readFileSync(wave2).subarray(0, 999), ".drop-zone");
  await page.getByRole("alert").getByText("workbook is damaged or cut short").waitFor();
  await button(page, "Choose another file").click();
  await page.setInputFiles("input[type=file]", wave2);
  await page.getByLabel("Codeframe and examples from").selectOption("1: answer");
  await button(page, "Start coding").click();
  await line(page, "Low pay")
    .getByRole("button", { name: /A 1\.00/ })
    .waitFor();
  const best = line(page, "the food is cold").locator(".suggestions button").first();
  assert.equal(await best.getAttribute("title"), "B");
});
