package workbench

import (
	"fmt"
	"strings"

	"github.com/polyseme/polyseme/core/survey/table"
	"github.com/polyseme/polyseme/core/text"
)

const sampleCount = 5

// A Preview describes a table, so that a person can pick the question.
type Preview struct {
	Rows       int      `json:"rows"`
	HeaderRows int      `json:"headerRows"`
	Columns    []Column `json:"columns"`
	Likeliest  int      `json:"likeliest"` // the column, from 0, that looks most like an open question
	Language   string   `json:"language"`  // of that column
}

// A Column is one column of a [Preview].
type Column struct {
	Title    string   `json:"title"`
	Filled   int      `json:"filled"`
	Distinct int      `json:"distinct"`
	Samples  []string `json:"samples"`
}

// PreviewOf describes a table.
func PreviewOf(t *table.Table) Preview {
	preview, most := Preview{Rows: len(t.Rows), HeaderRows: len(t.Header)}, 0
	for c := range t.Width() {
		column, seen, words := Column{Title: t.Title(c), Samples: []string{}}, map[string]bool{}, 0
		for _, row := range t.Rows {
			cell := text.Squeeze(row[c])
			if cell == "" {
				continue
			}
			if column.Filled++; seen[cell] {
				continue
			}
			seen[cell] = true
			if len(column.Samples) < sampleCount {
				column.Samples = append(column.Samples, cell)
			}
			// Ids, addresses and dates are all distinct too, but have no word without a figure or sign.
			for word := range strings.FieldsSeq(cell) {
				if !strings.ContainsAny(word, "0123456789@_") {
					words++
				}
			}
		}
		column.Distinct = len(seen)
		if preview.Columns = append(preview.Columns, column); words > most {
			preview.Likeliest, most = c, words
		}
	}
	preview.Language = LanguageOf(t, preview.Likeliest)
	return preview
}

// LanguageOf guesses a column's language from its stop words. It is English unless another clearly fits better.
func LanguageOf(t *table.Table, column int) string {
	const sampleSize, minStopWords = 4000, 5
	var sample strings.Builder
	for _, row := range t.Rows {
		if sample.Len() < sampleSize {
			fmt.Fprintf(&sample, "%.200s\n", row[column])
		}
	}
	stopWords := func(language string) int {
		analyzer, _ := text.AnalyzerFor(language)
		distinct := map[string]bool{} // since one word, such as "no" or "NA", may be half the answers
		for _, token := range analyzer.Tokens(sample.String()) {
			if token.Stop {
				distinct[token.Folded] = true
			}
		}
		return len(distinct)
	}
	best, most := "en", max(2*stopWords("en"), minStopWords-1)
	for _, language := range text.Languages() {
		if n := stopWords(language); n > most {
			best, most = language, n
		}
	}
	return best
}
