package theme

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/polyseme/polyseme/core/builtin"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
)

func english() Options {
	return Options{Language: "en", Thesaurus: sense.NewSplitter(builtin.English())}
}

// spaceOf takes answers separated by bars.
func spaceOf(list string, o Options) *Space {
	var answers []Answer
	for text := range strings.SplitSeq(list, "|") {
		answers = append(answers, Answer{text, 1})
	}
	return NewSpace(answers, o)
}

func modelOf(s *Space) *Model { return NewModel(s, func(float64) {}) }

// groupsOf returns the name of each text's group.
func groupsOf(s *Space, limit int) map[string]string {
	names := map[string]string{}
	groups, _ := s.Draft(limit)
	for _, g := range groups {
		for _, i := range g.Answers {
			names[s.texts[i]] = g.Name
		}
	}
	return names
}

func TestNonAnswersAndNegation(t *testing.T) {
	tests := []struct {
		language, text string
		aside          Aside
		negated        bool
	}{
		{"en", " ", Blank, false},
		{"en", "...", Blank, false},
		{"en", "👍", Substantive, false},
		{"en", "I don’t really know", DontKnow, false},
		{"en", "not sure", DontKnow, false},
		{"en", "N/A", Nothing, false},
		{"en", "None that I can think of", Nothing, false},
		{"de", "k. A.", DontKnow, false},
		{"nl", "n.v.t.", Nothing, false},
		{"en", "U.S.", Substantive, false},
		{"en", "time", Substantive, false},
		{"en", "I don't have the time", Substantive, true},
		{"en", "Nothing at this time", Nothing, false},
		{"en", "none right now", Nothing, false},
		{"en", "They don't know anything", Substantive, true},
		{"en", "no parking", Substantive, true},
		{"en", "taxes // no", Substantive, false},
		{"fr", "Je n'ai aucune idée", DontKnow, false},
		{"fr", "Rien de spécial", Nothing, false},
		{"fr", "pas de travail", Substantive, true},
		{"es", "No lo sé", DontKnow, false},
		{"de", "gefällt mir nicht", Substantive, true},
		{"pt", "trabalho no centro", Substantive, false},
	}
	for _, tt := range tests {
		s := spaceOf(tt.text, Options{Language: tt.language})
		if s.asides[0] != tt.aside || s.Negated(0) != tt.negated {
			t.Errorf("%q: got %q, negated %v", tt.text, s.asides[0], s.Negated(0))
		}
	}
}

func TestDraft(t *testing.T) {
	tests := []struct {
		name    string
		options Options
		themes  []string // no group may mix two, and each must be one group
	}{
		{"synonyms", english(), []string{"pay|wages|salary|low pay|better salaries", "parking|no parking", "food|the food"}},
		{"spellings", english(), []string{"health care|healthcare|Health care costs", "immigration|immigration!|the immigration|immigrtion"}},
		{"antonyms", english(), []string{"expensive|too expensive", "inexpensive|cheap|very cheap", "legal", "illegal"}},
		{"antonyms of one subject", english(), []string{"friendly staff|staff were friendly", "unfriendly staff|staff unfriendly"}},
		{"unmarked antonyms", Options{Language: "fr"}, []string{"la sécurité|sécurité", "insécurité|l'insécurité"}},
		{"non-answers", english(), []string{"|-", "no idea|don't know", "nothing|none", "ideas|new ideas"}},
	}
	for _, tt := range tests {
		s := spaceOf(strings.Join(tt.themes, "|"), tt.options)
		groups, seen := groupsOf(s, 0), map[string]bool{"": true}
		for _, theme := range tt.themes {
			texts := strings.Split(theme, "|")
			name := groups[texts[0]]
			if seen[name] || slices.ContainsFunc(texts, func(text string) bool { return groups[text] != name }) {
				t.Errorf("%s: %s is not one group of its own in %q", tt.name, theme, groups)
			}
			seen[name] = true
		}
	}
}

func TestOppositesNeverMerge(t *testing.T) {
	s := spaceOf("happy|so happy|unhappy|so unhappy", english())
	if groups := groupsOf(s, 1); groups["happy"] == groups["unhappy"] {
		t.Errorf("one group was asked for, and got %q", groups)
	}
	if _, merges := s.Draft(0); len(merges) > 0 {
		t.Errorf("got merges %v", merges)
	}
}

func TestRejectedSynonymsStayApart(t *testing.T) {
	o := english()
	o.Thesaurus.Rejects = func(_, _ lexicon.Word) bool { return true }
	if groups := groupsOf(spaceOf("pay|salary", o), 0); groups["pay"] == groups["salary"] {
		t.Errorf("got %q", groups)
	}
}

func TestAnyDraft(t *testing.T) {
	words := strings.Split("pay|wages|happy|unhappy|high|low|the|of|not|know|nothing|and|,|👍|1| ", "|")
	answer := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(words), 0, 5), func(words []string) string { return strings.Join(words, " ") })
	_ = flag.Set("rapid.seed", "1") // fails only for a flag that does not exist
	rapid.Check(t, func(t *rapid.T) {
		s := spaceOf(strings.Join(rapid.SliceOfN(answer, 1, 30).Draw(t, "answers"), "|"), english())
		limit := rapid.IntRange(1, 8).Draw(t, "limit")
		groups, _ := s.Draft(limit)
		names, placed := map[string]bool{"": true}, map[int]bool{}
		for _, g := range groups {
			if names[g.Name] || g.Count == 0 || slices.ContainsFunc(g.Answers, func(i int) bool { return placed[i] }) {
				t.Fatalf("a group is empty, or shares its name or an answer: %v", groups)
			}
			for _, i := range g.Answers {
				names[g.Name], placed[i] = true, true
			}
		}
		if len(groups) > limit {
			t.Fatalf("got %d groups", len(groups))
		}
	})
}

func TestSuggest(t *testing.T) {
	s := spaceOf("my wages|the canteen food|nowhere to park|low pay, cold food, and noisy open offices upstairs|low pay", english())
	m := modelOf(s)
	m.Learn([]Example{{"salary", []int{1}, true}, {"food", []int{2}, true}, {"parking", []int{7}, true}, {"low pay", []int{1}, false}})
	for answer, want := range []string{"1 wages", "2 food", "7 park"} {
		best := m.Suggest(answer, 3)
		if got := fmt.Sprint(best[0].Code, " ", m.Because(answer, best)[0][0]); got != want {
			t.Errorf("%q: got %s, want %s", s.texts[answer], got, want)
		}
	}
	if two := m.Suggest(3, 2); two[0].Code+two[1].Code != 3 || two[1].Score < 0.8*two[0].Score {
		t.Errorf("an answer with two themes got %v", two)
	}
	if best := m.Suggest(4, 1)[0]; best != (Suggestion{1, 1}) {
		t.Errorf("an example got %v", best)
	}
}

func TestNextCoversEachTheme(t *testing.T) {
	s := spaceOf("low pay|pay|more pay|pay rise|cold food|food|bad food|parking|no parking|xyzzy", english())
	m := modelOf(s)
	var got []string
	for _, i := range m.Next(make([]bool, 10), 3) {
		got = append(got, s.texts[i])
	}
	if want := []string{"pay", "food", "parking"}; len(got) != 3 || !slices.EqualFunc(got, want, strings.Contains) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// Following changes one by one must end where fitting afresh does.
func TestLearningStepByStep(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	words := strings.Fields("pay wages salary food lunch canteen parking car bus boss manager hours shift rota noise")
	var texts []string
	for n := range 60 {
		texts = append(texts, fmt.Sprint(words[n%len(words)], " ", words[random.IntN(len(words))], " ", 100+n))
	}
	s := spaceOf(strings.Join(texts, "|"), english())
	stepwise, codes := modelOf(s), make([][]int, len(texts))
	examples := func() (examples []Example) {
		for i, text := range texts {
			examples = append(examples, Example{Text: text, Codes: codes[i]})
		}
		return examples
	}
	for range 300 {
		codes[random.IntN(40)] = random.Perm(6)[:random.IntN(3)] // adds, changes or removes
		stepwise.Learn(examples())
	}
	afresh := modelOf(s)
	afresh.Learn(examples())
	for k, c := range afresh.codes {
		for i, want := range c.scores {
			if got := stepwise.codes[k].scores[i]; math.Abs(float64(got-want)) > 0.01 {
				t.Fatalf("code %d, answer %d: got %v, want %v", c.code, i, got, want)
			}
		}
	}
}

func TestThinningSparesRareCodes(t *testing.T) {
	var examples []Example
	for n := range maxExamples + 100 {
		examples = append(examples, Example{Text: fmt.Sprint(n), Codes: []int{1}})
	}
	kept := thin(tally(append(examples, Example{Text: "rare", Codes: []int{2}})))
	if len(kept) != maxExamples || !slices.Contains(kept, "rare") {
		t.Errorf("kept %d, the rare one: %v", len(kept), slices.Contains(kept, "rare"))
	}
}
