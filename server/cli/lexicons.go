package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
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
	l, err := f.merged()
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

func (f *lexiconFlags) merged() (*lexicon.Lexicon, error) {
	switch len(f.names) {
	case 0:
		return builtin.English(), nil
	case 1:
		return openLexicon(f.names[0])
	}
	var b lexicon.Builder
	for _, name := range f.names {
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

// openLexicon opens one thesaurus, in place if it is compiled.
func openLexicon(name string) (*lexicon.Lexicon, error) { return loadLexicon(name, dict.Options{}) }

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

var languageCode = regexp.MustCompile(`^([a-z]{2,3})(?:[-_]([A-Za-z]{2}))?$`)

// thesaurusFolders are where packages and LibreOffice put their thesauri.
var thesaurusFolders = []string{
	"/usr/share/mythes",
	"/usr/share/myspell",
	"/opt/libreoffice*/share/extensions/dict-*",
	"/Applications/LibreOffice.app/Contents/Resources/extensions/dict-*",
	`C:\Program Files\LibreOffice\share\extensions\dict-*`,
}

// locate finds the file, folder or installed thesaurus that a name stands for.
// A language code means the thesaurus even beside a folder of that name.
func locate(name string) (path string, isFolder bool, err error) {
	info, err := os.Stat(name)
	code := languageCode.FindStringSubmatch(name)
	if code == nil || err == nil && !info.IsDir() {
		if errors.Is(err, fs.ErrNotExist) {
			err = fmt.Errorf("%s: no such file; the built-in lexicons are %s", name, strings.Join(builtin.Names(), " and "))
		}
		return name, err == nil && info.IsDir(), err
	}
	if path, ok := installedThesaurus(code[1], code[2]); ok {
		return path, false, nil
	}
	if err == nil {
		return name, true, nil
	}
	return "", false, fmt.Errorf("no thesaurus for %q is installed: add LibreOffice's (on Debian, apt install mythes-%s), "+
		"or give the path of its .dat file", name, strings.ToLower(strings.ReplaceAll(name, "_", "-")))
}

// installedThesaurus finds LibreOffice's thesaurus for a language. With no
// region, it prefers the one named as the language is: de_DE before de_CH.
func installedThesaurus(language, region string) (string, bool) {
	patterns := []string{"th_" + language + "_" + strings.ToUpper(region) + "*.dat"}
	if region == "" {
		patterns = []string{"th_" + language + "_" + strings.ToUpper(language) + "*.dat", patterns[0], "thes_" + language + ".dat"}
	}
	folders := thesaurusFolders
	if list, ok := os.LookupEnv("POLYSEME_THESAURI"); ok {
		folders = filepath.SplitList(list)
	}
	for _, pattern := range patterns {
		for _, folder := range folders {
			if paths, _ := filepath.Glob(filepath.Join(folder, pattern)); len(paths) > 0 {
				return paths[0], true
			}
		}
	}
	return "", false
}
