package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/polyseme/polyseme/core/api/workbench"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/survey"
	"github.com/polyseme/polyseme/core/survey/table"
	"github.com/polyseme/polyseme/core/text"
	"github.com/polyseme/polyseme/core/textfile"
)

// tableFlags are the flags of every command that reads a survey export.
type tableFlags struct {
	options table.Options
	sheet   string
	cmd     *cobra.Command
}

func (f *tableFlags) addTo(cmd *cobra.Command) {
	f.cmd = cmd
	cmd.Flags().StringVar(&f.options.Encoding, "encoding", "", "`name` of the file's encoding, if it is not UTF-8")
	cmd.Flags().IntVar(&f.options.HeaderRows, "header-rows", 0, "`number` of header rows, from 1 to 3, if they are not told rightly")
	cmd.Flags().StringVar(&f.sheet, "sheet", "", "`name` of the workbook's sheet; by default the one with the most text")
}

// read returns a file's table, and its project if it is a project file. Column is expected in the header.
func (f *tableFlags) read(path, column string) (t *table.Table, p *survey.Project, err error) {
	data, err := readSurveyFile(path)
	if err != nil {
		return nil, nil, err
	}
	options := f.options
	options.Column = column
	switch {
	case survey.IsProject(data):
		if p, err = survey.Open(data, nil); err == nil {
			t = p.Table
		}
	case table.IsWorkbook(data):
		t, err = readWorkbook(data, f.sheet, options, f.cmd.ErrOrStderr())
	default:
		t, err = table.ReadText(data, options)
	}
	return t, p, inFile(path, err)
}

func inFile(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", path, err)
}

// readSurveyFile reads a file, gzipped or not, or standard input for "-".
func readSurveyFile(path string) (data []byte, err error) {
	file := os.Stdin
	if path != "-" {
		if file, err = os.Open(path); err != nil {
			return nil, err
		}
		defer file.Close()
	}
	data, err = io.ReadAll(textfile.Unpack(file, table.MaxFileSize))
	return data, inFile(path, err)
}

// surveyFlags are the flags of every command that works on one question.
type surveyFlags struct {
	tableFlags
	lexicons                           lexiconFlags
	column, codes, codeframe, language string
}

func (f *surveyFlags) addTo(cmd *cobra.Command) {
	f.tableFlags.addTo(cmd)
	f.lexicons.addTo(cmd)
	flags := cmd.Flags()
	flags.Lookup("lexicon").Usage = "thesaurus `file` or name, in place of the language's own; none for no thesaurus"
	flags.StringVar(&f.column, "column", "", "`name` or number of the column with the answers")
	flags.StringVar(&f.codes, "codes", "", "`name` of a column with the codes given so far, separated by semicolons")
	flags.StringVar(&f.codeframe, "codeframe", "", "`file` with a code name on each line, or the project file of an earlier wave")
	flags.StringVar(&f.language, "language", "", "ISO 639-1 `code` of the answers (by default the project's, or told from them)")
	cmd.Args = cobra.ExactArgs(1)
}

// open returns a bench for a table or a project file.
func (f *surveyFlags) open(path string) (*workbench.Bench, error) {
	p, err := f.project(path)
	if err != nil {
		return nil, err
	}
	thesaurus, err := f.thesaurus(p.Language)
	return workbench.New(p, thesaurus), err
}

func (f *surveyFlags) project(path string) (*survey.Project, error) {
	t, p, err := f.read(path, f.column)
	switch {
	case err != nil:
		return nil, err
	case p != nil && f.column+f.codes+f.codeframe != "":
		return nil, usageErrorf("%s is a project file, which has its own column, codes and codeframe", path)
	case p != nil:
		p.Language = cmp.Or(f.language, p.Language)
		return p, nil
	case f.column == "" && t.Width() > 1:
		likeliest := workbench.PreviewOf(t).Likeliest
		return nil, usageErrorf("--column is missing; the answers may be in column %d, %.60q", likeliest+1, t.Title(likeliest))
	}
	name := strings.TrimSuffix(filepath.Base(path), ".gz")
	name = strings.TrimSuffix(name, filepath.Ext(name))
	setup := survey.Setup{Name: name, Language: f.language}
	if setup.Column, err = t.Find(cmp.Or(f.column, "1")); err == nil && f.codes != "" {
		setup.Codes = new(int)
		*setup.Codes, err = t.Find(f.codes)
	}
	if err != nil {
		return nil, inFile(path, err)
	}
	if f.codeframe != "" {
		if setup.Previous, setup.List, err = readCodeframe(f.codeframe); err != nil {
			return nil, err
		}
		if setup.Previous != nil {
			setup.Language = cmp.Or(f.language, setup.Previous.Language)
		}
	}
	if setup.Language == "" {
		setup.Language = workbench.LanguageOf(t, setup.Column)
	}
	p, err = survey.New(t, setup)
	return p, inFile(path, err)
}

// readCodeframe returns an earlier project, or else a list of names in UTF-8.
func readCodeframe(path string) (previous *survey.Project, list string, err error) {
	data, err := readSurveyFile(path)
	firstLine, _, _ := bytes.Cut(data, []byte("\n"))
	hasColumns := strings.Contains(strings.ToLower(filepath.Base(path)), ".csv") && bytes.ContainsAny(bytes.TrimSpace(firstLine), ",;\t\"")
	switch {
	case err != nil:
		return nil, "", err
	case survey.IsProject(data):
		previous, err = survey.Open(data, nil)
	case hasColumns || table.IsWorkbook(data):
		err = errors.New("this is a table, and --codeframe takes a project file or a text file with a code name on each line")
	default:
		list, err = table.Decode(data, "")
	}
	return previous, list, inFile(path, err)
}

// thesaurus returns the one that -l names, or else the language's own, or nil if it has none.
func (f *surveyFlags) thesaurus(language string) (*sense.Splitter, error) {
	code := languageCode.FindStringSubmatch(strings.ToLower(language))
	if code == nil && language != "none" {
		return nil, usageErrorf("--language takes a code such as en or pt-BR, not %q", language)
	}
	if _, known := text.AnalyzerFor(language); !known {
		f.cmd.PrintErrf("polyseme: there is no stemmer for %q, so words are matched by their spelling\n", language)
	}
	lexicons := f.lexicons
	switch {
	case len(lexicons.names) == 1 && lexicons.names[0] == "none", len(lexicons.names) == 0 && code == nil:
		return nil, nil
	case len(lexicons.names) == 0 && code[1] != "en":
		if _, ok := installedThesaurus(code[1], code[2]); !ok {
			return nil, nil
		}
		lexicons.names = []string{code[0]}
	}
	return lexicons.open(false)
}
