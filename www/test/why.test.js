import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, drop, PHONE, setUp } from "./harness.js";

const open = await setUp(after);

/** Waits until the tree's senses of several words are these. */
const cutInto = (page, want) =>
  page.waitForFunction((want) => {
    const bands = document.querySelectorAll(".dendrogram li:not(.alone) .leaves");
    return (
      `${[...bands].map((band) => band.textContent.split("\n").sort().join(" ")).sort()}` === want
    );
  }, `${want}`);

test("the slider cuts the tree, beside the three methods", async (t) => {
  const page = await open(t);
  await drop(
    page,
    "small.txt",
    `bank: shore, coast, lender, treasury
     shore: bank, coast
     coast: bank, shore
     lender: bank, treasury
     treasury: bank, lender`,
  );
  await page.getByRole("radio", { name: "small.txt", checked: true }).waitFor();
  await page.getByRole("link", { name: "bank" }).click();
  await page.getByRole("link", { name: "Why" }).click();
  await cutInto(page, ["coast shore", "lender treasury"]);
  assert.equal(await page.locator(".legend b").textContent(), "1.000");
  await page.locator(".methods section:last-child li").first().waitFor();
  assert.deepEqual(await page.locator(".methods h3").allTextContents(), [
    "Auto",
    "Components",
    "Hierarchy",
  ]);
  assert.equal(await page.locator(".methods li").count(), 6);
  await assertAccessible(page);

  await page.getByRole("slider").press("ArrowLeft");
  await cutInto(page, ["coast lender shore treasury"]);
  await page.getByRole("slider").press("End");
  await cutInto(page, []);
  assert.equal(await page.locator("output").textContent(), "4 senses");
  await page.getByRole("button", { name: "Coarser" }).click();
  await cutInto(page, ["coast shore", "lender treasury"]);
});

test("a tree of hundreds of words folds, and a sense opens to a line a word", async (t) => {
  const page = await open(t, "#/why?word=spring&in=en-moby", PHONE);
  await page.getByText(/^[45]\d\d synonyms$/).waitFor();
  assert.ok((await page.locator(".dendrogram").boundingBox()).height < PHONE.viewport.height);
  await assertAccessible(page);
  const band = page.locator(".dendrogram li:has(button)").first();
  const size = Number.parseInt(await band.locator("button span").textContent(), 10);
  await band.getByRole("button").click();
  assert.equal((await band.locator(".leaves").textContent()).split("\n").length, size);
  await page.getByRole("button", { name: /^Try average/ }).click();
  assert.ok(await page.getByRole("radio", { name: "Jaccard" }).isChecked());
  await page.locator(".advice").waitFor({ state: "detached" });
});
