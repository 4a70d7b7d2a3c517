package lexicon

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// sample uses every part of the format. testdata/v1.lex was compiled from it.
func sample() *Builder {
	b := new(Builder)
	net, list := b.AddSource(Source{"net", "en", "Free to use."}), b.AddSource(Source{Name: "list"})
	bird := b.Add(Meaning{Source: net, POS: Noun, Key: "01-n", Gloss: "a fowl", Heads: []Head{{Text: "turkey", Count: 3}, {Text: "gobbler"}}})
	land := b.Add(Meaning{
		Source: net, POS: Noun, Heads: []Head{{Text: "Turkey", Terms: []Term{{Text: "Turkish", Relation: Derived}}}, {Text: "Türkiye"}},
		Pointers: []Pointer{{InstanceOf, b.NextID() + 1}},
	})
	b.Add(Meaning{Source: net, POS: Noun, Heads: []Head{{Text: "country"}}, Pointers: []Pointer{{Instance, land}}})
	b.Add(Meaning{Source: list, Flat: true, Heads: []Head{{Text: "turkey"}}, Terms: []Term{
		{Text: "flop", Marks: "informal, US"}, {Text: "gobbler"}, {Text: "hit", Relation: Antonym},
	}})
	b.Order("turkey", []MeaningID{land, bird})
	b.AddForm("turkies", "turkey", Noun)
	return b
}

const samplePrint = `country noun
  net noun: country; instance>Turkey
flop
gobbler noun
  net noun 01-n "a fowl": turkey*3 gobbler
hit
turkey noun
  list flat: turkey; synonym:gobbler synonym:flop(informal, US) antonym:hit
  net noun: Turkey[derived:Turkish] Türkiye; instance of>country
  net noun 01-n "a fowl": turkey*3 gobbler
turkies =turkey
Turkish
Türkiye noun
  net noun: Turkey[derived:Turkish] Türkiye; instance of>country
`

func printTerms(terms []Term) string {
	var parts []string
	for _, t := range terms {
		parts = append(parts, strings.TrimSuffix(fmt.Sprintf("%s:%s(%s)", t.Relation, t.Text, t.Marks), "()"))
	}
	return strings.Join(parts, " ")
}

// dump prints all that a lexicon holds, and so reads all of it.
func dump(l *Lexicon) string {
	var out strings.Builder
	words := func(parts ...string) string { return strings.Join(strings.Fields(strings.Join(parts, " ")), " ") }
	for w, s := range l.Words(0) {
		out.WriteString(words(s, l.POS(w).String()))
		_, bases := l.extras(w)
		for _, base := range bases {
			out.WriteString(" =" + l.Text(base.Word))
		}
		out.WriteString("\n")
		for _, m := range l.Meanings(w) {
			about := words(l.Sources()[m.Source].Name, m.POS.String(), map[bool]string{true: "flat"}[m.Flat], m.Key, strings.TrimPrefix(`"`+m.Gloss+`"`, `""`))
			heads, links := "", printTerms(m.Terms)
			for _, h := range m.Heads {
				heads += " " + strings.TrimSuffix(fmt.Sprintf("%s*%d", h.Text, h.Count), "*0") + strings.TrimSuffix("["+printTerms(h.Terms)+"]", "[]")
			}
			for _, p := range m.Pointers {
				links = words(links, p.Relation.String()+">"+l.Meaning(p.To).Heads[0].Text)
			}
			out.WriteString(strings.TrimSuffix("  "+about+":"+heads+"; "+links, "; ") + "\n")
		}
	}
	return out.String()
}

func mustCompile(t testing.TB, b *Builder) *Lexicon {
	t.Helper()
	l, err := b.Lexicon()
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func spell(l *Lexicon, words []Word) string {
	var texts []string
	for _, w := range words {
		texts = append(texts, l.Text(w))
	}
	return strings.Join(texts, " ")
}

func mustFind(t *testing.T, l *Lexicon, s string) Word {
	t.Helper()
	w, ok := l.Find(s)
	if !ok {
		t.Fatalf("%q is missing", s)
	}
	return w
}

func TestCompileKeepsEverything(t *testing.T) {
	l := mustCompile(t, sample())
	var again Builder
	again.AddLexicon(l)
	for name, l := range map[string]*Lexicon{"compiled": l, "unpacked": l.Unpack(), "compiled again": mustCompile(t, &again)} {
		if got := dump(l); got != samplePrint {
			t.Errorf("%s:\n%s\nwant:\n%s", name, got, samplePrint)
		}
	}
	b := sample()
	for range 2 {
		if !slices.Equal(b.Bytes(), l.Bytes()) {
			t.Error("the same calls gave other bytes")
		}
	}
}

func TestLinks(t *testing.T) {
	l := mustCompile(t, sample())
	turkey := mustFind(t, l, " TURKEY")
	for _, tt := range []struct{ name, got, want string }{
		{"Synonyms", spell(l, l.Synonyms(nil, turkey)), "flop gobbler Türkiye"},
		{"Agreed", spell(l, l.Agreed(turkey)), "gobbler"},
		{"ListedBy", spell(l, l.ListedBy(mustFind(t, l, "flop"))), "turkey"},
		{"Entries", spell(l, slices.Collect(l.Entries())), "country gobbler turkey Türkiye"},
		{"Complete", spell(l, l.Complete("T", 5)), "turkey Türkiye"},
		{"Complete, none", spell(l, l.Complete("turkey ", 5)), ""},
		{"Near", spell(l, l.Near("turkiye", 5)), "Türkiye turkey"},
		{"Near, swapped", spell(l, l.Near("cuontry", 5)), "country"},
	} {
		if tt.got != tt.want {
			t.Errorf("%s = %q, want %q", tt.name, tt.got, tt.want)
		}
	}
}

func flat(b *Builder, head string, words ...string) {
	m := Meaning{Source: b.AddSource(Source{Name: "flat"}), Flat: true, Heads: []Head{{Text: head}}}
	for _, word := range words {
		m.Terms = append(m.Terms, Term{Text: word})
	}
	b.Add(m)
}

func TestAnAntonymInOneSourceIsNoSynonymInAnother(t *testing.T) {
	var b Builder
	flat(&b, "hit", "success", "turkey")
	l, err := Merge(mustCompile(t, &b), mustCompile(t, sample()))
	if err != nil {
		t.Fatal(err)
	}
	if got := spell(l, l.Synonyms(nil, mustFind(t, l, "hit"))); got != "success" {
		t.Errorf("synonyms of hit = %q, want success alone", got)
	}
}

func TestHintsAddNoSynonym(t *testing.T) {
	var b Builder
	flat(&b, "turkey", "gobbler", "hit", "dud")
	b.AddHints(mustCompile(t, sample()))
	const want = `dud
gobbler noun
hit
turkey noun
  flat flat: turkey; synonym:dud synonym:gobbler antonym:hit
  net flat: turkey*3; related:gobbler
  net flat: turkey; antonym:hit
turkies =turkey
`
	if got := dump(mustCompile(t, &b)); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

// Thousands of words bring in many blocks, long records and long gaps.
func TestLargeRandomLexicon(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	word := func() string { return fmt.Sprintf("%cé%x", "aAbB"[r.IntN(4)], r.IntN(40000)) }
	var b Builder
	want := map[string][]string{}
	for range 600 {
		head, words := word(), make([]string, 1+r.IntN(3)*r.IntN(150))
		for i := range words {
			if words[i] = word(); !strings.EqualFold(words[i], head) {
				want[strings.ToLower(head)] = append(want[strings.ToLower(head)], strings.ToLower(words[i]))
			}
		}
		flat(&b, head, words...)
	}
	l := mustCompile(t, &b)
	for head, words := range want {
		slices.Sort(words)
		if got, want := strings.ToLower(spell(l, l.Synonyms(nil, mustFind(t, l, head)))), strings.Join(slices.Compact(words), " "); got != want {
			t.Fatalf("%s: got %s, want %s", head, got, want)
		}
	}
}
