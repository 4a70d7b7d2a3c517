// What www/generate fills in. Addresses are relative to the page.

declare const URLS: Record<"lookup" | "tools" | "worker" | "en" | "en-moby", string>;

/** The files that the page needs offline, and a digest of them. Only offline.ts has these. */
declare const OFFLINE: string[];
declare const VERSION: string;

interface Window {
  /** Left by engine/early.ts. */
  earlyWorker?: Worker;
}

declare module "*.css";
