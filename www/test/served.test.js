import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { assertAccessible, PHONE, root, scratch, serve, setUp } from "./harness.js";

const thesaurus = join(scratch(), "it.txt");
writeFileSync(thesaurus, "imposta: tassa, anta\ntassa: imposta\nanta: imposta\n");
const dictionary = join(root, "wasm/test/testdata/en-it.txt");
const open = await setUp(after, serve(["-l", thesaurus, "--dictionary", dictionary]));

test("the page opens on its server's thesaurus, and offers its dictionary and English", async (t) => {
  const page = await open(t, "", PHONE);
  await page.getByRole("link", { name: "imposta" }).click();
  await page.getByRole("link", { name: "anta" }).waitFor();
  await assertAccessible(page);
  await page.getByRole("link", { name: "Why" }).click();
  await page.getByRole("slider").waitFor();

  await page.getByRole("link", { name: "Look up" }).click();
  await page.getByRole("radio", { name: "Translations" }).check();
  await page.getByRole("combobox").fill("spr");
  await page.getByRole("option", { name: "spring", exact: true }).click();
  await page.getByRole("button", { name: "molla", exact: true }).waitFor();
  await page.getByRole("radio", { name: "Precise" }).check();
  await page.getByRole("link", { name: "springtime" }).waitFor();
  assert.match(page.url(), /in=en$/);
});

test("a thesaurus behind a key needs it", async (t) => {
  const key = "a-key-for-this-test-only";
  const locked = await serve(["-l", thesaurus], { POLYSEME_SEARCH_KEY: key });
  t.after(locked.close);
  const page = await open(t);
  await page.goto(`${locked.url}#/?word=imposta`);
  await page.getByLabel("API key").fill(key);
  await assertAccessible(page);
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "anta" }).waitFor();
});
