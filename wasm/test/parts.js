// The package and the Worker, set up as their users would. They need `make npm worker` first.

import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { found, root, scratch } from "../../www/test/harness.js";

export const tool = (name) => join(root, "node_modules/.bin", name);

/** An empty project with the packed tarball installed. Its polyseme.js re-exports the package. */
export function project() {
  const cwd = scratch();
  const tarball = found(join(root, "build/npm"), ".tgz");
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  writeFileSync(join(cwd, "polyseme.js"), 'export * from "polyseme";');
  execFileSync("npm", ["install", "--offline", "--no-audit", "--silent", tarball], { cwd });
  return cwd;
}

/**
 * Runs what `wrangler deploy` would upload, under workerd on the loopback address.
 * `files` take the places of the lexicon, the dictionary and its reverse.
 */
export async function worker(vars = {}, files = []) {
  const config = join(root, "wasm/worker/wrangler.toml");
  const out = scratch();
  Object.assign(process.env, {
    WRANGLER_SEND_METRICS: "false",
    WRANGLER_HIDE_BANNER: "true", // the banner looks for updates
    WRANGLER_LOG_PATH: out,
  });
  execFileSync(tool("wrangler"), ["deploy", "--dry-run", "--config", config, "--outdir", out]);
  for (const [i, file] of files.entries()) {
    const role = `${["lexicon", "dictionary", "reverse"][i]}.lex`;
    cpSync(file, found(out, role));
  }
  const { unstable_getMiniflareWorkerOptions } = await import("wrangler");
  const { workerOptions } = unstable_getMiniflareWorkerOptions(config);
  const miniflare = new Miniflare({
    ...workerOptions,
    bindings: { ...workerOptions.bindings, ...vars },
    modules: true,
    modulesRoot: out,
    scriptPath: join(out, "entry.js"),
    host: "127.0.0.1",
    port: 0,
    cf: false, // or it would be fetched from Cloudflare
  });
  return { url: (await miniflare.ready).href, close: () => miniflare.dispose() };
}
