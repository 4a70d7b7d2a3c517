package edits

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/text"
)

// Extend returns l with any words that the decisions' senses name and l lacks.
// It returns l itself if there are none.
func (f *File) Extend(l *lexicon.Lexicon) (*lexicon.Lexicon, error) {
	var missing []lexicon.Meaning
	known := map[string]bool{}
	for _, key := range slices.Sorted(maps.Keys(f.entries)) {
		e := f.entries[key]
		m := lexicon.Meaning{Flat: true, Heads: []lexicon.Head{{Text: e.head}}}
		for _, g := range e.senses {
			for _, word := range g.words {
				if !known[word] {
					if _, ok := l.Find(word); !ok { // not a synonym yet, so that it does not sway the split
						m.Terms = append(m.Terms, lexicon.Term{Text: word, Relation: lexicon.Related})
					}
					known[word] = true
				}
			}
		}
		if w, ok := l.Find(e.head); len(m.Terms) > 0 || len(e.senses) > 0 && (!ok || !l.HasEntry(w)) {
			missing = append(missing, m)
		}
	}
	if len(missing) == 0 {
		return l, nil
	}
	var b lexicon.Builder
	b.AddLexicon(l)
	for _, m := range missing {
		m.Source = b.AddSource(lexicon.Source{Name: "edits"})
		b.Add(m)
	}
	return b.Lexicon()
}

// Apply makes a splitter that is not in use follow the decisions as they now
// stand. Its lexicon should come from [File.Extend].
func (f *File) Apply(s *sense.Splitter) {
	if s.Revise, s.Rejects = nil, nil; f.Len() == 0 {
		return
	}
	const everyHead = ^lexicon.Word(0)
	l, rejected := s.Lexicon(), map[[2]lexicon.Word]bool{}
	for _, e := range f.entries {
		if len(e.rejected) == 0 {
			continue
		}
		head, known := l.Find(e.head)
		if e.head == "" {
			head, known = everyHead, true
		}
		for _, word := range e.rejected {
			if w, ok := l.Find(word); ok && known {
				rejected[[2]lexicon.Word{head, w}] = true
			}
		}
	}
	s.Rejects = func(head, w lexicon.Word) bool {
		return rejected[[2]lexicon.Word{head, w}] || rejected[[2]lexicon.Word{everyHead, w}]
	}
	s.Revise = func(head lexicon.Word, senses []sense.Sense) []sense.Sense { return f.revise(l, head, senses) }
}

// A draft is a sense in the making: a decided one, or what is left of one of the program's.
type draft struct {
	sense.Sense
	base    int     // the program's sense that it is most like, or -1
	overlap float64 // Jaccard's, with that sense
}

// revise returns the senses of a head as decided. A word that a decided sense
// names is in no other; a word that no decision names stays where it was.
func (f *File) revise(l *lexicon.Lexicon, head lexicon.Word, senses []sense.Sense) []sense.Sense {
	key := text.Fold(l.Text(head))
	e, everywhere := f.entries[key], f.entries[""]
	if e == nil || len(e.senses) == 0 { // the splitter has left out what is rejected
		return senses
	}
	rejected := folded(slices.Concat(e.rejected, cmp.Or(everywhere, e).rejected, []string{key}))
	for _, s := range senses { // only a translation is ever spelled as its head
		if slices.ContainsFunc(s.Members, func(m sense.Member) bool { return m.Word == head }) {
			delete(rejected, key)
		}
	}
	r := reviser{lex: l, senses: senses, taken: make([]bool, len(senses)), places: map[string][]place{}}
	for i, s := range senses {
		for _, m := range s.Members {
			r.places[text.Fold(m.Text)] = append(r.places[text.Fold(m.Text)], place{i, m})
		}
	}
	var drafts []draft
	settled := maps.Clone(rejected)
	for _, g := range e.senses {
		if d := r.decided(g, rejected); len(d.Members) > 0 {
			drafts = append(drafts, d)
		}
		maps.Copy(settled, folded(g.words))
	}
	for i, s := range senses {
		left := slices.DeleteFunc(slices.Clone(s.Members), func(m sense.Member) bool { return settled[text.Fold(m.Text)] })
		if len(left) > 0 || len(s.Members) == 0 {
			overlap := float64(len(left)+1) / float64(len(s.Members)+1)
			drafts = append(drafts, draft{sense.Sense{Members: left, Confidence: s.Confidence, Parts: s.Parts}, i, overlap})
		}
	}
	return r.finish(head, drafts)
}

func folded(words []string) map[string]bool {
	set := make(map[string]bool, len(words))
	for _, word := range words {
		set[text.Fold(word)] = true
	}
	return set
}

type reviser struct {
	lex    *lexicon.Lexicon
	senses []sense.Sense      // the program's
	taken  []bool             // by sense: it is the base of a decided one
	places map[string][]place // by folded word
}

// A place is a word in one of the program's senses.
type place struct {
	index int
	sense.Member
}

// decided makes a sense of a group, with what the program knows about its words.
func (r *reviser) decided(g group, rejected map[string]bool) draft {
	d, wanted := draft{sense.Sense{Label: g.label, Parts: g.pos, Confidence: 1}, -1, 0}, folded(g.words)
	counts := map[int]int{}
	for key := range wanted {
		for _, p := range r.places[key] {
			counts[p.index]++
		}
	}
	for _, i := range slices.Sorted(maps.Keys(counts)) {
		s, shared := &r.senses[i], counts[i]
		overlap := float64(shared) / float64(len(wanted)+len(s.Members)-shared)
		if s.Parts.Allows(g.pos) && (overlap > d.overlap || overlap == d.overlap && r.taken[d.base]) {
			d.base, d.overlap = i, overlap
		}
	}
	if d.base >= 0 {
		r.taken[d.base], d.Parts = true, cmp.Or(g.pos, r.senses[d.base].Parts)
	}
	for _, word := range g.words {
		key := text.Fold(word)
		m, ok := r.member(key, d.base)
		if !ok {
			m.Word, ok = r.lex.Find(word)
		}
		if ok && wanted[key] && !rejected[key] {
			m.Text, m.Fit, m.Unsure, wanted[key] = word, 1, false, false
			d.Members = append(d.Members, m)
		}
	}
	// Broader or similar words become synonyms when a person puts them with one.
	if slices.ContainsFunc(d.Members, func(m sense.Member) bool { return m.Relation == lexicon.Synonym }) {
		for i := range d.Members {
			d.Members[i].Relation = lexicon.Synonym
		}
	}
	return d
}

// member returns a word as the given sense has it, or else as another does, where it is a synonym if possible.
func (r *reviser) member(key string, index int) (m sense.Member, ok bool) {
	for _, p := range r.places[key] {
		if p.index == index {
			return p.Member, true
		} else if !ok || p.Relation == lexicon.Synonym {
			m, ok = p.Member, true
		}
	}
	return m, ok
}

// finish gives each of the program's senses one heir, which keeps its id,
// definition and frequency, and fills in what a reader sees.
func (r *reviser) finish(head lexicon.Word, drafts []draft) []sense.Sense {
	heirs := make([]*draft, len(r.senses))
	slices.SortStableFunc(drafts, func(a, b draft) int { return cmp.Compare(uint(a.base), uint(b.base)) }) // -1 comes last
	for i, d := range drafts {
		if d.base >= 0 && (heirs[d.base] == nil || d.overlap > heirs[d.base].overlap) {
			heirs[d.base] = &drafts[i]
		}
	}
	ids, labels := map[string]bool{}, map[string]bool{}
	for i, heir := range heirs {
		if s := r.senses[i]; heir != nil {
			heir.ID, heir.Definition, heir.Count, heir.Meanings, ids[s.ID] = s.ID, s.Definition, s.Count, s.Meanings, true
			if heir.Label == "" && labelHolds(s, heir.Members) {
				heir.Label = s.Label
			}
		}
	}
	senses := make([]sense.Sense, len(drafts))
	for i, d := range drafts {
		s := &senses[i]
		*s = d.Sense
		s.Head, s.POS, s.Words, s.Marks = head, s.Parts.String(), []string{}, map[string]string{}
		for _, m := range s.Members {
			if s.Words = append(s.Words, m.Text); m.Unsure {
				s.Unsure = append(s.Unsure, m.Text)
			}
			if m.Marks != "" {
				s.Marks[m.Text] = m.Marks
			}
		}
		if len(s.Members) > 0 && s.Members[0].Relation != lexicon.Synonym {
			s.Relation = s.Members[0].Relation.String()
		}
		if d.base >= 0 {
			inherit(s, &r.senses[d.base], r.lex.Text(head))
		}
		s.Label = unique(labels, cmp.Or(s.Label, strings.Join(s.Words[:min(2, len(s.Words))], ", ")), " ")
		if s.ID == "" {
			s.ID = unique(ids, sense.Slug(s.Label), "-")
		}
	}
	return senses
}

func inherit(s, base *sense.Sense, head string) {
	s.Sources = base.Sources
	s.Antonyms = slices.DeleteFunc(slices.Clone(base.Antonyms), func(word string) bool { return slices.Contains(s.Words, word) })
	for word, marks := range base.Marks {
		if word == head || slices.Contains(s.Words, word) {
			s.Marks[word] = marks
		}
	}
}

// labelHolds reports whether the words that a sense's label shows are all still there.
func labelHolds(s sense.Sense, members []sense.Member) bool {
	return !slices.ContainsFunc(s.Members, func(old sense.Member) bool {
		return strings.Contains(s.Label, old.Text) && !slices.ContainsFunc(members, func(m sense.Member) bool { return m.Word == old.Word })
	})
}

// unique numbers a name if it is taken or empty, and takes it.
func unique(taken map[string]bool, name, separator string) string {
	free := name
	for n := 2; taken[free] || free == ""; n++ {
		free = name + separator + strconv.Itoa(n)
	}
	taken[free] = true
	return free
}
