// Package solr reads and writes synonym rules in Solr's format, which
// Elasticsearch and OpenSearch share:
//
//	# each of these finds the others
//	tv, television, telly
//	# one way only
//	laptop => laptop, notebook
//
// It follows Lucene's SolrSynonymParser, except that it skips blank lines and
// indented comments, and refuses an arrow with nothing on one side.
package solr

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/polyseme/polyseme/core/text"
)

// MaxFileSize is the limit, in bytes, on what [Read] takes.
const MaxFileSize = 64 << 20

// A Rule says that typing any term of From also finds each term of To.
// If To is empty, the terms of From find each other.
type Rule struct {
	From, To []string
	Line     int // counted from 1 by [Read]
}

// Read reads a file of rules. An error starts with the name and the line.
func Read(name string, r io.Reader) ([]Rule, error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(encoding.Nop.NewDecoder())), MaxFileSize+1))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	} else if len(data) > MaxFileSize {
		return nil, fmt.Errorf("%s: the file is larger than the limit of %d MiB", name, MaxFileSize>>20)
	}
	var rules []Rule
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data)), "\n") {
		rule, err := Parse(line)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, i+1, err)
		}
		if rule.Line = i + 1; len(rule.From) > 0 {
			rules = append(rules, rule)
		}
	}
	return rules, nil
}

// Parse reads one line. A blank line or a comment gives a rule with no terms.
func Parse(line string) (rule Rule, err error) {
	if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
		return Rule{}, nil
	}
	if !utf8.ValidString(line) || strings.Contains(line, "\x00") {
		return Rule{}, errors.New("this line is not UTF-8 text: save the file as UTF-8")
	}
	sides := text.SplitUnescaped(line, "=>")
	if len(sides) > 2 {
		return Rule{}, errors.New("a rule may have only one =>")
	}
	if rule.From, err = terms(sides[0]); err == nil && len(sides) == 2 {
		rule.To, err = terms(sides[1])
	}
	switch {
	case err != nil:
		return Rule{}, err
	case len(sides) == 2 && (len(rule.From) == 0 || len(rule.To) == 0):
		return Rule{}, errors.New("=> needs a term on each side")
	case len(sides) == 1 && len(rule.From) == 1 && hasOtherSeparator(line):
		return Rule{}, errors.New("terms must be separated by commas or =>")
	}
	return rule, nil
}

func hasOtherSeparator(line string) bool {
	return slices.ContainsFunc([]string{";", "\t", "->"}, func(other string) bool { return len(text.SplitUnescaped(line, other)) > 1 })
}

func terms(side string) ([]string, error) {
	var terms []string
	for _, raw := range text.SplitUnescaped(strings.TrimSpace(side), ",") {
		if raw == "" {
			continue
		}
		term := strings.TrimSpace(text.Unescape(raw))
		if term == "" {
			return nil, errors.New("a term between two commas is empty")
		}
		terms = append(terms, term)
	}
	return terms, nil
}

// CutWeight splits a term such as "big cat|0.8".
// A term that does not end in a number comes back whole.
func CutWeight(term string) (word string, weight float64, ok bool) {
	bar := strings.LastIndexByte(term, '|')
	weight, err := strconv.ParseFloat(strings.TrimSpace(term[bar+1:]), 64)
	if bar < 0 || err != nil {
		return term, 0, false
	}
	return strings.TrimSpace(term[:bar]), weight, true
}

// String returns the rule as one line that [Parse] reads back. The format cannot
// hold a line break or an empty term, so the first becomes a space and the second is left out.
func (r Rule) String() string {
	line := join(r.From)
	if len(r.To) > 0 {
		line += " => " + join(r.To)
	}
	if strings.HasPrefix(line, "#") {
		return `\` + line
	}
	return line
}

var escaper = strings.NewReplacer(`\`, `\\`, ",", `\,`, "=>", `\=>`, ";", `\;`, "->", `\->`, "\t", "\\\t", "\r", " ", "\n", " ")

func join(terms []string) string {
	var escaped []string
	for _, term := range terms {
		if term = strings.TrimSpace(term); term != "" {
			escaped = append(escaped, escaper.Replace(term))
		}
	}
	return strings.Join(escaped, ", ")
}
