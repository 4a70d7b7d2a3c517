// What the tests in Chromium share. They need `make build site` first.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const binary = join(root, "bin/polyseme");

export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

export function launch() {
  const name = process.env.CHROMIUM ?? "chromium";
  const executablePath = execFileSync("which", [name], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath });
}

/** A folder that is removed when the process ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "polyseme-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The path of the file in a folder whose name has this in it. */
export function found(folder, part) {
  const name = readdirSync(folder).find((name) => name.includes(part));
  return join(folder, name);
}

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

/** Starts a server on a free port of the loopback address. */
export async function listen(handler, path = "/") {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${path}`, close };
}

/** Serves a folder as a plain static host would, under a path. `requests` lists what it is asked. */
export async function host(folder = join(root, "build/site")) {
  const base = "/some/path/";
  const requests = [];
  const server = await listen(async (request, response) => {
    requests.push(`${request.method} ${request.url}`);
    const { pathname } = new URL(request.url, "http://host");
    const name = pathname.startsWith(base) ? pathname.slice(base.length) || "index.html" : "absent";
    const body = await readFile(join(folder, name)).catch(() => undefined);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "Content-Type": type }).end(body);
  }, base);
  return { ...server, requests };
}

/** Runs `polyseme serve` on a free port. */
export async function serve(args = [], env = {}) {
  const child = spawn(binary, ["serve", "--listen", "127.0.0.1:0", ...args], {
    env: { ...process.env, ...env },
    stdio: ["ignore", "ignore", "pipe"],
  });
  let log = "";
  const url = await new Promise((resolve, reject) => {
    child.on("exit", () => reject(new Error(`serve stopped: ${log}`)));
    child.stderr.on("data", (text) => {
      log = (log + text).slice(-2000);
      const [address] = /127\.0\.0\.1:[1-9]\d*/.exec(log) ?? [];
      if (address) resolve(`http://${address}/`);
    });
  });
  return { url, close: () => child.kill() };
}

/**
 * Gives a test file a browser and a server, by default a static host. Returns
 * `open(t, hash, options)`, which loads the page in a fresh profile with
 * Playwright's context options. A script error or a breach of the content
 * security policy fails the test.
 */
export async function setUp(after, server = host()) {
  const [browser, site] = await Promise.all([launch(), server]);
  after(() => Promise.all([browser.close(), site.close()]));
  async function open(t, hash = "", options = {}) {
    const context = await browser.newContext({ serviceWorkers: "block", ...options });
    const errors = [];
    context.setDefaultTimeout(60_000);
    context.on("weberror", (failure) => errors.push(failure.error().stack));
    context.on("console", (message) => {
      if (/Content.Security.Policy/i.test(message.text())) errors.push(message.text());
    });
    t.after(async () => {
      await context.close();
      assert.deepEqual(errors, []);
    });
    const page = await context.newPage();
    await page.goto(site.url + hash);
    return page;
  }
  return Object.assign(open, { site, browser });
}

/** Fails if axe-core finds any violation, in light or dark, or if the page scrolls sideways. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
    const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    assert.deepEqual(found, [], `in ${colorScheme}`);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `the page is ${width} pixels wide`);
}

/** Drops a file on the page, or on one element of it. */
export async function drop(page, name, content, selector = "main") {
  const dataTransfer = await page.evaluateHandle(
    ([name, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
      return transfer;
    },
    [name, Buffer.from(content).toString("base64")],
  );
  await page.dispatchEvent(selector, "drop", { dataTransfer });
}
