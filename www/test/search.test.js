import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { assertAccessible, binary, PHONE, root, scratch, serve, setUp } from "./harness.js";

const folder = scratch();
const notes = Array.from({ length: 12 }, (_, i) => ({
  id: `n${i}`,
  text: `<img src=x> tulip ${i}`,
}));
writeFileSync(join(folder, "notes.jsonl"), notes.map((note) => JSON.stringify(note)).join("\n"));
function indexed(name, file, ...flags) {
  execFileSync(binary, ["index", join(folder, name), file, ...flags], { stdio: "ignore" });
  return ["--index", join(folder, name)];
}
const example = join(root, "server/example/documents.jsonl");
const open = await setUp(
  after,
  serve([
    ...indexed("example", example, "--field=title", "--field=text"),
    ...indexed("notes", join(folder, "notes.jsonl")),
  ]),
);

const column = (page, name) => page.getByRole("region", { name });

test("a word is split with no API request; then “car” finds “automobile”, and says why", async (t) => {
  const page = await open(t);
  const asked = [];
  page
    .context()
    .on("request", (request) => request.url().includes("/v1/") && asked.push(request.url()));
  await page.reload();
  await page.getByRole("combobox").fill("plane");
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "airplane", exact: true }).waitFor();
  assert.deepEqual(asked, []);

  await page.getByRole("link", { name: "Search" }).click();
  await page.getByRole("textbox").fill("car");
  assert.match(await page.getByRole("contentinfo").innerText(), /^Your files stay/);
  await assertAccessible(page);
  await page.keyboard.press("Enter");
  const showroom = column(page, "With synonyms")
    .getByRole("listitem")
    .filter({ hasText: "showroom" });
  assert.equal(await showroom.locator("mark.synonym").first().textContent(), "automobile");
  assert.match(
    await showroom.locator(".reason").textContent(),
    /^automobile stands for “car”, in the sense/,
  );
  assert.doesNotMatch(await column(page, "As typed").textContent(), /showroom/);
  await assertAccessible(page);

  const chip = (state) => page.locator(`.sense-chip${state}`).first();
  await chip(".used")
    .getByRole("button", { name: /^Switch off/ })
    .click();
  await showroom.waitFor({ state: "detached" });
  await assertAccessible(page);
  await chip(".off").getByRole("button", { name: /^Pin/ }).click();
  await showroom.waitFor();
  await page.reload();
  await chip(".pinned").waitFor();
  assert.equal(await page.getByRole("textbox").inputValue(), "car");
  await assertAccessible(page);
});

test("on a phone: another index, paging, and markup that stays text", async (t) => {
  const page = await open(t, "#/search?q=tulip", PHONE);
  await page.getByRole("radio", { name: "notes" }).check();
  await column(page, "As typed").getByText("12 results").waitFor();
  assert.match(await column(page, "As typed").textContent(), /<img src=x> tulip/);
  assert.equal(await page.locator("main img").count(), 0);
  await assertAccessible(page);
  await page.getByRole("link", { name: "Next" }).click();
  await page.waitForFunction(() => document.querySelectorAll(".hits li").length === 4);
});

test("a server's key is asked for, and one with no index offers no search", async (t) => {
  const key = "a-key-for-this-test-only";
  const locked = await serve(indexed("locked", example), { POLYSEME_API_KEY: key });
  const bare = await serve();
  t.after(() => [locked.close(), bare.close()]);
  const page = await open(t);
  await page.goto(`${locked.url}#/search?q=car`);
  for (const [typed, shown] of [
    ["wrong", "refused that key"],
    [key, "With synonyms"],
  ]) {
    await page.getByLabel("API key").fill(typed);
    await page.keyboard.press("Enter");
    await page.getByText(shown).waitFor();
    await assertAccessible(page);
  }
  await page.goto(bare.url);
  await page.getByRole("link", { name: "Files" }).waitFor();
  assert.equal(await page.getByRole("link", { name: "Search" }).count(), 0);
});
