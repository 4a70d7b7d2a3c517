package embedded

import (
	"slices"
	"strings"
	"sync"

	"github.com/blevesearch/bleve/v2/document"
	bleveapi "github.com/blevesearch/bleve_index_api"

	"github.com/polyseme/polyseme/core/text"
	"github.com/polyseme/polyseme/index"
)

// The fields of a bleve document.
const (
	sourceField = "source" // the JSON, stored
	textPrefix  = "text:"  // then a searched field's name: terms with their positions
	keysField   = "keys"   // the keys of filters, and lengthTerm
	// lengthTerm is in every document, once more often than it has words that are not stop words.
	lengthTerm = "\x00"
)

// An analysis turns documents into bleve's. It does here what a bleve analyzer
// would, without its several allocations for each word.
type analysis struct {
	schema   index.Schema
	analyzer *text.Analyzer
	fields   map[string]bool // the searched ones seen so far
	tokens   []text.Token
}

func newAnalysis(schema index.Schema) *analysis {
	return &analysis{schema: schema, analyzer: schema.Analyzer(), fields: map[string]bool{}}
}

func (a *analysis) document(d index.Document) *document.Document {
	out := document.NewDocument(d.ID)
	out.AddField(&field{name: sourceField, value: []byte(d.Source), options: bleveapi.StoreField})
	texts, length := a.schema.Texts(d.Source), 0
	slices.SortStableFunc(texts, func(x, y index.Value) int { return strings.Compare(x.Field, y.Field) })
	for len(texts) > 0 {
		name := texts[0].Field
		for a.tokens = a.tokens[:0]; len(texts) > 0 && texts[0].Field == name; texts = texts[1:] {
			// An empty token after each value keeps a phrase from running into the next.
			a.tokens = append(a.analyzer.AppendTokens(a.tokens, texts[0].Text), text.Token{})
		}
		terms, words := a.terms()
		a.fields[name], length = true, length+words
		out.AddField(&field{name: textPrefix + name, options: bleveapi.IndexField | bleveapi.IncludeTermVectors, terms: terms})
	}
	keys := bleveapi.TokenFrequencies{lengthTerm: occurs(length + 1)}
	for _, v := range a.schema.Values(d.Source) {
		for _, key := range v.Keys() {
			keys[key] = occurs(1)
		}
	}
	return out.AddField(&field{name: keysField, options: bleveapi.IndexField, terms: keys})
}

func occurs(n int) *bleveapi.TokenFreq {
	f := &bleveapi.TokenFreq{}
	f.SetFrequency(n)
	return f
}

// singles has, for each early position, the record of a word that occurs only there.
// bleve only reads them, so all documents share them, which spares most of the memory that analysis takes.
var singles = sync.OnceValue(func() []bleveapi.TokenFreq {
	all := make([]bleveapi.TokenFreq, 1<<13)
	for i := range all {
		all[i].Locations = []*bleveapi.TokenLocation{{Position: i + 1}}
		all[i].SetFrequency(1)
	}
	return all
})

// terms files the tokens by term, and counts those that are not stop words.
func (a *analysis) terms() (terms bleveapi.TokenFrequencies, words int) {
	terms, shared := make(bleveapi.TokenFrequencies, min(len(a.tokens), 1000)), singles()
	add := func(term string, i int) {
		f := terms[term]
		switch {
		case f == nil && i < len(shared):
			terms[term] = &shared[i]
			return
		case f == nil:
			f = &bleveapi.TokenFreq{}
			terms[term] = f
		case f.Frequency() == 1: // it may be shared
			f = &bleveapi.TokenFreq{Locations: append(make([]*bleveapi.TokenLocation, 0, 4), f.Locations[0])}
			terms[term] = f
		}
		if i < len(shared) {
			f.Locations = append(f.Locations, shared[i].Locations[0])
		} else {
			f.Locations = append(f.Locations, &bleveapi.TokenLocation{Position: i + 1})
		}
		f.SetFrequency(len(f.Locations))
	}
	for i, t := range a.tokens {
		if t.Word == nil {
			continue
		}
		if add(t.Term, i); t.Acronym != "" && t.Acronym != t.Term {
			add(t.Acronym, i)
		}
		if !t.Stop {
			words++
		}
	}
	return terms, words
}

// A field is a bleve field that is analysed already.
type field struct {
	name    string
	value   []byte
	options bleveapi.FieldIndexingOptions
	terms   bleveapi.TokenFrequencies
}

func (f *field) Name() string                                        { return f.name }
func (f *field) Value() []byte                                       { return f.value }
func (f *field) Options() bleveapi.FieldIndexingOptions              { return f.options }
func (f *field) AnalyzedTokenFrequencies() bleveapi.TokenFrequencies { return f.terms }
func (f *field) AnalyzedLength() int                                 { return 1 } // scoring reads lengthTerm instead
func (f *field) Analyze()                                            {}
func (f *field) ArrayPositions() []uint64                            { return nil }
func (f *field) EncodedFieldType() byte                              { return 't' }
func (f *field) NumPlainTextBytes() uint64                           { return uint64(len(f.value)) }
func (f *field) Size() int                                           { return len(f.value) + 100*len(f.terms) }
