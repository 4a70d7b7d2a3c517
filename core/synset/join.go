package synset

import (
	"cmp"
	"fmt"
	"hash/fnv"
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
	*sense.Sense
	words   []lexicon.Word // ascending
	support float64        // the mean likeness of its words' own views to it
	joined  bool
}

type joiner struct {
	lex    *lexicon.Lexicon
	byHead [][]*view
}

// Join makes synsets of the entries of a lexicon. The sense that its words'
// own senses bear out best comes first, and takes in the like sense of each; a
// word is in the synset if half of those have it. Relations between the
// source's meanings carry over.
func Join(l *lexicon.Lexicon, entries []sense.Entry) []Synset {
	j := joiner{l, make([][]*view, l.Len())}
	var views []*view
	for _, e := range entries {
		for i := range e.Senses {
			for _, v := range j.viewsOf(&e.Senses[i]) {
				views, j.byHead[v.Head] = append(views, v), append(j.byHead[v.Head], v)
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
	return j.synsets(j.group(views))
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
		for _, g := range disputed[v.Head] {
			if x := jaccard(v.words, groups[g][0].words); x > most && v.Parts.Allows(groups[g][0].Parts) {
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
	v := &view{Sense: s, words: []lexicon.Word{s.Head}}
	for _, m := range s.Members {
		switch {
		case m.Relation != lexicon.Synonym:
		case m.Unsure:
			views = append(views, &view{Sense: s, words: []lexicon.Word{min(s.Head, m.Word), max(s.Head, m.Word)}})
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
	if w == v.Head {
		return v, 1
	}
	for _, other := range j.byHead[w] {
		if _, mutual := slices.BinarySearch(other.words, v.Head); mutual && !other.joined && other.Parts.Allows(v.Parts) {
			if x := jaccard(v.words, other.words); x > likeness {
				best, likeness = other, x
			}
		}
	}
	return best, likeness
}

func jaccard(a, b []lexicon.Word) float64 {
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

func (j *joiner) synsets(groups [][]*view) []Synset {
	byID, sources := map[string]Synset{}, map[string][]lexicon.MeaningID{}
	for _, group := range groups {
		s := j.synsetOf(group)
		if _, again := byID[s.ID]; !again {
			byID[s.ID] = s
		}
		for _, v := range group {
			sources[s.ID] = append(sources[s.ID], v.Meanings...)
		}
	}
	synsets := slices.SortedFunc(maps.Values(byID), func(a, b Synset) int {
		return cmp.Or(cmp.Compare(a.Words[0].Text, b.Words[0].Text), cmp.Compare(a.ID, b.ID))
	})
	place := map[lexicon.MeaningID]int{}
	for i, s := range synsets {
		slices.Sort(sources[s.ID])
		sources[s.ID] = slices.Compact(sources[s.ID])
		for _, id := range sources[s.ID] {
			place[id] = i
		}
	}
	for i := range synsets {
		for _, id := range sources[synsets[i].ID] {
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
		s.POS, s.Definition = cmp.Or(s.POS, v.Parts), cmp.Or(s.Definition, v.Definition)
		if common := s.POS & v.Parts; common != 0 {
			s.POS = common
		}
		sureness += v.Confidence / float64(len(group))
		for _, w := range v.words {
			votes[w]++
		}
		for _, m := range v.Members {
			spelling[m.Word] = m.Text
		}
	}
	heads := map[lexicon.Word]bool{}
	for _, v := range group {
		heads[v.Head] = true
	}
	maps.DeleteFunc(votes, func(w lexicon.Word, n int) bool { return 2*n < len(group) && !heads[w] })
	words := slices.Sorted(maps.Keys(votes))
	hash := fnv.New64a()
	fmt.Fprint(hash, s.POS, "\n", s.Definition)
	for _, w := range words {
		fmt.Fprint(hash, "\n", text.Fold(j.lex.Text(w)))
	}
	if len(words) == 1 { // only its place among the word's senses tells it from the others
		fmt.Fprint(hash, "\n", group[0].ID)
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
