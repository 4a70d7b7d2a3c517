package dict

import (
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/solr"
)

// isSolr knows rules by an arrow, or by the name that engines give their file.
func isSolr(p *sample) bool {
	if p.endsWith(".csv", ".tsv") || p.mostly(isFlatEntry) {
		return false
	}
	return slices.ContainsFunc(p.lines, func(line string) bool { return strings.Contains(line, "=>") }) ||
		p.named("solr") || p.named("synonyms") && !p.named(string(lists)) && p.separatedBy(",") && !p.separatedBy("\t")
}

// readSolr reads synonym rules: "a, b" is a set, and "a => b, c" a list for a. Weights are not kept.
func readSolr(s *source) error {
	return s.eachLine(func(line string) error {
		rule, err := solr.Parse(line)
		for _, side := range [][]string{rule.From, rule.To} {
			for i, term := range side {
				side[i], _, _ = solr.CutWeight(term)
			}
		}
		switch {
		case err != nil || len(rule.From) == 0:
		case len(rule.To) == 0:
			s.addSet(lexicon.Meaning{Terms: plainTerms(rule.From)})
		default:
			s.addUnder(rule.From, lexicon.Meaning{Flat: true, Terms: plainTerms(rule.To)})
		}
		return err
	})
}

func plainTerms(words []string) []lexicon.Term {
	terms := make([]lexicon.Term, len(words))
	for i, word := range words {
		terms[i].Text = word
	}
	return terms
}
