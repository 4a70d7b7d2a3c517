package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/expand"
	"github.com/polyseme/polyseme/index"
)

func expandCommand() *cobra.Command {
	var (
		synonyms synonymFlags
		request  api.ExpandRequest
	)
	cmd := &cobra.Command{
		Use:   "expand QUERY",
		Short: "Show what a query would search for, or print it for another engine",
		Example: `  polyseme expand plane crash --index articles
  polyseme expand cheap car --synonyms rules.txt --format opensearch --field title^2 --field body`,
		Args: cobra.MinimumNArgs(1),
	}
	synonyms.addTo(cmd)
	query := addQueryFlags(cmd)
	cmd.Flags().StringVar(&request.Index, "index", "", "`index` whose documents choose the senses")
	cmd.Flags().StringVar(&request.Language, "language", "", "`code` of the query's language, when there is no index")
	cmd.Flags().StringArrayVar(&request.Field, "field", nil, "`field` for the opensearch query to search (default the index's)")
	cmd.MarkFlagsMutuallyExclusive("index", "language")
	format := addFormat(cmd, "json", "lucene", "opensearch")
	cmd.RunE = func(cmd *cobra.Command, words []string) (err error) {
		if request.Query = query(strings.Join(words, " ")); *format != "text" {
			request.Format = *format
		}
		var reply api.ExpandReply
		if request.Index != "" {
			err = synonyms.withIndex(cmd, request.Index, func(ix index.Index, service *api.Service) (err error) {
				reply, err = index.Expand(cmd.Context(), ix, service, request)
				return err
			})
		} else if service, openErr := synonyms.open(cmd, request.Language); openErr != nil {
			return openErr
		} else {
			reply, err = service.Expand(cmd.Context(), request)
		}
		switch out := cmd.OutOrStdout(); {
		case err != nil:
		case *format == "json":
			err = writeJSON(out, reply)
		case *format == "opensearch":
			err = writeJSON(out, reply.OpenSearch)
		case *format == "lucene":
			_, err = fmt.Fprintln(out, printable(reply.Lucene))
		default:
			newStyle().expansion(out, reply.Expansion, true)
		}
		return err
	}
	return cmd
}

// expansion prints what each term also finds and, if asked, its senses with a star on those used.
func (s style) expansion(w io.Writer, e expand.Expansion, senses bool) {
	for _, t := range e.Terms {
		name := s.bold(t.Text)
		if t.Missing {
			name += " (in no document)"
		}
		if len(t.Alternatives) > 0 {
			fmt.Fprintf(w, "typing %s also finds %s\n", name, s.alternatives(t.Alternatives))
		} else if senses || t.Missing {
			fmt.Fprintf(w, "typing %s finds nothing else\n", name)
		}
		if len(t.Dropped) > 0 {
			fmt.Fprintf(w, "  dropped to keep the search quick: %s\n", s.alternatives(t.Dropped))
		}
		for _, sense := range t.Senses {
			star, notes := " ", "id "+sense.ID
			if sense.Used {
				star = "*"
			}
			if sense.Base != "" {
				notes += " · from " + sense.Base
			}
			if sense.Reason != "" {
				notes += " · " + string(sense.Reason)
			}
			if senses {
				fmt.Fprintf(w, "  %s %3.0f%% %s  %s\n", star, 100*sense.Weight, printable(sense.Label), s.faint(notes))
			}
		}
	}
	if e.Widened > 0 {
		fmt.Fprintf(w, "there were few hits, so the search was widened by %s\n", plural(e.Widened, "step"))
	}
	if len(e.Feedback) > 0 {
		fmt.Fprintf(w, "from the best documents: %s\n", s.alternatives(e.Feedback))
	}
}

func (s style) alternatives(list []expand.Alternative) string {
	shown := make([]string, len(list))
	for i, a := range list {
		shown[i] = printable(a.Text) + " " + s.faint(fmt.Sprintf("(%.2g)", a.Weight))
	}
	return strings.Join(shown, ", ")
}
