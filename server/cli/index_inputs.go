package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/polyseme/polyseme/core/textfile"
	"github.com/polyseme/polyseme/index"
)

// inputs are the files of one load.
type inputs struct {
	format   index.Format
	encoding string
	files    []input
	size     int64
	read     int             // documents
	filled   map[string]bool // the searched fields that any of them has
	spooled  []string        // temporary files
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
		in.read, in.filled = 0, map[string]bool{}
		texts := map[string]string{} // the paths of text files, by id
		for _, f := range in.files {
			if other, ok := texts[f.name]; ok && other != f.path {
				yield(index.Document{}, fmt.Errorf("%s and %s would both have the id %s: index the folder above them", other, f.path, f.name))
				return
			} else if f.format == index.Text {
				texts[f.name] = f.path
			}
			for d, err := range f.documents(schema, in.encoding, bar) {
				if in.read++; !yield(d, err) || err != nil {
					return
				}
				if len(in.filled) < max(1, len(schema.Fields)) {
					for _, v := range schema.Texts(d.Source) {
						in.filled[v.Field] = true
					}
				}
			}
		}
		if len(in.files) > 0 && in.read == 0 {
			yield(index.Document{}, fmt.Errorf("%s: it holds no documents", in.files[0].name))
		} else if len(in.files) > 0 && len(in.filled) == 0 {
			yield(index.Document{}, fmt.Errorf("%s: no document has any text to search: check --field", in.files[0].name))
		}
	}
}

func (f input) documents(schema index.Schema, encoding string, progress io.Writer) index.Documents {
	return func(yield func(index.Document, error) bool) {
		file, err := os.Open(f.path)
		if err != nil {
			yield(index.Document{}, err)
			return
		}
		defer file.Close()
		decoded, err := textfile.Decode(textfile.Unpack(io.TeeReader(file, progress), math.MaxInt64), encoding)
		if err != nil {
			yield(index.Document{}, err)
			return
		}
		schema.Read(f.name, f.format, decoded)(yield)
	}
}
