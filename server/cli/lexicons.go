package cli

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/polyseme/polyseme/core/builtin"
	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/edits"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
)

// lexiconFlags are the flags of every command that reads a thesaurus.
type lexiconFlags struct {
	names []string
	edits string
}

func (f *lexiconFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringArrayVarP(&f.names, "lexicon", "l", nil,
		"thesaurus: en (default), en-moby, a language code such as it, or a `file`; repeat to merge")
	cmd.Flags().StringVar(&f.edits, "edits", "", "`file` of corrections to the senses")
	suggest(cmd, "lexicon", builtin.Names())
}

// completeWord lets a shell complete a word from the thesaurus.
func (f *lexiconFlags) completeWord(_ *cobra.Command, _ []string, prefix string) (words []string, _ cobra.ShellCompDirective) {
	if l, err := openLexicons(f.names...); err == nil {
		for _, w := range l.Complete(prefix, 30) {
			words = append(words, l.Text(w))
		}
	}
	return words, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
}

// preferLanguage names the thesaurus that is installed for a language, unless another was named.
func (f *lexiconFlags) preferLanguage(code string) {
	if len(f.names) > 0 || code == "en" {
		return
	}
	if _, ok := installedThesaurus(code, ""); ok {
		f.names = []string{code}
	}
}

// files lists what the flags name, for a command that must not overwrite it.
func (f *lexiconFlags) files() []string { return append([]string{f.edits}, f.names...) }

// open returns a splitter for the lexicons that were named. Bulk says that the
// job will read most of their words.
func (f *lexiconFlags) open(bulk bool) (*sense.Splitter, error) {
	corrections, err := readEdits(f.edits)
	if err != nil {
		return nil, err
	}
	l, err := openLexicons(f.names...)
	if err == nil {
		l, err = corrections.Extend(l)
	}
	if err != nil {
		return nil, err
	}
	if bulk {
		l = l.Unpack()
	}
	splitter := sense.NewSplitter(l)
	corrections.Apply(splitter)
	return splitter, nil
}

func readEdits(path string) (*edits.File, error) {
	if path == "" {
		return &edits.File{}, nil
	}
	return readFileWith(path, edits.Read)
}

// mergeLexicons opens thesauri as one.
func mergeLexicons(names []string) (*lexicon.Lexicon, error) {
	if len(names) == 1 {
		return loadLexicon(names[0], dict.Options{})
	}
	var b lexicon.Builder
	for _, name := range names {
		if _, err := readLexicon(&b, name, dict.Options{}); err != nil {
			return nil, err
		}
	}
	return b.Lexicon()
}

// dictionaryFlags are the flags of every command that reads a bilingual dictionary.
type dictionaryFlags struct {
	forward, reverse, edits string
}

func (f *dictionaryFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.forward, "dictionary", "", "bilingual dictionary `file`")
	cmd.Flags().StringVar(&f.reverse, "reverse", "", "dictionary `file` for the other direction, which sharpens the senses")
	name := "edits"
	if cmd.Flags().Lookup(name) != nil { // those are the thesaurus's
		name = "dictionary-edits"
	}
	cmd.Flags().StringVar(&f.edits, name, "", "`file` of corrections to the translations")
}

// files lists what the flags name, for a command that must not overwrite it.
func (f *dictionaryFlags) files() []string { return []string{f.forward, f.reverse, f.edits} }

// open returns nil if no dictionary was named.
func (f *dictionaryFlags) open() (translator *sense.Translator, err error) {
	var forward, reverse *lexicon.Lexicon
	if f.forward == "" {
		if f.reverse != "" || f.edits != "" {
			err = usageErrorf("a reverse dictionary or its edits need --dictionary")
		}
		return nil, err
	}
	corrections, err := readEdits(f.edits)
	if err != nil {
		return nil, err
	}
	opts := dict.Options{Bilingual: true}
	if forward, err = loadLexicon(f.forward, opts); err == nil && f.reverse != "" {
		reverse, err = loadLexicon(f.reverse, opts)
	}
	if err == nil {
		forward, err = corrections.Extend(forward)
	}
	if err != nil {
		return nil, err
	}
	translator = sense.NewTranslator(forward, reverse)
	corrections.Apply(translator.Forward())
	return translator, nil
}

// loadLexicon opens one dictionary, in place if it is compiled.
func loadLexicon(name string, opts dict.Options) (*lexicon.Lexicon, error) {
	if l, ok := builtin.Open(name); ok {
		return l, nil
	}
	path, isFolder, err := locate(name)
	if err != nil {
		return nil, err
	}
	if isFolder {
		var b lexicon.Builder
		if _, err := readLexicon(&b, path, opts); err != nil {
			return nil, err
		}
		return b.Lexicon()
	}
	file, err := openSource(path, &opts)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	l, _, err := dict.Load(file.Name(), file, opts)
	return l, err
}

// readLexicon adds one lexicon to b.
func readLexicon(b *lexicon.Builder, name string, opts dict.Options) (dict.Report, error) {
	if l, ok := builtin.Open(name); ok {
		b.AddLexicon(l)
		return dict.Report{Name: name, Format: "lex", Meanings: l.MeaningCount()}, nil
	}
	path, isFolder, err := locate(name)
	if err != nil {
		return dict.Report{}, err
	}
	if isFolder {
		return dict.ReadWordNet(b, filepath.Clean(path), os.DirFS(path), opts)
	}
	file, err := openSource(path, &opts)
	if err != nil {
		return dict.Report{}, err
	}
	defer file.Close()
	return dict.Read(b, file.Name(), file, opts)
}

// openSource opens a dictionary's file and notes its folder. A DICT index stands for the text beside it.
func openSource(path string, opts *dict.Options) (*os.File, error) {
	opts.Folder = os.DirFS(filepath.Dir(path))
	if stem, ok := strings.CutSuffix(path, ".index"); ok {
		for _, ending := range []string{".dict.dz", ".dict"} {
			if file, err := os.Open(stem + ending); err == nil {
				return file, nil
			}
		}
	}
	return os.Open(path)
}
