import type { Bytes } from "./module.js";

/** A file, gzipped or not: its contents, its URL or, in Node, its path. */
export type Input = string | URL | Blob | ArrayBuffer | Uint8Array;

interface NodeProcess {
  getBuiltinModule?(name: string): { readFile(path: string | URL): Promise<Bytes> };
}

/** Returns the contents of a file, unpacked. */
export async function read(input: Input): Promise<Bytes> {
  const blob = await open(input);
  // The first bytes decide, not the name: some hosts unpack a .gz file on the way.
  const [first, second] = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
  const gzipped = first === 0x1f && second === 0x8b;
  const body = gzipped ? blob.stream().pipeThrough(new DecompressionStream("gzip")) : blob;
  try {
    return new Uint8Array(await new Response(body).arrayBuffer());
  } catch (cause) {
    throw new Error(`${isAddress(input) ? input : "the file"} is damaged or cut short`, { cause });
  }
}

const isAddress = (input: Input) => typeof input === "string" || input instanceof URL;

async function open(input: Input): Promise<Blob> {
  if (!isAddress(input)) return new Blob([input as BlobPart]);
  // Unlike an import, this is nothing that a bundler would try to resolve.
  const { process } = globalThis as { process?: NodeProcess };
  const fs = process?.getBuiltinModule?.("node:fs/promises");
  if (fs && !/^https?:/.test(String(input))) return new Blob([await fs.readFile(input)]);
  try {
    const response = await fetch(input);
    if (!response.ok) throw new Error(`status ${response.status}`);
    return await response.blob();
  } catch (cause) {
    throw new Error(`cannot download ${input}: ${(cause as Error).message}`, { cause });
  }
}
