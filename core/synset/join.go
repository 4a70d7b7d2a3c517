package synset

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"iter"
	"maps"
	"slices"

	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/text"
)

// minOverlap is the Jaccard similarity at which the senses of two heads count as one.
const minOverlap = 0.5

// A view is one head's account of a synset: a sense, with the head put in.
type view struct {
	*gist
	words   []lexicon.Word // ascending
	support float64        // the mean likeness of its words' own views to it
	joined  bool
}

// A gist is what is kept of a sense. All are in memory at once, so it is no more than is needed.
type gist struct {
	head           lexicon.Word
	parts          lexicon.POS
	confidence     float64
	id, definition string
	meanings       []lexicon.MeaningID
	spellings      []lexicon.Term // of the members that it does not spell in the usual way
}

type joiner struct {
	lex    *lexicon.Lexicon
	byHead [][]*view
}

// Join makes synsets of the entries of a lexicon. The sense that its words'
// own senses bear out best comes first, and takes in the like sense of each; a
// word is in the synset if half of those have it. Relations between the
// source's meanings carry over.
func Join(l *lexicon.Lexicon, entries iter.Seq[sense.Entry]) []Synset {
	j := joiner{l, make([][]*view, l.Len())}
	var views []*view
	for e := range entries {
		for i := range e.Senses {
			for _, v := range j.viewsOf(&e.Senses[i]) {
				j.share(v)
				views, j.byHead[v.head] = append(views, v), append(j.byHead[v.head], v)
			}
		}
	}
	for _, v := range views {
		for _, w := range v.words {
			_, likeness := j.likest(w, v)
			v.support += likeness
		}
		v.support /= float64(len(v.words))
	}
	slices.SortStableFunc(views, func(a, b *view) int { return cmp.Or(cmp.Compare(b.support, a.support), len(b.words)-len(a.words)) })
	groups := j.group(views)
	j.byHead = nil
	return j.synsets(groups)
}

// share makes equal views hold one list, so that [jaccard] need not read it. A
// synset of n words would otherwise take n³ steps.
func (j *joiner) share(v *view) {
	for _, other := range j.byHead[v.words[0]] {
		if slices.Equal(v.words, other.words) {
			v.words = other.words
			return
		}
	}
}

// group gathers the views, best first, around seeds. Where heads disagree, as
// in a thesaurus written entry by entry, a seed that is like an earlier one adds to its group.
func (j *joiner) group(views []*view) (groups [][]*view) {
	disputed := make([][]int, j.lex.Len()) // by word: the groups whose seed has it and is not unanimous
	for _, v := range views {
		if v.joined {
			continue
		}
		group, best, most := j.gather(v), -1, 0.0
		for _, g := range disputed[v.head] {
			if x := jaccard(v.words, groups[g][0].words); x > most && v.parts.Allows(groups[g][0].parts) {
				best, most = g, x
			}
		}
		if most > minOverlap {
			groups[best] = append(groups[best], group...)
			continue
		}
		if v.support < 1 {
			for _, w := range v.words {
				disputed[w] = append(disputed[w], len(groups))
			}
		}
		groups = append(groups, group)
	}
	return groups
}

// viewsOf returns the view of a sense, unless it has no synonym, definition or
// relation. A word that was placed on no evidence pairs with the head alone.
func (j *joiner) viewsOf(s *sense.Sense) (views []*view) {
	g := &gist{s.Head, s.Parts, s.Confidence, s.ID, s.Definition, s.Meanings, nil}
	v := &view{gist: g, words: append(make([]lexicon.Word, 0, 1+len(s.Members)), s.Head)}
	for _, m := range s.Members {
		if m.Text != j.lex.Text(m.Word) {
			g.spellings = append(g.spellings, m.Term)
		}
		switch {
		case m.Relation != lexicon.Synonym:
		case m.Unsure:
			views = append(views, &view{gist: g, words: []lexicon.Word{min(s.Head, m.Word), max(s.Head, m.Word)}})
		default:
			v.words = append(v.words, m.Word)
		}
	}
	slices.Sort(v.words)
	hasRelations := func(id lexicon.MeaningID) bool { return len(j.lex.Meaning(id).Pointers) > 0 }
	if len(v.words) == 1 && s.Definition == "" && !slices.ContainsFunc(s.Meanings, hasRelations) {
		return views
	}
	return append(views, v)
}

// likest returns the free view of a word that is most like v.
func (j *joiner) likest(w lexicon.Word, v *view) (best *view, likeness float64) {
	if w == v.head {
		return v, 1
	}
	for _, other := range j.byHead[w] {
		if _, mutual := slices.BinarySearch(other.words, v.head); mutual && !other.joined && other.parts.Allows(v.parts) {
			if x := jaccard(v.words, other.words); x > likeness {
				best, likeness = other, x
			}
		}
	}
	return best, likeness
}

func jaccard(a, b []lexicon.Word) float64 {
	if &a[0] == &b[0] {
		return 1
	}
	shared := 0
	for i, k := 0, 0; i < len(a) && k < len(b); {
		switch {
		case a[i] < b[k]:
			i++
		case a[i] > b[k]:
			k++
		default:
			i, k, shared = i+1, k+1, shared+1
		}
	}
	return float64(shared) / float64(len(a)+len(b)-shared)
}

// gather returns v, then the views that it takes in.
func (j *joiner) gather(v *view) []*view {
	group := []*view{v}
	v.joined = true
	for _, w := range v.words {
		if other, likeness := j.likest(w, v); other != v && likeness >= minOverlap {
			group, other.joined = append(group, other), true
		}
	}
	return group
}

// synsets makes one of each group, or of all the groups that come out alike.
func (j *joiner) synsets(groups [][]*view) []Synset {
	type made struct {
		Synset
		sources []lexicon.MeaningID
	}
	all := make([]*made, 0, len(groups))
	byID := make(map[string]*made, len(groups))
	for i, group := range groups {
		s := j.synsetOf(group)
		if byID[s.ID] == nil {
			byID[s.ID] = &made{Synset: s}
			all = append(all, byID[s.ID])
		}
		for _, v := range group {
			byID[s.ID].sources = append(byID[s.ID].sources, v.meanings...)
		}
		groups[i] = nil // its views can go
	}
	slices.SortFunc(all, func(a, b *made) int {
		return cmp.Or(cmp.Compare(a.Words[0].Text, b.Words[0].Text), cmp.Compare(a.ID, b.ID))
	})
	place := map[lexicon.MeaningID]int{}
	for i, s := range all {
		slices.Sort(s.sources)
		s.sources = slices.Compact(s.sources)
		for _, id := range s.sources {
			place[id] = i
		}
	}
	synsets := make([]Synset, len(all))
	for i, s := range all {
		synsets[i] = s.Synset
		for _, id := range s.sources {
			for _, p := range j.lex.Meaning(id).Pointers {
				if to, ok := place[p.To]; ok && to != i {
					synsets[i].Link(p.Relation, to)
				}
			}
		}
	}
	return synsets
}

// synsetOf counts a group's votes. The id is a hash of the content, so that it
// stays the same while the synset does.
func (j *joiner) synsetOf(group []*view) Synset {
	var s Synset
	votes, spelling, sureness := map[lexicon.Word]int{}, map[lexicon.Word]string{}, 0.0
	for _, v := range group {
		s.POS, s.Definition = cmp.Or(s.POS, v.parts), cmp.Or(s.Definition, v.definition)
		if common := s.POS & v.parts; common != 0 {
			s.POS = common
		}
		sureness += v.confidence / float64(len(group))
		for _, w := range v.words {
			votes[w]++
		}
		for _, m := range v.spellings {
			spelling[m.Word] = m.Text
		}
	}
	heads := map[lexicon.Word]bool{}
	for _, v := range group {
		heads[v.head] = true
	}
	maps.DeleteFunc(votes, func(w lexicon.Word, n int) bool { return 2*n < len(group) && !heads[w] })
	words := slices.Sorted(maps.Keys(votes))
	hash := fnv.New64a()
	fmt.Fprint(hash, s.POS, "\n", s.Definition)
	for _, w := range words {
		fmt.Fprint(hash, "\n", text.Fold(j.lex.Text(w)))
	}
	if len(words) == 1 { // only its place among the word's senses tells it from the others
		fmt.Fprint(hash, "\n", group[0].id)
	}
	s.ID = fmt.Sprintf("s%016x", hash.Sum64())
	slices.SortStableFunc(words, func(a, b lexicon.Word) int {
		return cmp.Or(votes[b]-votes[a], cmp.Compare(j.lex.Familiarity(b), j.lex.Familiarity(a)))
	})
	for _, w := range words {
		s.Words = append(s.Words, Word{cmp.Or(spelling[w], j.lex.Text(w)), sureness * float64(votes[w]) / float64(len(group))})
	}
	return s
}
