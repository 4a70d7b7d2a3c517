import type { Bytes } from "./module.js";

/** A file, gzipped or not: its contents, its URL or, in Node, its path. */
export type Input = string | URL | Blob | ArrayBuffer | Uint8Array;

interface NodeProcess {
  getBuiltinModule?(name: string): { readFile(path: string | URL): Promise<Bytes> };
}

const isAddress = (input: Input) => typeof input === "string" || input instanceof URL;

/** Returns the contents of a file, which it unpacks as it arrives. */
export async function read(input: Input): Promise<Bytes> {
  try {
    const [ahead, whole] = (await open(input)).tee();
    // The first byte decides, not the name: some hosts unpack a .gz file on the way.
    const reader = ahead.getReader();
    const gzipped = (await reader.read()).value?.[0] === 0x1f;
    reader.cancel().catch(() => {}); // a fault reaches the other branch too
    const body = gzipped ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
    return new Uint8Array(await new Response(body).arrayBuffer());
  } catch (cause) {
    const reason = (cause as Error).message || "it is damaged or cut short";
    throw new Error(`cannot load ${isAddress(input) ? input : "the file"}: ${reason}`, { cause });
  }
}

async function open(input: Input): Promise<ReadableStream<Bytes>> {
  if (!isAddress(input)) return new Blob([input as BlobPart]).stream();
  // Unlike an import, this is nothing that a bundler would try to resolve.
  const { process } = globalThis as { process?: NodeProcess };
  const fs = process?.getBuiltinModule?.("node:fs/promises");
  if (fs && !/^https?:/.test(String(input))) {
    return open(await fs.readFile(/^file:/.test(String(input)) ? new URL(input) : input));
  }
  const response = await fetch(input);
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  if (response.headers.get("Content-Type")?.startsWith("text/html")) {
    throw new Error("the server sent a web page in its place");
  }
  return response.body;
}
