package cli

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/polyseme/polyseme/core/text"
	"github.com/polyseme/polyseme/index"
	"github.com/polyseme/polyseme/index/embedded"
	"github.com/polyseme/polyseme/index/opensearch"
)

func indexCommand() *cobra.Command {
	var (
		schema index.Schema
		fields []string
		in     inputs
	)
	cmd := &cobra.Command{
		Use:   "index INDEX [FILE...]",
		Short: "Add documents to a search index, making it if need be",
		Long: `Add documents to a search index, making it if need be.

INDEX is a folder, or the URL of an OpenSearch index. A FILE is JSON Lines,
JSON, CSV or text, gzipped or not; a folder of text files; or - for standard
input. A document replaces any that has its id.`,
		Example: `  polyseme index articles articles.jsonl
  polyseme index shop products.csv --id sku --language de
  polyseme index mail mail.json --field subject=headers.subject --field body=parts.#.text`,
		Args: cobra.MinimumNArgs(1),
	}
	cmd.Flags().StringVar(&schema.Language, "language", "", "`code` of the documents' language (default en), or none for no stemming")
	cmd.Flags().StringVar(&schema.ID, "id", "", "gjson `path` of each document's id (default id, or else _id)")
	cmd.Flags().StringArrayVar(&fields, "field", nil, "search only this field, as `NAME=PATH`; repeat for more")
	cmd.Flags().StringVar(&in.encoding, "encoding", "", "`name` of the files' encoding, if it is not UTF-8")
	suggest(cmd, "language", text.Languages())
	format := addChoice(cmd, "from", "format of the files", "auto", string(index.JSON), string(index.CSV), string(index.Text))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		for _, f := range fields {
			field, err := index.ParseField(f)
			if err != nil {
				return err
			}
			schema.Fields = append(schema.Fields, field)
		}
		in.format = index.Format(*format)
		defer in.close()
		for _, path := range args[1:] {
			if err := in.add(cmd, path); err != nil {
				return err
			}
		}
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		context.AfterFunc(ctx, stop) // a second signal ends the program at once
		debug.SetGCPercent(200)      // each batch is soon garbage, and collecting it less often saves a sixth of the time
		load := embedded.Load
		if opensearch.IsURL(args[0]) {
			load = opensearch.Load
		}
		total, err := load(ctx, args[0], schema, in.documents)
		if err != nil {
			return err
		}
		for _, f := range schema.Fields {
			if in.read > 0 && !in.filled[f.Name] {
				cmd.PrintErrf("polyseme: none of these documents has any text at %s\n", f.Path)
			}
		}
		cmd.PrintErrf("read %s; the index has %d\n", plural(in.read, "document"), total)
		return nil
	}
	return cmd
}
