import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, PHONE, setUp } from "./harness.js";

const open = await setUp(after);

const word = (page, name) => page.getByRole("link", { name, exact: true }).first();
const headword = (page, name) =>
  page.getByRole("heading", { level: 1, name, exact: true }).waitFor();
const focused = (page) => page.evaluate(() => document.activeElement.textContent);

test("a word is split in the browser, with no API request and none to another host", async (t) => {
  const page = await open(t, "", { permissions: ["clipboard-read", "clipboard-write"] });
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await page.reload();
  await word(page, "bright").waitFor();
  await assertAccessible(page);
  await page.getByRole("combobox").fill("plane");
  await page.keyboard.press("Enter");
  const card = page.locator(".sense", { has: word(page, "airplane") });
  assert.equal(await card.locator(".pos").textContent(), "noun");
  assert.equal(await card.getByRole("link", { name: "flat" }).count(), 0);
  await assertAccessible(page);

  assert.ok(requests.some((url) => url.includes("en.lex.gz")));
  const needless = (url) => !url.startsWith(open.site.url) || /v1\/|plane|moby|tools/.test(url);
  assert.deepEqual(requests.filter(needless), []);

  await t.test("a word is followed, and back and forward work", async () => {
    await word(page, "airplane").click();
    await headword(page, "airplane");
    await page.goBack();
    await headword(page, "plane");
    assert.equal(await page.getByRole("combobox").inputValue(), "plane");
    await page.goForward();
    await headword(page, "airplane");
    assert.equal(await page.title(), "airplane · polyseme");
  });

  await t.test("a word, or a whole sense, is copied", async () => {
    const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
    await page.getByRole("radio", { name: "Copy" }).check();
    await page.getByRole("button", { name: "aeroplane", exact: true }).click();
    await page.getByText("Copied “aeroplane”").waitFor();
    assert.equal(await clipboard(), "aeroplane");
    await page.getByRole("button", { name: /^Copy the words/ }).click();
    await page.getByText("Copied the words").waitFor();
    assert.deepEqual((await clipboard()).split(", ").sort(), ["aeroplane", "plane"]);
  });
});

test("the keyboard alone completes, chooses and follows a word", async (t) => {
  const page = await open(t);
  await page.locator("[role=combobox]:focus").waitFor();
  await page.keyboard.type("airpl");
  await page.getByRole("option", { name: "airplane", exact: true }).waitFor();
  await page.waitForFunction(
    () => document.querySelector("[role=option]").textContent === "airplane",
  );
  await page.keyboard.press("ArrowDown");
  await assertAccessible(page);
  await page.keyboard.press("Enter");
  await headword(page, "airplane");
  for (let i = 0; i < 10 && (await focused(page)) !== "plane"; i++)
    await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await headword(page, "plane");
  await page.locator("h1:focus").waitFor();
  await page.keyboard.type("/mice\n");
  await page.getByText("with those of “mouse”").waitFor();
});

test("on a phone: near spellings, opposites and parts of speech", async (t) => {
  const page = await open(t, "#/?word=hapy", PHONE);
  await headword(page, "No entry for “hapy”");
  await assertAccessible(page);
  await word(page, "happy").click();
  await page.getByRole("list", { name: "opposite" }).getByText("unhappy").first().waitFor();
  await assertAccessible(page);
  await page.goto(`${open.site.url}#/?word=run`);
  await page.getByRole("radio", { name: "noun" }).check();
  assert.deepEqual(new Set(await page.locator(".pos").allTextContents()), new Set(["noun"]));
});

test("the broad thesaurus loads on demand, folds, and joins the precise one", async (t) => {
  const page = await open(t, "#/?word=spring");
  await headword(page, "spring");
  await page.getByRole("radio", { name: "Broad" }).check();
  const list = page.locator(".words", { has: page.locator(".fold") }).first();
  await list.waitFor();
  assert.match(page.url(), /in=en-moby/);
  const folded = await list.getByRole("link").count();
  const more = Number.parseInt(await list.locator(".fold").textContent(), 10);
  await list.locator(".fold").click();
  assert.equal(await list.getByRole("link").count(), folded + more);

  // Moby has no entry for the first, and WordNet none for the second.
  await page.goto(`${open.site.url}#/?word=email&in=both`);
  await headword(page, "email");
  await page.goto(`${open.site.url}#/?word=a+bit+much&in=both`);
  await headword(page, "a bit much");
});

test("a failed download is named, and the next look-up tries again", async (t) => {
  const page = await open(t);
  await page
    .context()
    .route("**/en-moby.lex.gz*", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.goto(`${open.site.url}#/?word=plane&in=en-moby`);
  await page.getByRole("alert").getByText("status 503").waitFor();
  await page.goto(`${open.site.url}#/?word=bank&in=en-moby`);
  await headword(page, "bank");
});
