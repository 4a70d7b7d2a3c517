import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, setUp } from "./harness.js";

const open = await setUp(after);

test("a word is split in the browser, with no API request", async (t) => {
  const page = await open(t);
  await page.getByRole("combobox").fill("plane");
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "airplane", exact: true }).waitFor();
  assert.deepEqual(
    open.site.requests.filter((r) => /v1|plane/.test(r)),
    [],
  );
  await assertAccessible(page);
});
