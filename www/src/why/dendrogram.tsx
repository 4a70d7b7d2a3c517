import { useMemo, useState } from "preact/hooks";
import type { Tree } from "../engine/engine.js";
import { count, tone } from "../shell/controls.js";
import { type Band, bandsOf, branchesOf } from "./layout.js";

/** A folded band has room for no more words than this. */
const PREVIEW = 50;

const toneClass = (i: number | undefined) => (i === undefined ? "alone" : tone(i));

/** The tree, with the words at its right and the cut drawn at `x`. */
export function Dendrogram({ tree, x }: { tree: Tree; x: number }) {
  const [opened, setOpened] = useState<ReadonlySet<number>>(new Set());
  const { height, branches, list } = useMemo(() => {
    const bands = bandsOf(tree, opened);
    const dense = new Set(bands.filter((b) => b.height < 4 * b.leaves.length).map((b) => b.tone));
    const oneWay = new Set(tree.oneWay);
    const name = (leaf: number) => `${tree.words[leaf]}${oneWay.has(leaf) ? " †" : ""}`;
    const toggle = ({ start, open }: Band) =>
      setOpened(new Set(open ? [...opened].filter((s) => s !== start) : [...opened, start]));
    return {
      height: bands.reduce((sum, band) => sum + band.height, 0),
      branches: [...branchesOf(tree, bands)].map(([i, d]) => (
        <path key={i ?? "none"} class={`${toneClass(i)} ${dense.has(i) ? "dense" : ""}`} d={d} />
      )),
      list: bands.map((band) => (
        <BandItem key={band.start} band={band} name={name} onToggle={() => toggle(band)} />
      )),
    };
  }, [tree, opened]);

  return (
    <div class="dendrogram">
      <svg viewBox={`0 0 100 ${height}`} height={height} preserveAspectRatio="none" role="img">
        <title>Dendrogram of {count(tree.words.length, "synonym")}</title>
        {branches}
        <path class="cut" d={`M${x} 0V${height}`} />
      </svg>
      <ul>{list}</ul>
    </div>
  );
}

function BandItem(props: { band: Band; name(leaf: number): string; onToggle(): void }) {
  const { band, name } = props;
  const { sense, leaves, open } = band;
  const summary = sense?.words.slice(0, PREVIEW) ?? leaves.slice(0, PREVIEW).map(name);
  return (
    <li class={toneClass(band.tone)} style={{ height: `${band.height}px` }}>
      {band.foldable ? (
        <button type="button" aria-expanded={open} onClick={props.onToggle}>
          <b>{sense?.label ?? "each alone"}</b>
          <span>{count(leaves.length, "word")}</span>
        </button>
      ) : (
        sense && <b>{sense.label}</b>
      )}
      {open ? (
        <p class="leaves">{leaves.map(name).join("\n")}</p>
      ) : (
        <p class="summary">{summary.join(", ")}</p>
      )}
    </li>
  );
}
