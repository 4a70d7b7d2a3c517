package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/eval"
	"github.com/polyseme/polyseme/core/expand"
	"github.com/polyseme/polyseme/core/text"
	"github.com/polyseme/polyseme/index"
)

// shownQueries is how many of the most helped, and of the most hurt, are listed.
const shownQueries = 5

// A comparison scores each way to expand, and lists the queries on which expanding by sense differs most from none.
type comparison struct {
	Queries int            `json:"queries"`
	Methods []methodScores `json:"methods"`
	Helped  []change       `json:"helped"`
	Hurt    []change       `json:"hurt"`
}

type methodScores struct {
	Method string  `json:"method"`
	NDCG   float64 `json:"ndcg10"`
	Recall float64 `json:"recall100"`
	Hits   float64 `json:"hits"` // for the average query
}

type change struct {
	Query  string  `json:"query"`
	Text   string  `json:"text"`
	Before float64 `json:"before"`
	After  float64 `json:"after"`
}

func evalSearchCommand() *cobra.Command {
	var (
		synonyms       = synonymFlags{bulk: true}
		request        = api.SearchRequest{Query: api.Query{Plain: true}, Limit: new(100), Brief: true}
		queries, qrels string
	)
	cmd := &cobra.Command{
		Use:     "search INDEX --queries FILE --qrels FILE",
		Short:   "Compare the ways to expand on your own relevance judgements",
		Example: "  polyseme eval search articles --queries queries.jsonl --qrels qrels.tsv --synonyms rules.txt",
		Args:    cobra.ExactArgs(1),
	}
	synonyms.addTo(cmd)
	addScopeFlags(cmd, &request)
	cmd.Flags().StringVar(&queries, "queries", "", queriesUsage)
	cmd.Flags().StringVar(&qrels, "qrels", "", "`file` of judgements: query, document and grade on each line")
	_, _ = cmd.MarkFlagRequired("queries"), cmd.MarkFlagRequired("qrels") // they fail only for a flag that does not exist
	match := addChoice(cmd, "match", "how many of the words a hit needs", "any", "all")
	format := addFormat(cmd, "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		judged, judgements, err := readJudged(queries, qrels)
		if err != nil {
			return err
		}
		if lacking := len(judgements) - len(judged); lacking > 0 {
			cmd.PrintErrf("%s lacks %d of the judged queries, which are left out\n", queries, lacking)
		}
		request.Match = *match
		return synonyms.withIndex(cmd, args[0], func(ix index.Index, service *api.Service) error {
			c, err := compareExpansions(cmd.Context(), ix, service, request, judged, judgements)
			if err != nil {
				return err
			} else if *format == "json" {
				return writeJSON(cmd.OutOrStdout(), c)
			}
			return c.print(cmd.OutOrStdout())
		})
	}
	return cmd
}

// readJudged returns the queries that have a relevant document.
func readJudged(queriesPath, qrelsPath string) ([]namedQuery, eval.Judgements, error) {
	queries, err := readFileWith(queriesPath, readQueries)
	if err != nil {
		return nil, nil, err
	}
	judgements, err := readFileWith(qrelsPath, eval.ReadJudgements)
	if err != nil {
		return nil, nil, err
	}
	if queries = slices.DeleteFunc(queries, func(q namedQuery) bool { return judgements[q.id] == nil }); len(queries) == 0 {
		return nil, nil, fmt.Errorf("%s judges none of the queries in %s", qrelsPath, queriesPath)
	}
	return queries, judgements, nil
}

func compareExpansions(ctx context.Context, ix index.Index, service *api.Service, r api.SearchRequest,
	queries []namedQuery, judgements eval.Judgements,
) (comparison, error) {
	c, n := comparison{Queries: len(queries), Helped: []change{}, Hurt: []change{}}, float64(len(queries))
	scores := map[string][]float64{} // by method, then by query
	for _, method := range []string{"none", "rules", "all", "senses", "feedback"} {
		if r.Expand, r.Feedback = expand.Mode(method), method == "feedback"; r.Feedback {
			r.Expand = expand.BySense
		} else if r.Expand == expand.RulesOnly && service.Rules == nil {
			continue
		}
		var sum methodScores
		err := searchEach(ctx, ix, service, r, queries, func(q namedQuery, reply api.SearchReply) error {
			ranking := make([]string, len(reply.Hits))
			for i, h := range reply.Hits {
				ranking[i] = h.ID
			}
			ndcg := judgements[q.id].NDCG(ranking, 10)
			scores[method] = append(scores[method], fourPlaces(ndcg))
			sum.NDCG, sum.Recall, sum.Hits = sum.NDCG+ndcg, sum.Recall+judgements[q.id].Recall(ranking, 100), sum.Hits+float64(reply.Total)
			return nil
		})
		if err != nil {
			return c, err
		}
		c.Methods = append(c.Methods, methodScores{method, fourPlaces(sum.NDCG / n), fourPlaces(sum.Recall / n), fourPlaces(sum.Hits / n)})
	}
	for i, q := range queries {
		if changed := (change{q.id, q.text, scores["none"][i], scores["senses"][i]}); changed.After > changed.Before {
			c.Helped = append(c.Helped, changed)
		} else if changed.After < changed.Before {
			c.Hurt = append(c.Hurt, changed)
		}
	}
	c.Helped, c.Hurt = largest(c.Helped), largest(c.Hurt)
	return c, nil
}

func fourPlaces(x float64) float64 { return math.Round(x*1e4) / 1e4 }

func largest(changes []change) []change {
	slices.SortStableFunc(changes, func(a, b change) int { return cmp.Compare(math.Abs(b.After-b.Before), math.Abs(a.After-a.Before)) })
	return changes[:min(len(changes), shownQueries)]
}

func (c comparison) print(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "queries: %d\n\nexpand\tnDCG@10\trecall@100\thits\n", c.Queries)
	for _, m := range c.Methods {
		fmt.Fprintf(w, "%s\t%.4f\t%.4f\t%.1f\n", m.Method, m.NDCG, m.Recall, m.Hits)
	}
	for i, changes := range [][]change{c.Helped, c.Hurt} {
		if len(changes) > 0 {
			fmt.Fprintf(w, "\nmost %s by senses\n", [...]string{"helped", "hurt"}[i])
		}
		for _, changed := range changes {
			fmt.Fprintf(w, "%s\t%.3f → %.3f\t%.80s\n", printable(changed.Query), changed.Before, changed.After, printable(text.Squeeze(changed.Text)))
		}
	}
	return w.Flush()
}
