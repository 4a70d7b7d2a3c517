import assert from "node:assert/strict";
import { after, test } from "node:test";
import { worker } from "./parts.js";

const { url, close } = await worker({ ALLOW_ORIGIN: "https://example.org" });
after(close);

const post = (body) => ({ method: "POST", body });

test("replies say how long they may be cached", async () => {
  const day = "public, max-age=86400";
  for (const [route, init, status, caching] of [
    ["v1/senses?word=plane", {}, 200, day],
    ["v1/senses?word=plane", { method: "HEAD" }, 200, day],
    ["v1/senses?word=plaen", {}, 404, day],
    ["v1/senses", post('{"word": "plane"}'), 200, "no-store"],
    ["v1/senses", post("{"), 400, "no-store"],
    ["v1/senses", post(" ".repeat(2 << 20)), 413, "no-store"],
    ["v1/indexes/books/search?q=car", {}, 404, day],
    ["healthz", {}, 200, "no-store"],
  ]) {
    const response = await fetch(url + route, init);
    await response.arrayBuffer();
    const header = (name) => response.headers.get(name);
    assert.deepEqual([response.status, header("cache-control")], [status, caching], route);
    assert.equal(header("content-type"), `application/${status === 200 ? "" : "problem+"}json`);
    assert.equal(header("access-control-allow-origin"), "https://example.org");
  }
});

test("one instance keeps overlapping requests apart", async () => {
  const words = ["plane", "bank", "run", "spring", "bright", "café"];
  const ask = async (i) => {
    const word = words[i % words.length];
    const response = await (i % 5 < 2
      ? fetch(`${url}v1/senses`, post(JSON.stringify({ word })))
      : fetch(`${url}v1/senses?${new URLSearchParams({ word })}`));
    const reply = await response.json();
    assert.ok((reply.word ?? reply.detail).includes(word));
  };
  for (let round = 0; round < 10; round++) {
    await Promise.all(Array.from({ length: 30 }, (_, i) => ask(i)));
  }
});

test("it serves the page, and a description of just its own routes", async () => {
  const { paths } = await (await fetch(`${url}openapi.json`)).json();
  assert.ok(paths["/v1/expand"]);
  for (const path of Object.keys(paths)) {
    assert.notEqual((await fetch(new URL(path, url), { method: "HEAD" })).status, 404, path);
  }
  assert.match(await (await fetch(url)).text(), /<html data-dictionary.*<title>polyseme/s);
  assert.equal((await fetch(`${url}lexicons/en.lex.gz`, { method: "HEAD" })).status, 200);
});
