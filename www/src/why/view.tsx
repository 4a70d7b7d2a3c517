import "./why.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Linkage, Measure, Tree } from "../engine/engine.js";
import { lookUp } from "../engine/lookup.js";
import { Examples, Loading, Trouble } from "../lookup/states.js";
import { WordBar } from "../lookup/word-bar.js";
import { useAsync } from "../shell/async.js";
import { type Choice, count, Segments } from "../shell/controls.js";
import { useRoute } from "../shell/route.js";
import { useSource } from "../shell/source.js";
import { Hierarchy } from "./hierarchy.js";
import { Methods } from "./methods.js";

const LINKAGES: Choice<Linkage>[] = [
  { value: "single", name: "Single", hint: "Groups join by their closest pair, as in the paper" },
  { value: "average", name: "Average", hint: "Groups join by the mean of their pairs" },
  { value: "complete", name: "Complete", hint: "Groups join by their farthest pair" },
];

const MEASURES: Choice<Measure>[] = [
  {
    value: "matching",
    name: "Matching",
    hint: "Words that both list or both lack, as in the paper",
  },
  { value: "jaccard", name: "Jaccard", hint: "Only words that both list" },
];

export default function Why() {
  const source = useSource();
  const asked = useRoute().params.get("word");
  const word = source.bilingual ? null : asked;
  const [linkage, setLinkage] = useState<Linkage>("single");
  const [measure, setMeasure] = useState<Measure>("matching");
  const { value, error, pending } = useAsync(async () => {
    if (!word) return undefined;
    const tree = await lookUp<Tree>(source.id, "tree", { word, linkage, measure, brief: true });
    return { tree, from: source.id };
  }, [word, source, linkage, measure]);

  function unchain() {
    setLinkage("average");
    setMeasure("jaccard");
  }

  return (
    <div class={word ? "why" : "why welcome"}>
      {!word && (
        <hgroup>
          <h1>See why words part</h1>
          <p>
            {source.bilingual
              ? "The tree is drawn from a thesaurus. Choose one below."
              : "Synonyms of one sense list the same words. That alone is enough to draw their family tree."}
          </p>
        </hgroup>
      )}
      <WordBar thesauriOnly />
      {!word && !source.bilingual && <Examples source={source} />}
      {word && pending && <Loading source={source} />}
      {word && !pending && <Trouble word={word} error={error} />}
      {word && value && (
        <article>
          <header class="headword">
            <h1>{value.tree.base ?? value.tree.word}</h1>
            <p class="muted">{count(value.tree.words.length, "synonym")}</p>
            <div class="toolbar">
              <Segments
                label="Linkage"
                showLabel
                choices={LINKAGES}
                value={linkage}
                onChange={setLinkage}
              />
              <Segments
                label="Similarity"
                showLabel
                choices={MEASURES}
                value={measure}
                onChange={setMeasure}
              />
            </div>
          </header>
          <Explanation {...value}>
            {chained(value.tree) && (
              <p class="advice">
                On a long list, the paper’s settings chain nearly every word into one sense.
                <button type="button" onClick={unchain}>
                  Try average linkage with Jaccard
                </button>
              </p>
            )}
          </Explanation>
        </article>
      )}
    </div>
  );
}

const chained = ({ words, senses, linkage }: Tree) =>
  linkage === "single" &&
  words.length > 50 &&
  senses.some((s) => s.words.length > 0.8 * words.length);

function Explanation(props: { tree: Tree; from: string; children: ComponentChildren }) {
  const { tree, from } = props;
  return (
    <div class="stack">
      {tree.merges.length === 0 ? (
        <p class="card muted">A tree needs at least two synonyms.</p>
      ) : (
        <>
          <div class="legend">
            <p class="muted">
              The more synonyms two words share, the further right their branches meet. Move the cut
              to get coarser or finer senses.
              {tree.oneWay.length > 0 && ` A word marked † does not list “${tree.word}” back.`}
            </p>
            <p>
              <b>{tree.cophenetic?.toFixed(3) ?? "–"}</b>
              <span>
                cophenetic correlation
                <small class="muted">
                  {tree.cophenetic === null
                    ? "none, as all pairs are equally alike"
                    : "1 means the tree fits perfectly"}
                </small>
              </span>
            </p>
          </div>
          {props.children}
          <Hierarchy key={tree} first={tree} source={from} />
        </>
      )}
      <h2>Three methods, side by side</h2>
      <Methods key={`${from} ${tree.word}`} word={tree.word} source={from} />
    </div>
  );
}
