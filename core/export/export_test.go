package export_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/export"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/solr"
	"github.com/polyseme/polyseme/core/synset"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// run returns what a program prints. It skips the test if the program is not installed, except in CI.
func run(t *testing.T, name string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil {
		lacks(t, name)
	}
	out, err := exec.Command(name, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", name, err, out)
	}
	return string(out)
}

func lacks(t *testing.T, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf("%s is not installed", what)
	}
	t.Skipf("skipped: %s is not installed", what)
}

func save(t *testing.T, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func senseOf(words ...string) sense.Sense {
	s := sense.Sense{Label: words[0], Words: words}
	for i, word := range words {
		s.Members = append(s.Members, sense.Member{Term: lexicon.Term{Word: lexicon.Word(i), Text: word}})
	}
	return s
}

func TestLibMyThesReadsTheThesaurus(t *testing.T) {
	if exec.Command("pkg-config", "--exists", "mythes").Run() != nil {
		lacks(t, "libmythes-dev, with pkg-config")
	}
	program := filepath.Join(t.TempDir(), "lookup")
	run(t, "c++", append([]string{"-o", program, "testdata/lookup.cxx"}, strings.Fields(run(t, "pkg-config", "--cflags", "--libs", "mythes"))...)...)
	dry, curt := senseOf("aride", "a|b"), senseOf("bref")
	dry.POS, dry.Antonyms, curt.Label, curt.Members[0].Marks = "adjective", []string{"mouillé"}, "ton", "fig."
	dat, idx, leftOut := export.MyThes(slices.Values([]sense.Entry{
		{Word: "long", Senses: []sense.Sense{senseOf(slices.Repeat([]string{"ninechars"}, 2000)...), senseOf("lent")}},
		{Word: "Sec", Senses: []sense.Sense{dry, curt}},
		{Word: "vide"},
		{Word: "été", Senses: []sense.Sense{senseOf("belle saison")}},
	}))
	got := run(t, program, save(t, "th.idx", idx), save(t, "th.dat", dat), "sec", "été", "vide", "long")
	want := `sec: (adjective) aride, 2 words, last mouillé (antonym)
sec: (-) ton bref (fig.), 1 words, last bref (fig.)
été: - belle saison, 1 words, last belle saison
long: - ninechars, 1600 words, last ninechars
long: - lent, 1 words, last lent
`
	if got != want || leftOut != 401 {
		t.Errorf("left out %d, and got\n%s", leftOut, got)
	}
}

func entriesOf(l *lexicon.Lexicon) iter.Seq[sense.Entry] {
	entries, _, err := export.Entries(sense.NewSplitter(l))
	return must(entries, err)
}

func TestListPastTheLimitIsRefusedAtOnce(t *testing.T) {
	list := []byte("head: w")
	for i := range sense.MaxList {
		list = fmt.Append(list, ", w", i)
	}
	l, _, err := dict.Load("flat.txt", bytes.NewReader(list), dict.Options{})
	if _, _, err := export.Entries(sense.NewSplitter(must(l, err))); !errors.Is(err, sense.ErrTooLong) {
		t.Errorf("got %v", err)
	}
}

func TestThesaurusIsReadBack(t *testing.T) {
	write := func(dat []byte) []byte {
		l, _, err := dict.Load("th.dat", bytes.NewReader(dat), dict.Options{})
		dat, _, _ = export.MyThes(entriesOf(must(l, err)))
		return dat
	}
	dat := write([]byte("UTF-8\nbank|2\n(noun)|lender (fam.)\n(noun)|slope (generic term)\n"))
	for _, line := range []string{"\nbank|2\n", "\n(noun)|lender (fam.)\n", "\n(noun)|slope (generic term)\n"} {
		if !bytes.Contains(dat, []byte(line)) || !bytes.Equal(write(dat), dat) {
			t.Errorf("%q is lost in\n%s", line, dat)
		}
	}
}

const hostile = `<a href="x">&\ ]]> é`

var resource = export.Resource{
	Language: language.Italian, DefinitionLanguage: language.English, Sources: []lexicon.Source{{Name: hostile, Notice: "a\nb"}},
	Synsets: []synset.Synset{
		{ID: "1 n", POS: lexicon.Noun, Definition: hostile, Words: []synset.Word{{Text: "casa", Confidence: 0.5}, {Text: hostile, Confidence: 1}}, Links: []synset.Link{{Relation: lexicon.Broader, To: 1}}},
		{ID: "1 n", POS: lexicon.Noun, Words: []synset.Word{{Text: "casa", Confidence: 0.75}}, Links: []synset.Link{{Relation: lexicon.Pertains, To: 2}}},
		{ID: "3"},
	},
}

func TestLMFIsReadBack(t *testing.T) {
	l, _, err := dict.Load("f.xml", bytes.NewReader(resource.LMF()), dict.Options{})
	casa, _ := must(l, err).Find("casa")
	meanings := l.Meanings(casa)
	if len(meanings) != 2 || l.Language() != "it" {
		t.Fatalf("got %+v", meanings)
	}
	if m := meanings[1]; m.Gloss != hostile || m.Heads[0].Text != hostile || m.Pointers[0] != (lexicon.Pointer{Relation: lexicon.Broader, To: meanings[0].ID}) {
		t.Errorf("got %+v", m)
	}
}

// The DTD belongs to the Global WordNet Association, and is not in the repository.
func TestLMFIsValid(t *testing.T) {
	data := os.Getenv("POLYSEME_DATA")
	if data == "" {
		t.Skip("skipped: POLYSEME_DATA is not set")
	}
	run(t, "xmllint", "--noout", "--nonet", "--dtdvalid", data+"/formats/wn-lmf/WN-LMF-1.3.dtd", save(t, "f.xml", resource.LMF()))
}

func TestRapperReadsSKOS(t *testing.T) {
	got := run(t, "rapper", "-q", "-i", "turtle", save(t, "f.ttl", resource.SKOS("urn:x:")))
	for _, want := range []string{`#prefLabel> "casa"@it`, `#altLabel> "<a href=\"x\">&\\ ]]> \u00E9"@it`, "#broader> <urn:x:1_n.1>"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %s in\n%s", want, got)
		}
	}
}

func TestRulesStayText(t *testing.T) {
	rules := export.Rules(slices.Values([]sense.Entry{{Word: "#A", Senses: []sense.Sense{senseOf(`b, "c"`, "d => e", "&")}}}))
	var set struct {
		Rules []struct{ Synonyms string } `json:"synonyms_set"`
	}
	if err := json.Unmarshal(export.Elasticsearch(rules), &set); err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{string(export.Solr(rules)), set.Rules[0].Synonyms} {
		if rule := must(solr.Parse(line)); fmt.Sprintf("%q", rule.To) != `["#a" "b, \"c\"" "d => e"]` {
			t.Errorf("%s gives %q", line, rule.To)
		}
	}
}

func TestMeilisearchLimits(t *testing.T) {
	data, leftOut := export.Meilisearch([]export.Rule{
		{Word: "many", Synonyms: slices.Repeat([]string{"a"}, 51)},
		{Word: "long", Synonyms: slices.Repeat([]string{"a b c"}, 35)},
		{Word: "a key too long", Synonyms: []string{"a"}},
	})
	var got map[string][]string
	if err := json.Unmarshal(data, &got); err != nil || len(got) != 2 || len(got["many"]) != 50 || len(got["long"]) != 33 || leftOut != 4 {
		t.Errorf("left out %d, and got %s (%v)", leftOut, data, err)
	}
}

func ExampleTypesense() {
	fmt.Printf("%s", export.Typesense([]export.Rule{{Word: "tv", Synonyms: []string{"telly"}}}))
	// Output:
	// {"items": [
	//   {"id": "08c84207b56acfef", "root": "tv", "synonyms": ["telly"]}
	// ]}
}
