// The geometry of a dendrogram: x from 0 (the root's side) to 100 (the words'), y in pixels.
//
// A long list stays readable because each sense is squeezed into a band of a few
// lines, which can be opened to one line a word. Every branch is still drawn.

import type { Sense, Tree } from "../engine/engine.js";

/** The height of a word's line, as in why.css. */
const ROW = 26;
/** A list of up to this many words has a line for each. */
const SHORT = 48;

/** Neighbouring words that form one sense, or that are each alone. */
export interface Band {
  /** Its place in `Tree.order`, which identifies it. */
  start: number;
  leaves: number[];
  sense: Sense | undefined;
  /** Counts the bands that have a sense. */
  tone: number | undefined;
  foldable: boolean;
  open: boolean;
  height: number;
}

export function bandsOf(tree: Tree, opened: ReadonlySet<number>): Band[] {
  const senseOf = new Map<string | undefined, Sense>();
  for (const sense of tree.senses) {
    if (sense.words.length > 1) for (const word of sense.words) senseOf.set(word, sense);
  }
  const runs: Pick<Band, "start" | "leaves" | "sense">[] = [];
  for (const [start, leaf] of tree.order.entries()) {
    const [sense, last] = [senseOf.get(tree.words[leaf]), runs.at(-1)];
    if (last && last.sense === sense) last.leaves.push(leaf);
    else runs.push({ start, leaves: [leaf], sense });
  }
  let tones = 0;
  return runs.map((run) => {
    const size = run.leaves.length;
    const foldable = tree.words.length > SHORT && size > 2;
    const open = !foldable || opened.has(run.start);
    const lines = open ? size + Number(foldable) : Math.min(6, 2 + Math.floor(Math.sqrt(size) / 4));
    return { ...run, tone: run.sense && tones++, foldable, open, height: lines * ROW + 8 };
  });
}

/** The x of each merge: its similarity, on a scale that the tree fills. */
export function positionsOf({ merges }: Tree): number[] {
  const [high, low] = [merges[0]?.similarity ?? 1, merges.at(-1)?.similarity ?? 0];
  return merges.map((m) => (high > low ? 5 + (88 * (m.similarity - low)) / (high - low) : 50));
}

/** A place to cut the tree: between two heights of merges, or beyond them all. */
export interface Cut {
  x: number;
  /** Where the next finer cut begins. */
  until: number;
  senses: number;
}

/** Every distinct cut, the coarsest first. */
export function cutsOf(tree: Tree): Cut[] {
  const cuts: Cut[] = [];
  let from = 0;
  for (const [i, until] of [...positionsOf(tree).reverse(), 100].entries()) {
    if (until - from > 1e-3) cuts.push({ x: (from + until) / 2, until, senses: i + 1 });
    from = until;
  }
  return cuts;
}

/** SVG path data for the branches, by tone; those that join senses have none. */
export function branchesOf(tree: Tree, bands: Band[]): Map<number | undefined, string> {
  const nodes: { x: number; y: number; tone: number | undefined }[] = [];
  let top = 0;
  for (const { leaves, tone, foldable, open, height } of bands) {
    const heading = foldable && open ? ROW : 0;
    const step = (height - 8 - heading) / leaves.length;
    for (const [i, leaf] of leaves.entries()) {
      nodes[leaf] = { x: 100, y: top + 4 + heading + (i + 0.5) * step, tone };
    }
    top += height;
  }
  const paths = new Map<number | undefined, string>();
  const positions = positionsOf(tree);
  for (const [i, { left, right }] of tree.merges.entries()) {
    const [a, b, x] = [nodes[left], nodes[right], positions[i]];
    if (!a || !b || x === undefined) continue;
    const tone = a.tone === b.tone ? a.tone : undefined;
    nodes[tree.words.length + i] = { x, y: (a.y + b.y) / 2, tone };
    const [ax, ay, mx, by, bx] = [a.x, a.y, x, b.y, b.x].map((n) => n.toFixed(1));
    paths.set(tone, `${paths.get(tone) ?? ""}M${ax} ${ay}H${mx}V${by}H${bx}`);
  }
  return paths;
}
