package enrich_test

import (
	"fmt"
	"log"
	"slices"
	"strings"
	"testing"

	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/enrich"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
)

func load(text string) *lexicon.Lexicon {
	l, _, err := dict.Load("f", strings.NewReader(text), dict.Options{Language: "en"})
	if err != nil {
		log.Fatal(err)
	}
	return l
}

var options = enrich.Options{Language: "en", Splitter: sense.NewSplitter(load(`UTF-8
plane|3
(noun)|airplane|aircraft (generic term)
(noun)|smoother|tool (generic term)
(verb)|shave|tool (generic term)
hand saw|1
(noun)|panel "saw"
`))}

var prefixes = strings.NewReplacer("skos:", "http://www.w3.org/2004/02/skos/core#", "rdfs:", "http://www.w3.org/2000/01/rdf-schema#")

func read(triples string) []*enrich.Concept {
	concepts, err := enrich.Read("f", strings.NewReader(prefixes.Replace(triples)))
	if err != nil {
		log.Fatal(err)
	}
	return concepts
}

func suggest(triples string, o enrich.Options) string {
	var words []string
	for _, s := range enrich.Suggest(read(triples), o) {
		for _, w := range s.Words {
			words = append(words, w.Text+"@"+w.Language)
		}
	}
	return strings.Join(words, " ")
}

const (
	planes = "<x:p> <skos:prefLabel> \"Planes\"@en-GB .\n"
	tools  = "<x:t> <skos:prefLabel> \"Tools\"@en .\n<x:t> <skos:narrower> <x:p> .\n"
)

func TestSuggest(t *testing.T) {
	for _, c := range []struct{ about, triples, want string }{
		{"broader concept", planes + tools, "Smoother@en-GB"},
		{"definition", planes + `<x:p> <skos:definition> "An aircraft with wings" .`, "Airplane@en-GB"},
		{"no evidence", planes, ""},
		{"label in use", planes + tools + `<x:q> <skos:altLabel> "smoothers"@en .` + "\n<x:q> <skos:broader> <x:t> .", ""},
		{"another language", `<x:p> <skos:prefLabel> "hand saw"@fr .`, ""},
		{"classes with no label", "<x:Plane> <rdfs:subClassOf> <x:PoweredAircraft> .\n<x:Plane> <rdfs:subClassOf> <x:Aircraft> .\n" +
			"<x:Aircraft> <rdfs:subClassOf> _:b .\n<x:Aircraft> <rdfs:subClassOf> <x:Thing> .", "Airplane@"},
	} {
		if got := suggest(c.triples, options); got != c.want {
			t.Errorf("%s: got %q, want %q", c.about, got, c.want)
		}
	}
}

func TestTranslationsFollowTheChosenSense(t *testing.T) {
	o := options
	o.Translator, o.Into = sense.NewTranslator(load("word,sense,translation\nplane,1,aereo\nplane,2,pialla\nplane,3,piano\nairplane,1,aereo\nsmoother,1,pialla"), nil), "it"
	if got, want := suggest(planes+tools, o), "Smoother@en-GB Pialla@it"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMeasure(t *testing.T) {
	results, hidden := enrich.Measure(read(planes+tools+"<x:p> <skos:altLabel> \"Smoothers\"@en .\n<x:p> <skos:altLabel> \"Plane\"@en ."), options)
	every, fitting := enrich.Result{Method: "every sense", Suggested: 2, Found: 1}, enrich.Result{Method: "fitting sense", Suggested: 1, Found: 1}
	if hidden != 1 || !slices.Contains(results, every) || !slices.Contains(results, fitting) {
		t.Errorf("got %v of %d", results, hidden)
	}
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]string{
		"# a\n@prefix a: <x:> .": "f:2: this line is not N-Triples",
		"<x:a> <x:b> <x:c> .":    "f: it holds no SKOS concepts and no OWL classes",
	} {
		if _, err := enrich.Read("f", strings.NewReader(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(prefixes.Replace(planes + tools + `<x:\u00e9> <skos:prefLabel> "hand\tsaw"^^<x:text> .`))
	f.Fuzz(func(t *testing.T, text string) {
		if concepts, err := enrich.Read("f", strings.NewReader(text)); err == nil {
			out, _ := enrich.Statements(enrich.Suggest(concepts, options))
			if _, err := enrich.Read("f", strings.NewReader(string(out)+prefixes.Replace(planes))); err != nil {
				t.Fatalf("%q is not read back: %v", out, err)
			}
		}
	})
}

func ExampleSuggest() {
	statements, err := enrich.Statements(enrich.Suggest(read(`<x:saw> <skos:prefLabel> "Hand saws"@en .`), options))
	if err != nil {
		log.Fatal(err)
	}
	_, statement, _ := strings.Cut(string(statements), "\n") // after the comment
	fmt.Print(statement)
	// Output: <x:saw> <http://www.w3.org/2004/02/skos/core#altLabel> "Panel \"saw\""@en .
}
