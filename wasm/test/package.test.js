import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { host, root, setUp } from "../../www/test/harness.js";
import { project, tool } from "./parts.js";

const folder = project();
const { load, ProblemError } = await import(join(folder, "polyseme.js"));
const packed = join(folder, "node_modules/polyseme/en.lex.gz");
const open = await setUp(after, host(folder));

const hasAirplane = ({ senses }) => senses.some((sense) => sense.words.includes("airplane"));

test("a lexicon loads by name, path, URL or contents", async () => {
  const bytes = readFileSync(packed);
  const served = `${open.site.url}node_modules/polyseme/en.lex.gz`;
  for (const lexicon of ["en-moby", packed, served, new Blob([bytes]), gunzipSync(bytes)]) {
    assert.ok(hasAirplane((await load({ lexicon })).senses("plane")));
  }
});

test("a bad lexicon is refused with the cause", async () => {
  const bytes = readFileSync(packed);
  writeFileSync(join(folder, "page.html"), "<!doctype html>");
  for (const [lexicon, cause] of [
    ["absent.lex", /absent.lex: ENOENT/],
    [`${open.site.url}absent.lex`, /absent.lex: status 404/],
    [`${open.site.url}page.html`, /page.html: the server sent a web page/],
    [Buffer.from("plane: airplane"), /not a compiled lexicon/],
    [new Uint8Array(), /not a compiled lexicon/],
    [bytes.subarray(0, 1000), /cannot load the file/],
    [gunzipSync(bytes).subarray(0, 1000), /cut short/],
  ]) {
    await assert.rejects(load({ lexicon }), cause);
  }
});

test("its module is within 1.5 MB", (t) => {
  const { size } = statSync(join(folder, "node_modules/polyseme/lookup.wasm.gz"));
  t.diagnostic(`${size} bytes`);
  assert.ok(size <= 1_500_000);
});

test("a refusal is a ProblemError, and does no harm", async () => {
  const thesaurus = await load();
  assert.throws(
    () => thesaurus.senses("airplain"),
    (error) => error instanceof ProblemError && error.problem.suggestions.includes("airplane"),
  );
  assert.throws(() => thesaurus.senses(7), /word cannot be a JSON number/);
  assert.ok(hasAirplane(thesaurus.senses("plane")));
});

test("its types fit real replies, and catch a mistake", async () => {
  const lex = (name) => join(root, `build/worker/${name}.lex`);
  const p = await load({ dictionary: lex("dictionary"), reverse: lex("reverse") });
  const replies = [
    ["Entry", p.senses("running")],
    ["Entry", p.senses("bright")],
    ["Entry", p.translate("spring")],
    ["Tree", p.tree("planes")],
    ["Expansion", p.expand("plane crash", { format: "lucene" })],
    ["Completions", p.complete("pla")],
    ["About", p.about()],
  ];
  const source = `
    import type * as polyseme from "polyseme";
    import { load } from "polyseme";
    // @ts-expect-error
    (await load()).senses("plane", { method: "guess" });
    ${replies.map(([type, r], i) => `const r${i}: polyseme.${type} = ${JSON.stringify(r)};`).join("\n")}`;
  writeFileSync(join(folder, "check.ts"), source);
  const args = ["--strict", "--noEmit", "--module", "nodenext", "check.ts"];
  const { stdout, status } = spawnSync(tool("tsc"), args, { cwd: folder, encoding: "utf8" });
  assert.equal(status, 0, stdout);
});

test("the example in its README works in Chromium", async (t) => {
  const readme = readFileSync(join(folder, "node_modules/polyseme/README.md"), "utf8");
  writeFileSync(join(folder, "index.html"), /```html\n(.*?)```/s.exec(readme)[1]);
  const page = await open(t);
  await page.waitForFunction(() => document.querySelector("textarea").onselect);
  await page.getByRole("textbox").fill("we took the plane");
  await page.keyboard.press("Control+Shift+ArrowLeft");
  await page.getByText("aeroplane").waitFor();
});
