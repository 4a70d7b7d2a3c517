package sense

import (
	"slices"

	"github.com/polyseme/polyseme/core/auto"
	"github.com/polyseme/polyseme/core/cluster"
	"github.com/polyseme/polyseme/core/lexicon"
)

// auto returns the senses that the sources gave, and finds senses for the words that they left flat.
func (s *Splitter) auto(l *list, find func(*list) []Sense) []Sense {
	given := s.given(l)
	if len(given) == 0 {
		return find(l)
	}
	placed := map[lexicon.Word]bool{}
	for _, sense := range given {
		for _, m := range sense.Members {
			placed[m.Word] = placed[m.Word] || m.Relation == lexicon.Synonym
		}
	}
	if !slices.ContainsFunc(l.terms, func(t lexicon.Term) bool { return !placed[t.Word] }) {
		return given
	}
	senses := given
	for _, found := range find(l) {
		host := s.host(senses[:len(given)], &found)
		found.Members = slices.DeleteFunc(found.Members, func(m Member) bool { return host != nil && placed[m.Word] })
		switch {
		case !slices.ContainsFunc(found.Members, func(m Member) bool { return !placed[m.Word] }):
		case host == nil:
			senses = append(senses, found)
		case host.Members[0].Relation == lexicon.Synonym:
			host.Members = append(host.Members, found.Members...)
		default: // it has synonyms now, and needs no stand-ins
			host.Members = found.Members
		}
	}
	return senses
}

// host returns the given sense that a found one extends: the one that has the
// largest share of its words in it, and at least half.
func (s *Splitter) host(given []Sense, found *Sense) *Sense {
	var best *Sense
	most, pos := 0.0, s.vote(found.Members, 0)
	for i := range given {
		sense := &given[i]
		share := float64(shared(sense, found)) / float64(max(sense.given, 1))
		if share >= 0.5 && sense.Parts.Allows(pos) && (share > most || share == most && sense.Count > best.Count) {
			best, most = sense, share
		}
	}
	return best
}

// found splits a list as if it were flat.
func (s *Splitter) found(l *list) []Sense {
	inLexicon := *l
	inLexicon.terms = l.known()
	known := len(inLexicon.terms)
	var split auto.Split
	switch {
	case known < 2: // there is nothing to compare
		split = auto.Crowded(cluster.NewLists(known))
	case known > auto.MaxList || s.isRich():
		split = auto.Crowded(s.links(&inLexicon))
	default:
		split = auto.Synonyms().Split(s.graph(), l.head, wordsOf(inLexicon.terms))
	}
	found := sensesOf(l, split)
	for _, t := range l.terms[known:] {
		found = append(found, Sense{Members: []Member{{Term: t, Unsure: true}}})
	}
	return found
}

// byPaper makes senses of the groups that one of the papers' methods found.
// They have no chances, so the share of links that two words have in common stands in.
func byPaper(l *list, groups [][]int, links cluster.Lists) []Sense {
	split := auto.Split{Senses: groups, Chances: links.Similarity(cluster.Jaccard), Linked: make([]bool, links.N)}
	for i := range links.N {
		for j := range links.Listed(i) {
			if j != i && j < links.N {
				split.Linked[i], split.Linked[j] = true, true
			}
		}
	}
	return sensesOf(l, split)
}

// doubtful is the chance of belonging elsewhere past which a word on its own is unsure.
const doubtful = 0.1

// sensesOf makes a sense of each group. A word on its own fits as surely as it belongs with no other.
func sensesOf(l *list, split auto.Split) []Sense {
	senses := make([]Sense, len(split.Senses))
	for g, group := range split.Senses {
		sense := &senses[g]
		sense.Members = make([]Member, len(group))
		for k, i := range group {
			fit := split.Chances.Mean(i, group)
			if len(group) == 1 {
				fit = 1
				for j, p := range split.Chances.Row(i) {
					if j != i {
						fit = min(fit, 1-p)
					}
				}
			}
			unsure := !split.Linked[i] && (len(group) > 1 || fit < 1-doubtful || l.terms[i].Word == absent)
			sense.Members[k] = Member{Term: l.terms[i], Fit: fit, Unsure: unsure}
			sense.Confidence += float64(fit) / float64(len(group))
		}
	}
	return senses
}

func wordsOf(terms []lexicon.Term) []lexicon.Word {
	words := make([]lexicon.Word, len(terms))
	for i, t := range terms {
		words[i] = t.Word
	}
	return words
}
