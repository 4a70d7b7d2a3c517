package export

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/solr"
	"github.com/polyseme/polyseme/core/text"
)

// A Rule says that a search for a word also finds its synonyms, which come best first.
//
// Engines have no field for a sense, so a rule unites those of its word. Rules
// run one way, so that the senses of a synonym are not drawn in too.
type Rule struct {
	Word     string
	Synonyms []string
}

// Rules makes a rule of each entry that has a synonym.
func Rules(entries iter.Seq[sense.Entry]) (rules []Rule) {
	for e := range entries {
		var synonyms []string
		for _, s := range e.Senses {
			for _, m := range s.Members {
				if m.Relation == lexicon.Synonym {
					synonyms = append(synonyms, m.Text)
				}
			}
		}
		rules = appendRule(rules, e.Word, synonyms)
	}
	return rules
}

// appendRule leaves out repeats, and mere punctuation, since Lucene refuses a
// whole file for a term that analyses to nothing.
func appendRule(rules []Rule, word string, synonyms []string) []Rule {
	rule, seen := Rule{Word: text.Fold(word)}, map[string]bool{}
	for _, s := range synonyms {
		if s = text.Fold(s); !seen[s] && isSearchable(s) {
			rule.Synonyms, seen[s] = append(rule.Synonyms, s), true
		}
	}
	if len(rule.Synonyms) == 0 || !isSearchable(rule.Word) {
		return rules
	}
	return append(rules, rule)
}

func isSearchable(term string) bool {
	return strings.ContainsFunc(term, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

// solr repeats the word on the right, since an arrow replaces what is on its left.
func (r Rule) solr() string {
	return solr.Rule{From: []string{r.Word}, To: slices.Concat([]string{r.Word}, r.Synonyms)}.String()
}

// id stays the same while the word does, and is safe in an address.
func (r Rule) id() string {
	hash := fnv.New64a()
	hash.Write([]byte(r.Word))
	return fmt.Sprintf("%016x", hash.Sum64())
}

// Solr writes a synonyms.txt, which Elasticsearch and OpenSearch read too.
func Solr(rules []Rule) []byte {
	var b bytes.Buffer
	for _, r := range rules {
		b.WriteString(r.solr() + "\n")
	}
	return b.Bytes()
}

// Elasticsearch writes the body of PUT /_synonyms/{set}.
func Elasticsearch(rules []Rule) []byte {
	return jsonLines(`{"synonyms_set": [`, "]}", rules, func(r Rule) string {
		return fmt.Sprintf(`{"id": %q, "synonyms": %s}`, r.id(), toJSON(r.solr()))
	})
}

// Typesense writes the body of PUT /synonym_sets/{name}.
func Typesense(rules []Rule) []byte {
	return jsonLines(`{"items": [`, "]}", rules, func(r Rule) string {
		return fmt.Sprintf(`{"id": %q, "root": %s, "synonyms": %s}`, r.id(), toJSON(r.Word), toJSON(r.Synonyms))
	})
}

// Meilisearch writes an index's synonyms setting. It leaves out, and counts,
// the synonyms that the engine would ignore in silence: those of a key of over
// 3 words, and those past 50, or past 100 words in all.
func Meilisearch(rules []Rule) (data []byte, leftOut int) {
	var kept []Rule
	for _, r := range rules {
		n := 0
		for words := 0; n < min(len(r.Synonyms), 50) && len(strings.Fields(r.Word)) <= 3; n++ {
			if words += len(strings.Fields(r.Synonyms[n])); words > 100 {
				break
			}
		}
		if leftOut += len(r.Synonyms) - n; n > 0 {
			kept = append(kept, Rule{r.Word, r.Synonyms[:n]})
		}
	}
	return jsonLines("{", "}", kept, func(r Rule) string { return toJSON(r.Word) + ": " + toJSON(r.Synonyms) }), leftOut
}

// jsonLines gives each rule a line of its own, for the sake of diffs.
func jsonLines(start, end string, rules []Rule, item func(Rule) string) []byte {
	b, separator := bytes.NewBufferString(start), "\n  "
	for _, r := range rules {
		b.WriteString(separator + item(r))
		separator = ",\n  "
	}
	b.WriteString("\n" + end + "\n")
	return b.Bytes()
}

func toJSON(value any) string {
	var b strings.Builder
	e := json.NewEncoder(&b)
	e.SetEscapeHTML(false)
	_ = e.Encode(value) // it holds only text and finite numbers
	return strings.TrimSpace(b.String())
}
