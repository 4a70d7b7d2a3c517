package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/polyseme/polyseme/index"
	"github.com/polyseme/polyseme/index/embedded"
	"github.com/polyseme/polyseme/index/opensearch"
)

func indexCommand() *cobra.Command {
	var (
		schema index.Schema
		fields []string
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
	format := addChoice(cmd, "from", "format of the files", "auto", string(index.JSON), string(index.CSV), string(index.Text))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		for _, f := range fields {
			field, err := index.ParseField(f)
			if err != nil {
				return err
			}
			schema.Fields = append(schema.Fields, field)
		}
		in := &inputs{format: index.Format(*format)}
		defer in.close()
		for _, path := range args[1:] {
			if err := in.add(cmd, path); err != nil {
				return err
			}
		}
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		context.AfterFunc(ctx, stop) // a second signal ends the program at once
		load := embedded.Load
		if opensearch.IsURL(args[0]) {
			load = opensearch.Load
		}
		total, err := load(ctx, args[0], schema, in.documents)
		if err == nil {
			cmd.PrintErrf("read %s; the index has %d\n", plural(in.read, "document"), total)
		}
		return err
	}
	return cmd
}

// inputs are the files of one load.
type inputs struct {
	format  index.Format
	files   []input
	size    int64
	read    int      // documents
	spooled []string // temporary files
}

type input struct {
	path, name string
	format     index.Format
}

func (in *inputs) add(cmd *cobra.Command, path string) error {
	if path == "-" {
		return in.spool("standard input", cmd.InOrStdin())
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return err
	case info.IsDir():
		return in.addFolder(cmd, path)
	case info.Mode().IsRegular():
		in.addFile(path, filepath.ToSlash(filepath.Clean(path)), info.Size())
		return nil
	}
	pipe, err := os.Open(path)
	if err != nil {
		return err
	}
	defer pipe.Close()
	return in.spool(path, pipe)
}

func (in *inputs) addFile(path, name string, size int64) {
	format := in.format
	if format == "auto" {
		format = index.FormatOf(name)
	}
	in.files, in.size = append(in.files, input{path, name, format}), in.size+size
}

// spool copies a stream to a file, since a back end may read the documents twice.
func (in *inputs) spool(name string, r io.Reader) error {
	file, err := os.CreateTemp("", "polyseme-")
	if err != nil {
		return err
	}
	in.spooled = append(in.spooled, file.Name())
	size, err := io.Copy(file, r)
	in.addFile(file.Name(), name, size)
	return errors.Join(err, file.Close())
}

func (in *inputs) close() {
	for _, path := range in.spooled {
		_ = os.Remove(path)
	}
}

// addFolder adds the text files in and below a folder, each named by its path from there.
func (in *inputs) addFolder(cmd *cobra.Command, folder string) error {
	before, passed := len(in.files), 0
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := err == nil && name != "." && strings.HasPrefix(entry.Name(), ".")
		if hidden && entry.IsDir() {
			return fs.SkipDir
		} else if err != nil || hidden || entry.IsDir() {
			return err
		}
		path := filepath.Join(folder, name)
		info, err := os.Stat(path)
		if err == nil && info.Mode().IsRegular() && (in.format != "auto" || index.FormatOf(name) == index.Text) {
			in.addFile(path, name, info.Size())
		} else {
			passed++
		}
		return err
	})
	switch {
	case err != nil:
		return err
	case len(in.files) == before:
		return fmt.Errorf("%s has no .txt, .md or .rst file: name the files, or their format with --from", folder)
	case passed > 0:
		cmd.PrintErrf("%s: passed over %s not named .txt, .md or .rst\n", folder, plural(passed, "file"))
	}
	return nil
}

func (in *inputs) documents(schema index.Schema) index.Documents {
	return func(yield func(index.Document, error) bool) {
		bar := newProgress(max(1, in.size), "indexing", progressbar.OptionShowBytes(true))
		defer bar.Close()
		in.read = 0
		texts := map[string]string{} // the paths of text files, by id
		hasText := false
		for _, f := range in.files {
			if other, ok := texts[f.name]; ok && other != f.path {
				yield(index.Document{}, fmt.Errorf("%s and %s would both have the id %s: index the folder above them", other, f.path, f.name))
				return
			} else if f.format == index.Text {
				texts[f.name] = f.path
			}
			for d, err := range f.documents(schema, bar) {
				if in.read++; !yield(d, err) || err != nil {
					return
				}
				hasText = hasText || len(schema.Texts(d.Source)) > 0
			}
		}
		if len(in.files) > 0 && in.read == 0 {
			yield(index.Document{}, fmt.Errorf("%s: it holds no documents", in.files[0].name))
		} else if len(in.files) > 0 && !hasText {
			yield(index.Document{}, fmt.Errorf("%s: no document has any text to search: check --field", in.files[0].name))
		}
	}
}

func (f input) documents(schema index.Schema, progress io.Writer) index.Documents {
	return func(yield func(index.Document, error) bool) {
		file, err := os.Open(f.path)
		if err != nil {
			yield(index.Document{}, err)
			return
		}
		defer file.Close()
		schema.Read(f.name, f.format, io.TeeReader(file, progress))(yield)
	}
}
