package dict

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/text"
)

// lmfRelations are WN-LMF's names for the relations of a lexicon.
var lmfRelations = [...]string{
	lexicon.Synonym: "eq_synonym", lexicon.Antonym: "antonym", lexicon.Similar: "similar",
	lexicon.Broader: "hypernym", lexicon.Narrower: "hyponym", lexicon.Derived: "derivation", lexicon.Related: "also",
	lexicon.InstanceOf: "instance_hypernym", lexicon.Instance: "instance_hyponym",
	lexicon.PartOf: "holo_part", lexicon.Part: "mero_part", lexicon.MemberOf: "holo_member", lexicon.Member: "mero_member",
	lexicon.SubstanceOf: "holo_substance", lexicon.Substance: "mero_substance", lexicon.Attribute: "attribute",
	lexicon.Entails: "entails", lexicon.Causes: "causes", lexicon.Pertains: "pertainym", lexicon.Participle: "participle",
	lexicon.Topic: "domain_topic", lexicon.TopicOf: "has_domain_topic",
	lexicon.Region: "domain_region", lexicon.RegionOf: "has_domain_region",
	lexicon.Usage: "exemplifies", lexicon.UsageOf: "is_exemplified_by",
}

// LMFName returns WN-LMF's name for a relation.
func LMFName(r lexicon.Relation) string {
	if int(r) >= len(lmfRelations) {
		return "other"
	}
	return lmfRelations[r]
}

// lmfRelation takes any relation that a lexicon has no name for as "related".
func lmfRelation(name string) lexicon.Relation {
	if strings.HasPrefix(name, "anto_") {
		return lexicon.Antonym
	}
	if i := slices.Index(lmfRelations[:], name); i > 0 {
		return lexicon.Relation(i)
	}
	return lexicon.Related
}

func isLMF(p *sample) bool { return p.startsWith("<") && strings.Contains(p.text, "<LexicalResource") }

// An lmf holds a file's senses and synsets until its references can be resolved.
type lmf struct {
	*source
	prefix  string // of the current lexicon's identifiers
	wanted  bool   // the current lexicon is in the language being read
	senses  []lmfSense
	synsets map[string]*lmfSynset
	order   []*lmfSynset
}

type lmfSense struct {
	lexicon.Head
	id     string
	synset *lmfSynset
	links  []lmfLink
}

type lmfSynset struct {
	lexicon.Meaning
	links []lmfLink
}

type lmfLink struct {
	relation lexicon.Relation
	target   string
}

// readLMF reads the Global WordNet Association's WN-LMF 1.0 to 1.4. Of a file
// in several languages, it reads the one asked for, or else the first.
func readLMF(s *source) error {
	s.about.Language = s.opts.Language
	r := lmf{source: s, synsets: map[string]*lmfSynset{}}
	err := s.eachElement([]string{"LexicalEntry", "Synset"}, func(e *element) {
		switch name := e.Name.Local; {
		case name == "Lexicon" || name == "LexiconExtension":
			r.startLexicon(e)
		case name == "LexicalEntry" && r.wanted:
			r.readEntry(e)
		case name == "Synset" && r.wanted:
			synset := r.synset(e.attr("id"))
			synset.POS = cmp.Or(letterPOS(e.attr("partOfSpeech")), synset.POS)
			synset.Gloss, synset.links = e.first("Definition").String(), lmfLinks(e, "SynsetRelation")
		}
	})
	if err == nil {
		r.addSynsets()
	}
	return err
}

func (r *lmf) startLexicon(e *element) {
	language := shortLanguage(e.attr("language"))
	r.about.Language = cmp.Or(r.about.Language, language)
	if r.prefix, r.wanted = e.attr("id")+"-", language == r.about.Language || language == ""; r.wanted {
		r.addNotice(e.attr("label") + " " + e.attr("version") + ", " + e.attr("license"))
	} else {
		r.skip("the lexicon is not in " + r.about.Language)
	}
}

func (r *lmf) synset(id string) *lmfSynset {
	if r.synsets[id] == nil {
		s := &lmfSynset{Meaning: lexicon.Meaning{Key: strings.TrimPrefix(id, r.prefix)}}
		r.synsets[id], r.order = s, append(r.order, s)
	}
	return r.synsets[id]
}

func (r *lmf) readEntry(e *element) {
	lemma := e.first("Lemma")
	word, pos := lemma.attr("writtenForm"), letterPOS(lemma.attr("partOfSpeech"))
	if !notBlank(word) {
		r.skip("the entry has no lemma")
		return
	}
	for sense := range e.all("Sense") {
		if sense.attr("synset") == "" {
			r.skip("a sense names no synset")
			continue
		}
		count, _ := strconv.ParseUint(sense.first("Count").String(), 10, 24) // most senses have none
		synset := r.synset(sense.attr("synset"))
		synset.POS = cmp.Or(synset.POS, pos)
		r.senses = append(r.senses, lmfSense{
			lexicon.Head{Text: word, Count: int(count)}, sense.attr("id"), synset, lmfLinks(sense, "SenseRelation"),
		})
	}
	for form := range e.all("Form") {
		if written := form.attr("writtenForm"); notBlank(written) && written != word {
			r.builder.AddForm(written, word, pos)
		}
	}
}

func lmfLinks(e *element, name string) (links []lmfLink) {
	for link := range e.all(name) {
		links = append(links, lmfLink{lmfRelation(link.attr("relType")), link.attr("target")})
	}
	return links
}

// addSynsets adds the synsets that have words; a link to anything else is left out.
func (r *lmf) addSynsets() {
	words := make(map[string]string, len(r.senses))
	for _, s := range r.senses {
		words[s.id] = s.Text
	}
	for _, s := range r.senses {
		for _, link := range s.links {
			if word, ok := words[link.target]; ok {
				s.Terms = append(s.Terms, lexicon.Term{Text: word, Relation: link.relation})
			}
		}
		s.synset.Heads = append(s.synset.Heads, s.Head)
	}
	r.order = slices.DeleteFunc(r.order, func(s *lmfSynset) bool { return len(s.Heads) == 0 })
	for i, s := range r.order {
		s.ID, s.Heads = r.builder.NextID()+lexicon.MeaningID(i), distinctHeads(s.Heads)
	}
	for _, s := range r.order {
		for _, link := range s.links {
			if to := r.synsets[link.target]; to != nil && len(to.Heads) > 0 {
				s.Pointers = append(s.Pointers, lexicon.Pointer{Relation: link.relation, To: to.ID})
			}
		}
		r.add(s.Meaning)
	}
	r.orderSenses()
}

// orderSenses keeps the order of each entry's senses, which is commonest first.
func (r *lmf) orderSenses() {
	byWord := map[string][]lexicon.MeaningID{}
	for _, s := range r.senses {
		byWord[text.Fold(s.Text)] = append(byWord[text.Fold(s.Text)], s.synset.ID)
	}
	for word, ids := range byWord {
		if len(ids) <= 500 && !slices.IsSorted(ids) { // ordering costs the square, and no real word has so many
			r.builder.Order(word, ids)
		}
	}
}
