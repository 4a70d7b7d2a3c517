package expand

import (
	"context"
	"fmt"
	"slices"

	"github.com/polyseme/polyseme/core/text"
)

// maxEntryWords is the most adjacent words that are looked up as one entry.
const maxEntryWords = 3

// A term is typed text that is expanded as one. Its alternatives join the group
// of each of its words, so that "spiderman" answers both words of "spider man".
type term struct {
	*Phrase
	groups       []int
	profile      *profile // nil if the thesaurus is not asked, or lacks it
	senses       []Sense
	alternatives []alternative
	clues        []float64 // by sense
	sightings    []sighting
	reach        []bool          // the senses that widening starts from
	reached      map[string]bool // the words that it has climbed to
	place        int             // among the plan's terms
	pinned       bool
	missing      bool
}

type alternative struct {
	Alternative
	phrase  *Phrase
	dropped bool
}

// add adds an alternative or, if the term has it, keeps the heavier.
func (t *term) add(a alternative) bool {
	i := slices.IndexFunc(t.alternatives, func(b alternative) bool { return b.phrase.Key == a.phrase.Key })
	if i < 0 {
		t.alternatives = append(t.alternatives, a)
	} else if t.alternatives[i].Rule == 0 && a.Weight > t.alternatives[i].Weight {
		a.Step = t.alternatives[i].Step
		t.alternatives[i] = a
	}
	return i < 0
}

// A reader makes a plan's groups and terms from a query's clauses.
type reader struct {
	*Plan
	expander *Expander
	ctx      context.Context
	offered  int // terms, by the rules that have fired
	rules    *ruleTable
	shouted  bool
	seen     map[string]*term
}

// stopped says why reading cannot go on, if it cannot. Splitting a long flat list takes milliseconds, so each word asks.
func (r *reader) stopped() error {
	if r.offered > MaxOffers {
		return fmt.Errorf("%w: the rules offer it more than the limit of %d terms", ErrTooLong, MaxOffers)
	}
	return r.ctx.Err()
}

func (p *Plan) read(ctx context.Context, clauses []clause, e *Expander) error {
	r := reader{Plan: p, expander: e, ctx: ctx, shouted: isShouted(clauses), seen: map[string]*term{}}
	p.typed = map[string]int{}
	if p.options.Rules != nil && p.options.Mode != None {
		r.rules = p.options.Rules.table(p.analyzer)
	}
	// Stop words are searched only when there is nothing else: "to be or not to be".
	keepStops := !slices.ContainsFunc(clauses, func(c clause) bool {
		return !c.excluded && (c.quoted || slices.ContainsFunc(c.tokens, r.isContent))
	})
	for i := range clauses {
		switch c := &clauses[i]; {
		case c.excluded:
			p.groups = append(p.groups, Group{Role: Not, Weight: 1, Choices: []Choice{{Phrase: r.phrase(c, 0, len(c.tokens)), Weight: 1}}})
		case c.quoted:
			r.readPhrase(c)
		default:
			r.readWords(c, keepStops)
		}
	}
	return r.stopped()
}

// isNamed reports whether a stop word in capitals names something, as US does.
// AND and OR are what people type between words.
func (r *reader) isNamed(w *text.Word) bool {
	return w.Stop && w.Capitals && !r.shouted && w.Text != "AND" && w.Text != "OR"
}

func (r *reader) isContent(t text.Token) bool { return !t.Stop || r.isNamed(t.Word) }

func (r *reader) phrase(c *clause, i, j int) *Phrase {
	return phraseOf(c.text(i, j), c.tokens[i:j], r.isNamed)
}

// group returns the group of something typed. Typing it again adds to its weight.
func (r *reader) group(phrase *Phrase, required bool) int {
	g, ok := r.typed[phrase.Key]
	if !ok {
		g, r.typed[phrase.Key] = len(r.groups), len(r.groups)
		r.groups = append(r.groups, Group{Choices: []Choice{{Phrase: phrase, Weight: 1}}})
	}
	if r.groups[g].Weight++; required || r.options.MatchAll {
		r.groups[g].Role = Must
	}
	return g
}

// term returns the term of something typed, and looks it up if it is new.
func (r *reader) term(phrase *Phrase, groups []int, lookUp bool) *term {
	if t, ok := r.seen[phrase.Key]; ok {
		return t
	}
	t := &term{Phrase: phrase, groups: groups, place: len(r.terms), senses: []Sense{}}
	if lookUp && r.usesThesaurus() {
		if t.profile = r.expander.profile(r.analyzer, phrase.Text); t.profile != nil {
			t.senses = slices.Clone(t.profile.senses)
		}
	}
	r.seen[phrase.Key], r.terms = t, append(r.terms, t)
	return t
}

func (r *reader) readWords(c *clause, keepStops bool) {
	groups := make([]int, len(c.tokens)) // of each word, or -1
	for i := 0; i < len(c.tokens) && r.stopped() == nil; {
		fired, n := r.rules.match(c.tokens[i:])
		n = max(n, 1)
		onlyStops := !slices.ContainsFunc(c.tokens[i:i+n], r.isContent)
		var covered []int
		for k := i; k < i+n; k++ {
			if groups[k] = -1; r.isContent(c.tokens[k]) || onlyStops && (keepStops || fired != nil) {
				phrase := r.phrase(c, k, k+1)
				if n == 1 && fired != nil && fired[0].key.Key == c.tokens[k].Acronym {
					phrase = NewPhrase(r.analyzer, phrase.Text) // the rule says that AIMS is no form of "aim"
				}
				groups[k] = r.group(phrase, false)
				covered = append(covered, groups[k])
			}
		}
		if n > 1 {
			r.follow(r.term(r.phrase(c, i, i+n), covered, true), fired)
			for k := i; k < i+n; k++ {
				groups[k] = -1 // the longest match wins
			}
		} else if len(covered) > 0 {
			r.follow(r.term(r.groups[covered[0]].Choices[0].Phrase, covered, r.isContent(c.tokens[i])), fired)
			r.readEntries(c, groups[:i+1])
		}
		i += n
	}
}

// readEntries adds the entries of several words, such as "heart attack", that end at the last word read.
func (r *reader) readEntries(c *clause, groups []int) {
	end := len(groups)
	for i := max(0, end-maxEntryWords); i < end-1 && r.usesThesaurus(); i++ {
		if groups[i] >= 0 && r.expander.profile(r.analyzer, c.text(i, end)) != nil {
			r.term(r.phrase(c, i, end), slices.DeleteFunc(slices.Clone(groups[i:]), func(g int) bool { return g < 0 }), true)
		}
	}
}

// follow adds what the rules give for a term.
func (r *reader) follow(t *term, fired []trigger) {
	if len(fired) == 0 {
		return
	}
	have := map[string]bool{t.Key: true}
	for _, a := range t.alternatives {
		have[a.phrase.Key] = true
	}
	for _, fire := range fired {
		if r.offered += len(fire.to); r.offered > MaxOffers {
			return
		}
		for _, to := range fire.to {
			if phrase := NewPhrase(r.analyzer, to.text); !have[phrase.Key] {
				have[phrase.Key] = true
				t.alternatives = append(t.alternatives, alternative{Alternative: Alternative{Text: to.text, Weight: to.weight, Rule: fire.line}, phrase: phrase})
			}
		}
	}
}

// maxRewrites bounds the ways to rewrite one quoted phrase, which multiply.
// It is above the budget, so that the reply shows when some were dropped.
const maxRewrites = 2 * MaxAlternatives

// readPhrase adds a quoted phrase, which is required. Rules rewrite its parts in
// place; the thesaurus does not, since quotes ask for these words.
func (r *reader) readPhrase(c *clause) {
	phrase := r.phrase(c, 0, len(c.tokens))
	t := r.term(phrase, []int{r.group(phrase, true)}, false)
	type part struct {
		start, end int
		term
	}
	var parts []part
	for i := 0; i < len(c.tokens) && r.stopped() == nil; {
		fired, n := r.rules.match(c.tokens[i:])
		if n > 0 {
			parts = append(parts, part{i, i + n, term{Phrase: r.phrase(c, i, i+n)}})
			r.follow(&parts[len(parts)-1].term, fired)
		}
		i += max(n, 1)
	}
	rewrites := []alternative{{Alternative: Alternative{Weight: 1}, phrase: phrase}}
	// Going from right to left keeps the places of the parts still to be rewritten.
	for _, part := range slices.Backward(parts) {
		from, to := c.tokens[part.start].Start-c.tokens[0].Start, c.tokens[part.end-1].End-c.tokens[0].Start
		for _, old := range rewrites {
			for _, a := range part.alternatives[:min(len(part.alternatives), maxRewrites-len(rewrites))] {
				terms := slices.Concat(old.phrase.Terms[:part.start], a.phrase.Terms, old.phrase.Terms[part.end:])
				a.Text, a.Weight = old.phrase.Text[:from]+a.Text+old.phrase.Text[to:], max(minWeight, round(a.Weight*old.Weight))
				a.phrase = newPhrase(a.Text, terms...)
				rewrites = append(rewrites, a)
			}
		}
	}
	for _, a := range rewrites[1:] {
		t.add(a)
	}
}
