package sense_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/polyseme/polyseme/core/builtin"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
)

func split(t *testing.T, s *sense.Splitter, word string, o sense.Options) []sense.Sense {
	t.Helper()
	e, err := s.Split(word, o)
	if err != nil {
		t.Fatal(err)
	}
	return e.Senses
}

// holding returns the first sense that has a word.
func holding(t *testing.T, senses []sense.Sense, word string) sense.Sense {
	t.Helper()
	i := slices.IndexFunc(senses, func(s sense.Sense) bool { return slices.Contains(s.Words, word) })
	if i < 0 {
		t.Fatalf("no sense holds %q", word)
	}
	return senses[i]
}

// A change in what readers see shows here as a diff. UPDATE=1 accepts it.
func TestSnapshots(t *testing.T) {
	for _, name := range builtin.Names() {
		l, _ := builtin.Open(name)
		var got strings.Builder
		for _, word := range []string{"bank", "bright", "plane", "run", "spring"} {
			fmt.Fprintln(&got, word)
			for _, s := range split(t, sense.NewSplitter(l), word, sense.Options{}) {
				fmt.Fprintf(&got, "  %s [%s] %d %s\n", s.Label, s.POS, len(s.Words),
					strings.TrimPrefix(s.Relation+": ", ": ")+strings.Join(s.Words[:min(len(s.Words), 8)], ", "))
			}
		}
		path := "testdata/" + name + ".txt"
		if os.Getenv("UPDATE") != "" {
			if err := os.WriteFile(path, []byte(got.String()), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		want, err := os.ReadFile(path)
		if diff := cmp.Diff(string(want), got.String()); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", path, err, diff)
		}
	}
}

func TestEveryEntryKeepsThePromises(t *testing.T) {
	both, err := lexicon.Merge(builtin.English(), load(t, "bank: shore, slope, lender, riverside\nshore: riverside, bank"))
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range []*lexicon.Lexicon{both, builtin.Moby(), load(t, impostaSynonyms)} {
		s, entries := sense.NewSplitter(l), slices.Collect(l.Entries())
		for i := 0; i < len(entries); i += 1 + len(entries)/150 {
			checkPromises(t, s, entries[i])
		}
		if bank, ok := l.Find("bank"); ok {
			checkPromises(t, s, bank)
		}
	}
}

func checkPromises(t *testing.T, s *sense.Splitter, w lexicon.Word) {
	t.Helper()
	l := s.Lexicon()
	for _, method := range []sense.Method{sense.Auto, sense.Components, sense.Hierarchy} {
		e, err := s.SplitWord(w, method)
		if err != nil {
			t.Fatal(err)
		}
		names, held := map[string]bool{}, map[lexicon.Word]bool{}
		for _, sense := range e.Senses {
			if sense.Label == "" || names["label "+sense.Label] || names["id "+sense.ID] || sense.Confidence < 0 || sense.Confidence > 1 {
				t.Errorf("%s, %s: label %q, id %q, confidence %v", e.Word, method, sense.Label, sense.ID, sense.Confidence)
			}
			names["label "+sense.Label], names["id "+sense.ID] = true, true
			for i, m := range sense.Members {
				held[m.Word] = held[m.Word] || sense.Relation == ""
				if sense.Words[i] != m.Text || slices.Contains(sense.Antonyms, m.Text) || slices.Contains(sense.Words[:i], m.Text) {
					t.Errorf("%s, %s: %q is out of place in %v", e.Word, method, m.Text, sense.Words)
				}
			}
		}
		for _, synonym := range l.Synonyms(nil, w) {
			if !held[synonym] {
				t.Errorf("%s, %s: no sense holds %s", e.Word, method, l.Text(synonym))
			}
		}
	}
}

// flatEnglish returns the neighbourhood of some words in WordNet as flat lists.
func flatEnglish(t testing.TB, words ...string) *lexicon.Lexicon {
	en, seen := builtin.English(), map[lexicon.Word]bool{}
	var text strings.Builder
	var visit func(w lexicon.Word, depth int)
	visit = func(w lexicon.Word, depth int) {
		var list []string
		for _, s := range en.Synonyms(nil, w) {
			if list = append(list, en.Text(s)); depth > 0 {
				visit(s, depth-1)
			}
		}
		if !seen[w] {
			seen[w] = true
			fmt.Fprintf(&text, "%s: %s\n", en.Text(w), strings.Join(list, ", "))
		}
	}
	for _, word := range words {
		w, _ := en.Find(word)
		visit(w, 2)
	}
	return load(t, text.String())
}

func TestAutoFindsSensesThatShareAWord(t *testing.T) {
	var text strings.Builder
	entries := map[string][]string{}
	synsets := []string{"spring leap bound jump", "spring bound rebound recoil", "spring fountain outflow", "spring springtime"}
	for i := range 40 {
		synsets = append(synsets, fmt.Sprintf("a%d b%d c%d d%d", i, i, i, i))
	}
	for _, synset := range synsets {
		for word := range strings.FieldsSeq(synset) {
			entries[word] = append(entries[word], strings.Fields(synset)...)
		}
	}
	for head, list := range entries {
		fmt.Fprintf(&text, "%s: %s\n", head, strings.Join(list, ", "))
	}
	s := sense.NewSplitter(load(t, text.String()))
	const want = "bound jump leap | bound rebound recoil | fountain outflow | springtime"
	if got := groups(s.Split("spring", sense.Options{})); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAutoPartsTaxesFromShutters(t *testing.T) {
	senses := split(t, sense.NewSplitter(load(t, impostaSynonyms)), "imposta", sense.Options{})
	if got := slices.Sorted(slices.Values(holding(t, senses, "tassa").Words)); !slices.Equal(got, []string{"tassa", "tributo"}) {
		t.Errorf("the sense of tassa is %v", got)
	}
}

func TestAWordThatSourcesAgreeOnComesFirst(t *testing.T) {
	var b lexicon.Builder
	b.AddLexicon(load(t, impostaSynonyms))
	b.Add(lexicon.Meaning{
		Source: b.AddSource(lexicon.Source{Name: "second"}), Flat: true,
		Heads: []lexicon.Head{{Text: "imposta"}}, Terms: []lexicon.Term{{Text: "persiana"}},
	})
	l, err := b.Lexicon()
	if err != nil {
		t.Fatal(err)
	}
	s := holding(t, split(t, sense.NewSplitter(l), "imposta", sense.Options{}), "scuro")
	if got, want := fmt.Sprint(s.Words[0], s.Sources), "persiana[test second]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestMarksAndAntonyms(t *testing.T) {
	s := sense.NewSplitter(load(t, "UTF-8\nflosse|2\n-|Flosse (ugs.)|Hand|Pfote (derb, ugs.) (fig.)|Fuß (Antonym)\n-|Finne|Ruder (Oberbegriff)\n"))
	senses := split(t, s, "flosse", sense.Options{})
	hand := holding(t, senses, "Hand")
	got := fmt.Sprint(len(senses), hand.Words, hand.Marks, hand.Antonyms, hand.Sources, senses[1].Words)
	if want := "2 [Hand Pfote] map[Pfote:derb, ugs., fig. flosse:ugs.] [Fuß] [test] [Finne]"; !strings.EqualFold(got, want) {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEnglish(t *testing.T) {
	en, moby := sense.NewSplitter(builtin.English()), sense.NewSplitter(builtin.Moby())
	t.Run("each base form once", func(t *testing.T) {
		var got []string
		for _, s := range split(t, en, "leaves", sense.Options{}) {
			got = append(got, s.Base+" "+s.POS)
		}
		if got = slices.Compact(slices.Sorted(slices.Values(got))); !slices.Equal(got, []string{"leaf noun", "leave noun", "leave verb"}) {
			t.Errorf("got %q", got)
		}
	})
	t.Run("an inflection keeps the ids", func(t *testing.T) {
		plain, plural := split(t, en, "plane", sense.Options{}), split(t, en, "planes", sense.Options{})
		for _, s := range plural {
			if want := holding(t, plain, s.Words[0]).ID; s.Relation == "" && s.ID != want {
				t.Errorf("id %q, want %q", s.ID, want)
			}
		}
	})
	t.Run("one part of speech", func(t *testing.T) {
		for _, s := range []*sense.Splitter{en, moby} {
			senses := split(t, s, "big", sense.Options{POS: lexicon.Adjective})
			if holding(t, senses, "large"); slices.ContainsFunc(senses, func(s sense.Sense) bool { return s.Parts&lexicon.Adjective == 0 }) {
				t.Errorf("got %v", senses)
			}
		}
	})
	t.Run("a sense with no synonym", func(t *testing.T) {
		if s := holding(t, split(t, en, "bank", sense.Options{}), "slope"); s.Relation != "broader" {
			t.Errorf("relation %q", s.Relation)
		}
	})
	t.Run("cold is not warm", func(t *testing.T) {
		senses := split(t, moby, "cold", sense.Options{})
		if slices.ContainsFunc(senses, func(s sense.Sense) bool { return slices.Contains(s.Words, "warm") }) ||
			!slices.ContainsFunc(senses, func(s sense.Sense) bool { return slices.Contains(s.Antonyms, "warm") }) {
			t.Error("warm must be an antonym, and only that")
		}
	})
	t.Run("no evidence", func(t *testing.T) {
		if s := holding(t, split(t, moby, "plane", sense.Options{}), "jack plane"); !slices.Contains(s.Unsure, "jack plane") {
			t.Errorf("unsure: %v", s.Unsure)
		}
	})
	t.Run("a word with no entry", func(t *testing.T) {
		holding(t, split(t, moby, "avion", sense.Options{}), "airplane")
	})
}

func TestAmong(t *testing.T) {
	s := sense.NewSplitter(load(t, impostaSynonyms))
	for _, head := range []string{"imposta", "a head that it lacks"} {
		for _, method := range []sense.Method{sense.Auto, sense.Components} {
			senses := split(t, s, head, sense.Options{Method: method, Among: []string{"Tassa", " tributo", "zzz", "yyy", "tassa", ""}})
			if got, want := groups(sense.Entry{Senses: senses}, nil), "Tassa tributo | yyy | zzz"; got != want {
				t.Errorf("%s, %s: got %s, want %s", head, method, got, want)
			}
			if unsure := holding(t, senses, "zzz").Unsure; len(unsure) != 1 {
				t.Errorf("%s, %s: an unknown word is not marked unsure", head, method)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	words := make([]string, sense.MaxList+1)
	for i := range words {
		words[i] = fmt.Sprint("w", i)
	}
	s := sense.NewSplitter(load(t, "hydra: "+strings.Join(words, ", ")))
	if _, err := s.Split("hydra", sense.Options{}); !errors.Is(err, sense.ErrTooLong) || !strings.Contains(err.Error(), `"hydra"`) {
		t.Errorf("a list that is too long: %v", err)
	}
	for _, brief := range []bool{true, false} {
		if _, err := s.Tree("hydra", sense.TreeOptions{Among: words[:sense.MaxMatrix+1], Brief: brief}); errors.Is(err, sense.ErrTooLong) == brief {
			t.Errorf("a large tree, brief %v: %v", brief, err)
		}
	}
	if _, err := s.Tree("unicorn", sense.TreeOptions{}); !errors.Is(err, sense.ErrUnknown) {
		t.Errorf("an unknown word: %v", err)
	}
}

func TestATranslationMayBeSpelledAsTheWord(t *testing.T) {
	translator := sense.NewTranslator(load(t, "bar: bar, caffè, sbarra\ncafe: bar, caffè\nrod: sbarra"), nil)
	if got, want := groups(translator.Split("bar", sense.Components)), "bar caffè | sbarra"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func BenchmarkSplit(b *testing.B) {
	for _, bb := range []struct {
		name, word string
		lexicon    *lexicon.Lexicon
	}{
		{"en", "plane", builtin.English()},
		{"en", "run", builtin.English()},
		{"flat", "run", flatEnglish(b, "run")},
		{"en-moby", "plane", builtin.Moby()},
		{"en-moby", "cut", builtin.Moby()}, // the longest list
	} {
		s := sense.NewSplitter(bb.lexicon)
		b.Run(bb.name+"/"+bb.word, func(b *testing.B) {
			for b.Loop() {
				if _, err := s.Split(bb.word, sense.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
