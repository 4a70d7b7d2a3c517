package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/ordered"
	"github.com/polyseme/polyseme/index"
)

func searchCommand() *cobra.Command {
	var (
		synonyms synonymFlags
		request  api.SearchRequest
		file     string
	)
	cmd := &cobra.Command{
		Use:   "search INDEX QUERY | INDEX --queries FILE",
		Short: "Search an index, with the synonyms of the senses that fit",
		Example: `  polyseme search articles plane crash
  polyseme search articles '"lead singer" -tribute' --filter 'year>=2020' --weight title=2
  polyseme search articles --queries queries.jsonl --limit 100 --format trec`,
		Args: cobra.MinimumNArgs(1),
	}
	synonyms.addTo(cmd)
	query := addQueryFlags(cmd)
	addScopeFlags(cmd, &request)
	request.Limit = cmd.Flags().Int("limit", api.DefaultHits, "`number` of hits to show")
	cmd.Flags().IntVar(&request.Offset, "offset", 0, "`number` of hits to skip")
	cmd.Flags().StringVar(&file, "queries", "", queriesUsage)
	format := addFormat(cmd, "json", "trec")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		queries := []namedQuery{{"1", strings.Join(args[1:], " ")}}
		if (file == "") == (len(args) == 1) {
			return usageErrorf("give an index, then either a query or --queries")
		} else if file != "" {
			if queries, err = readFileWith(file, readQueries); err != nil {
				return err
			}
		}
		request.Query, request.Brief = query(""), *format == "trec"
		request.Plain, synonyms.bulk = request.Plain || file != "", file != ""
		out := bufio.NewWriter(cmd.OutOrStdout())
		defer out.Flush()
		return synonyms.withIndex(cmd, args[0], func(ix index.Index, service *api.Service) error {
			warnings, err := index.CheckFilters(cmd.Context(), ix, request)
			if err != nil {
				return err
			}
			for _, warning := range warnings {
				cmd.PrintErrln("polyseme:", warning)
			}
			return searchEach(cmd.Context(), ix, service, request, queries, func(q namedQuery, reply api.SearchReply) error {
				switch {
				case *format == "trec":
					return writeRun(out, q.id, request.Offset, reply.Hits)
				case *format == "json" && file != "":
					return writeJSON(out, struct {
						Query string `json:"query"`
						api.SearchReply
					}{q.id, reply})
				case *format == "json":
					return writeJSON(out, reply)
				case file != "":
					fmt.Fprintf(out, "\n%s: %s\n", printable(q.id), printable(q.text))
				}
				newStyle().hits(out, reply, request.Offset)
				return nil
			})
		})
	}
	return cmd
}

func addScopeFlags(cmd *cobra.Command, r *api.SearchRequest) {
	cmd.Flags().StringArrayVar(&r.Filter, "filter", nil, "keep documents that meet a `condition`: tag=news, tag!=draft, year>=2020")
	cmd.Flags().StringArrayVar(&r.Weight, "weight", nil, "weigh a field, as `FIELD=NUMBER`; 0 leaves it out")
}

// searchEach runs queries side by side, and reports their replies in order.
func searchEach(ctx context.Context, ix index.Index, service *api.Service, request api.SearchRequest,
	queries []namedQuery, report func(namedQuery, api.SearchReply) error,
) error {
	done := 0
	for reply, err := range ordered.Map(len(queries), 4, func(i int) (api.SearchReply, error) {
		r := request
		r.Q = queries[i].text
		return index.Search(ctx, ix, service, r)
	}) {
		if err == nil {
			err = report(queries[done], reply)
		} else if len(queries) > 1 {
			err = fmt.Errorf("query %s: %w", queries[done].id, err)
		}
		if done++; err != nil {
			return err
		}
	}
	return nil
}

// writeRun writes hits as the lines of a TREC run.
func writeRun(w io.Writer, query string, offset int, hits []api.Hit) error {
	for i, h := range hits {
		if strings.ContainsFunc(query+h.ID, unicode.IsSpace) {
			return fmt.Errorf("a TREC run cannot hold an id with a space (query %q, document %q): use --format json", query, h.ID)
		}
		if _, err := fmt.Fprintf(w, "%s Q0 %s %d %g polyseme\n", query, h.ID, offset+i+1, h.Score); err != nil {
			return err
		}
	}
	return nil
}

// hits prints a page of hits, each with the synonyms that found it.
func (s style) hits(w io.Writer, reply api.SearchReply, offset int) {
	fmt.Fprintln(w, plural(reply.Total, "hit"))
	for i, h := range reply.Hits {
		fmt.Fprintf(w, "%3d. %s  %s\n", offset+i+1, s.bold(h.ID), s.faint(fmt.Sprintf("%.2f", h.Score)))
		for _, snippet := range h.Snippets {
			fmt.Fprint(w, "     ", s.faint(snippet.Field+": "))
			for _, part := range snippet.Parts {
				text := whiteSpace().ReplaceAllString(part.Text, " ")
				switch {
				case part.Kind == "":
					fmt.Fprint(w, printable(text))
				case s.colour:
					fmt.Fprint(w, s.bold(text))
				default:
					fmt.Fprint(w, "[", printable(text), "]")
				}
			}
			fmt.Fprintln(w)
		}
		for _, m := range h.Matches {
			if m.Kind == "synonym" {
				fmt.Fprintln(w, "    ", s.faint(fmt.Sprintf("%q stands for %q %s", m.Text, m.For, origin(m.Sense))))
			}
		}
	}
	if len(reply.Expansion.Terms) > 0 {
		fmt.Fprintln(w)
	}
	s.expansion(w, reply.Expansion, false)
}

var whiteSpace = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\s+`) })

func origin(sense string) string {
	if sense == "" {
		return "by your rules"
	}
	return "in the sense " + sense
}
