import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { assertAccessible, binary, drop, PHONE, scratch, setUp } from "./harness.js";

const open = await setUp(after);

// Only bank is flat, so it is the least certain.
const THESAURUS = `UTF-8
bank|1
-|shore|lender|row
plane|3
(noun)|airplane|jet|sheet
(noun)|smoother|<b>x</b>
(adj)|flat|level
shore|2
-|bank|coast
-|prop
`;

async function openCorrecting(t, options) {
  const page = await open(t, "#/files", options);
  await drop(page, "th.dat", THESAURUS);
  await page.getByText("th.dat").first().waitFor();
  await page.waitForFunction(() => !document.querySelector(".busy"));
  await page.goto(`${open.site.url}#/correct?in=file:th.dat`);
  await heading(page, "bank").waitFor();
  return page;
}

const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const button = (within, name) => within.getByRole("button", { name, exact: true });
const cardOf = (page, word) => page.locator(".card", { has: button(page, word) });

async function goTo(page, word) {
  await page.getByLabel("Go to a word").fill(word);
  await page.keyboard.press("Enter");
}

test("every action reaches the edits file, which the command line follows", async (t) => {
  const page = await openCorrecting(t);
  await goTo(page, "plane");

  await button(page, "sheet").dragTo(cardOf(page, "flat"));
  await button(cardOf(page, "flat"), "sheet").waitFor();

  await button(page, "<b>x</b>").click();
  await page.keyboard.press("r");
  await heading(page, "Rejected").waitFor();

  await button(page, "jet").click();
  await button(page, "Split off").click();
  await button(cardOf(page, "airplane"), "jet").waitFor({ state: "detached" });

  const into = await cardOf(page, "smoother").locator(".number").textContent();
  const merge = cardOf(page, "jet").getByRole("combobox");
  await merge.focus();
  await merge.selectOption(`${into - 1}`);
  await button(cardOf(page, "smoother"), "jet").waitFor();

  await cardOf(page, "airplane").getByRole("textbox").fill("aircraft");
  await button(page, "Accept").click();
  await heading(page, "bank").waitFor();

  const saving = page.waitForEvent("download");
  await button(page, "Download").click();
  const file = await (await saving).path();
  assert.match(readFileSync(file, "utf8"), /^ {2}noun aircraft: airplane$/m);
  const source = join(scratch(), "th.dat");
  writeFileSync(source, THESAURUS);
  const args = ["senses", "plane", "-l", source, "--edits", file, "--format", "json"];
  const { senses } = JSON.parse(execFileSync(binary, args));
  assert.deepEqual(senses.map((sense) => sense.words.sort().join(" ")).sort(), [
    "airplane",
    "flat level sheet",
    "jet smoother",
  ]);
});

test("undo goes back to the word, and work outlives a reload", async (t) => {
  const page = await openCorrecting(t);
  await page.keyboard.press("a");
  await heading(page, "1 word decided").waitFor();
  await page.keyboard.press("u");
  await heading(page, "0 words decided").waitFor();
  await heading(page, "bank").waitFor();
  await page.keyboard.press("a");
  await page.keyboard.press("a");
  await page.keyboard.press("s");
  await page.getByText("No words are left").waitFor();
  await page.reload();
  await heading(page, "2 words decided").waitFor();
});

test("Look up follows the edits, as they change", async (t) => {
  const page = await openCorrecting(t);
  const word = (name) => page.getByRole("link", { name, exact: true });
  const lookUp = async () => {
    await page.goto(`${open.site.url}#/?word=bank&in=file:th.dat`);
    await word("shore").waitFor();
  };
  const correct = () => page.goto(`${open.site.url}#/correct?in=file:th.dat`);
  await lookUp();
  await word("row").waitFor();

  await correct();
  await button(page, "row").click();
  await page.keyboard.press("r");
  await heading(page, "Rejected").waitFor();
  await lookUp();
  assert.equal(await word("row").count(), 0);

  await correct();
  await button(page, "Undo").click();
  await heading(page, "0 words decided").waitFor();
  await lookUp();
  await word("row").waitFor();
});

test("a second tab cannot overwrite the first one's work", async (t) => {
  const first = await openCorrecting(t);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await heading(second, "bank").waitFor();
  await button(first, "Accept").click();
  await button(first, "Skip").click();
  await button(first, "Skip").click();
  await first.getByText("No words are left").waitFor();
  await button(second, "Accept").click();
  await second.getByRole("alert").getByText("another tab").waitFor();
});

test("on a phone, a file is taken in or refused, and words move by touch", async (t) => {
  const page = await openCorrecting(t, PHONE);
  await drop(page, "bad.edits", "polyseme edits 1\nplane: jet", ".drop-zone");
  await page.getByRole("alert").getByText("bad.edits:2:").waitFor();
  await drop(page, "team.edits", "polyseme edits 1\nplane:\n  reject: jet", ".drop-zone");
  await heading(page, "1 word decided").waitFor();
  await goTo(page, "plane");
  await button(page.locator(".rejected"), "jet").tap();
  await assertAccessible(page);
  await button(cardOf(page, "flat"), "Move here").tap();
  await button(cardOf(page, "flat"), "jet").waitFor();
  await goTo(page, "nowhere");
  await page.getByRole("alert").getByText("no entry").waitFor();
});
