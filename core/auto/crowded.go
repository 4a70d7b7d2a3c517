package auto

import (
	"github.com/polyseme/polyseme/core/cluster"
	"github.com/polyseme/polyseme/core/lexicon"
)

// MaxList is the length of the longest list that a [Model] should be given:
// its time grows with the cube, and no list that it learnt from was longer.
const MaxList = 128

// richList is the typical list length at which a dictionary counts as rich.
const richList = 120

// IsRich reports whether a thesaurus's lists are so long that they hold all
// the evidence needed, so that [Crowded] should split every one. It takes the
// length of the list that the typical link is in, over a sample of entries.
func IsRich(l *lexicon.Lexicon) bool {
	var links, squares int
	var list []lexicon.Word
	for w := 0; w < l.Len(); w += 1 + l.Len()/512 {
		list = l.Synonyms(list[:0], lexicon.Word(w))
		links, squares = links+len(list), squares+len(list)*len(list)
	}
	return squares > richList*links
}

// Cosines at which [Crowded] cuts its dendrogram, and at which a word left
// alone by the cut still joins the nearest sense. No such dictionary has true
// senses to fit to, so they were set by reading the senses of Moby's words.
const (
	crowdedCut   = 0.3
	crowdedStray = 0.1
)

// Crowded splits a list by the links within it alone, with average linkage on
// the cosine of the words' neighbours. Those cosines stand in for chances.
// Words that are linked with no other make one last sense.
func Crowded(links cluster.Lists) Split {
	links = links.TwoWay()
	s := Split{Chances: links.Similarity(cluster.Cosine), Linked: make([]bool, links.N)}
	var strays, unlinked []int
	for i := range links.N {
		s.Linked[i] = links.Count(i) > 1
	}
	for _, group := range cluster.Link(s.Chances.Clone(), cluster.Average).CutAt(crowdedCut) {
		switch {
		case len(group) > 1:
			s.Senses = append(s.Senses, group)
		case s.Linked[group[0]]:
			strays = append(strays, group[0])
		default:
			unlinked = append(unlinked, group[0])
		}
	}
	for _, i := range strays {
		nearest, most := len(s.Senses), float32(crowdedStray)
		for k, group := range s.Senses {
			if mean := s.Chances.Mean(i, group); mean > most {
				nearest, most = k, mean
			}
		}
		if nearest == len(s.Senses) {
			s.Senses = append(s.Senses, nil)
		}
		s.Senses[nearest] = append(s.Senses[nearest], i)
	}
	if len(unlinked) > 0 {
		s.Senses = append(s.Senses, unlinked)
	}
	return s
}
