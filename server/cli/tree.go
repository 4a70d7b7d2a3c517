package cli

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/cluster"
)

func treeCommand() *cobra.Command {
	var (
		lexicons lexiconFlags
		request  api.TreeRequest
	)
	cmd := &cobra.Command{
		Use:   "tree WORD",
		Short: "Draw the dendrogram of a word's synonyms",
		Example: `  polyseme tree plane
  polyseme tree bright --measure jaccard --linkage average --senses 4 --format svg > bright.svg`,
		Args: cobra.ExactArgs(1),
	}
	lexicons.addTo(cmd)
	cmd.ValidArgsFunction = lexicons.completeWord
	format := addFormat(cmd, "json", "svg")
	measure := addChoice(cmd, "measure", "similarity of two words", "matching", "jaccard")
	linkage := addChoice(cmd, "linkage", "similarity of two groups", "single", "average", "complete")
	height := cmd.Flags().Float64("height", 0, "cut at this `similarity`, from 0 to 1 (default: at the widest gap)")
	cmd.Flags().IntVar(&request.Senses, "senses", 0, "cut into this many senses")
	cmd.Flags().StringArrayVar(&request.Among, "among", nil, "use this comma-separated `list` instead of the word's own")
	cmd.Flags().BoolVar(&request.Brief, "brief", false, "leave the similarity matrix out of the JSON")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		request.Word, request.Measure, request.Linkage = args[0], cluster.Measure(*measure), cluster.Linkage(*linkage)
		request.Brief = request.Brief || *format != "json"
		if cmd.Flags().Changed("height") {
			request.Height = height
		}
		splitter, err := lexicons.open(false)
		if err != nil {
			return err
		}
		service := api.Service{Splitter: splitter}
		tree, err := service.Tree(cmd.Context(), request)
		if err != nil {
			return err
		}
		switch *format {
		case "json":
			return writeJSON(cmd.OutOrStdout(), tree)
		case "svg":
			_, err = io.WriteString(cmd.OutOrStdout(), layOut(tree).svg())
		default:
			_, err = io.WriteString(cmd.OutOrStdout(), layOut(tree).text(newStyle()))
		}
		return err
	}
	return cmd
}
