// A script of its own, which runs before the rest of the page has arrived. It starts
// the downloads that the first answer waits for, in a worker that the first Engine takes over.

import type { Prefetch } from "./protocol.js";

const { thesaurus, dictionary } = document.documentElement.dataset;
const english = !/[?&]in=/.test(location.hash) && (thesaurus ?? dictionary) === undefined;
const wanted = english ? [URLS.lookup, URLS.en] : [URLS.lookup];
const message: Prefetch = { prefetch: wanted.map((url) => new URL(url, document.baseURI).href) };
const worker = new Worker(URLS.worker);
worker.postMessage(message);
worker.onerror = () => delete window.earlyWorker;
window.earlyWorker = worker;
