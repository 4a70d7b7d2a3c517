package theme

import "github.com/polyseme/polyseme/core/text"

// spellingShare is how much of a word's squared length its letters make up; its meaning has the rest.
const spellingShare = 0.35

// minPhraseUses spares the thesaurus the many pairs of words that recur by chance.
const minPhraseUses = 5

// A featureKey names a feature.
type featureKey struct {
	kind featureKind
	text string
}

type featureKind uint8

const (
	stemFeature featureKind = iota
	lettersFeature
)

func (v *vocabulary) feature(kind featureKind, name string) int32 {
	id, ok := v.featureIDs[featureKey{kind, name}]
	if !ok {
		id = v.newFeature()
		v.featureIDs[featureKey{kind, name}] = id
	}
	return id
}

func (v *vocabulary) newFeature() int32 {
	v.featureUses = append(v.featureUses, 0)
	return int32(len(v.featureUses) - 1)
}

// describe gives features to the terms that have none yet. Spelling and meaning
// each make a fixed share of a term, and within each the rarer features count for more.
func (v *vocabulary) describe(progress func(done int)) {
	first := len(v.features)
	var letters, meanings []vector
	for i := first; i < len(v.terms); i++ {
		progress(i)
		t := &v.terms[i]
		var spelling vector
		meaning := vector{{v.feature(stemFeature, t.stem), 1}}
		switch t.kind {
		case asideTerm: // the kinds of non-answer are much alike
			meaning = append(meaning, entry{v.feature(stemFeature, ""), 2})
		case contentTerm:
			spelling, meaning = v.letters(t.text), v.thesaurus.describe(t, meaning)
		case pairTerm:
			if t.answers >= minPhraseUses {
				meaning = v.thesaurus.describe(t, meaning)
			}
		}
		for _, e := range spelling {
			v.featureUses[e.at] += t.answers
		}
		for _, e := range meaning {
			v.featureUses[e.at] += t.answers * e.x
		}
		letters, meanings = append(letters, spelling), append(meanings, meaning)
	}
	part := func(features vector, share float32) vector {
		for i, e := range features {
			features[i].x *= v.rarity(v.featureUses[e.at])
		}
		return features.scale(sqrt(share) / features.length())
	}
	for i, spelling := range letters {
		share := float32(spellingShare)
		if len(spelling) == 0 {
			share = 0
		}
		f := append(part(spelling, share), part(meanings[i], 1-share)...)
		if t := &v.terms[first+i]; t.vague && t.kind == contentTerm {
			f.scale(vagueWeight)
		} else if t.notNoun {
			f.scale(notNounWeight)
		}
		v.features = append(v.features, f)
	}
}

// letters returns the sequences of 3 and 4 letters in a word, with its two ends marked.
func (v *vocabulary) letters(spelling string) vector {
	s := "<" + text.Loosen(spelling) + ">"
	starts := make([]int, 0, 32)
	for i := range s + " " {
		starts = append(starts, i)
	}
	features := make(vector, 0, 2*len(starts))
	for n := 3; n <= 4; n++ {
		for i := 0; i+n < len(starts); i++ {
			features = features.raise(v.feature(lettersFeature, s[starts[i]:starts[i+n]]), 1)
		}
	}
	return features
}
