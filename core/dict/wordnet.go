package dict

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/text"
)

// wordNetParts gives each part of speech its file name and its letter.
var wordNetParts = []struct {
	file, letter string
	pos          lexicon.POS
}{{"noun", "n", lexicon.Noun}, {"verb", "v", lexicon.Verb}, {"adj", "a", lexicon.Adjective}, {"adv", "r", lexicon.Adverb}}

// wordNetPointers are the pointer symbols of wninput(5WN).
var wordNetPointers = map[string]lexicon.Relation{
	"!": lexicon.Antonym, "&": lexicon.Similar, "$": lexicon.Similar, "^": lexicon.Related, "+": lexicon.Derived,
	"@": lexicon.Broader, "~": lexicon.Narrower, "@i": lexicon.InstanceOf, "~i": lexicon.Instance,
	"#p": lexicon.PartOf, "%p": lexicon.Part, "#m": lexicon.MemberOf, "%m": lexicon.Member,
	"#s": lexicon.SubstanceOf, "%s": lexicon.Substance, "=": lexicon.Attribute,
	"*": lexicon.Entails, ">": lexicon.Causes, `\`: lexicon.Pertains, "<": lexicon.Participle,
	";c": lexicon.Topic, "-c": lexicon.TopicOf, ";r": lexicon.Region, "-r": lexicon.RegionOf,
	";u": lexicon.Usage, "-u": lexicon.UsageOf,
}

var wordNetRelease = regexp.MustCompile(`WordNet [0-9.]*[0-9]`)

// A wordNet holds all synsets until their pointers can be resolved.
type wordNet struct {
	*source
	dir     fs.FS
	first   lexicon.MeaningID
	synsets []synset
	byKey   map[string]int
}

type synset struct {
	lexicon.Meaning
	pointers []wordNetPointer
}

type wordNetPointer struct {
	relation lexicon.Relation
	key      string
	from, to int // head numbers from 1, or 0 for the whole synset
}

// ReadWordNet adds the database files of wndb(5WN) in a folder, each gzipped or
// not. One data file is enough; index files give the order of senses,
// index.sense their counts, and the .exc files irregular forms.
func ReadWordNet(b *lexicon.Builder, name string, dir fs.FS, opts Options) (Report, error) {
	w := wordNet{source: newSource(b, name, opts), dir: dir, first: b.NextID(), byKey: map[string]int{}}
	w.about, w.report.Format = lexicon.Source{Name: "WordNet", Language: "en"}, "wordnet"
	err := w.read()
	return w.report, err
}

func (w *wordNet) read() error {
	for _, p := range wordNetParts {
		if err := w.eachRecord("data."+p.file, func(f *fields) error { return w.readSynset(f, p.letter, p.pos) }); err != nil {
			return err
		}
	}
	if len(w.synsets) == 0 {
		return w.errorf("a folder must hold WordNet's database files, such as data.noun")
	}
	if err := w.eachRecord("index.sense", w.readCount); err != nil {
		return err
	}
	w.addSynsets()
	for _, p := range wordNetParts {
		if err := w.eachRecord("index."+p.file, func(f *fields) error { return w.readOrder(f, p.letter) }); err != nil {
			return err
		}
		if err := w.eachRecord(p.file+".exc", func(f *fields) error { return w.readForm(f, p.pos) }); err != nil {
			return err
		}
	}
	return nil
}

// eachRecord calls read for each line of a file, if the folder has it.
func (w *wordNet) eachRecord(name string, read func(*fields) error) error {
	folder := w.report.Name
	w.report.Name = folder + "/" + name
	defer func() { w.report.Name, w.line = folder, 0 }()
	file, err := w.dir.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		file, err = w.dir.Open(name + ".gz")
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return w.errorf("%w", err)
	}
	defer file.Close()
	w.open(file)
	if err := w.decode(w.opts.Encoding); err != nil {
		return err
	}
	return w.eachLine(func(line string) error {
		if !strings.HasPrefix(line, "  ") {
			return read(&fields{rest: line})
		}
		if len(w.synsets) == 0 { // the licence, in numbered lines
			_, sentence, _ := strings.Cut(strings.TrimSpace(line), " ")
			w.addNotice(sentence)
			if release := wordNetRelease.FindString(sentence); release != "" {
				w.about.Name = release
			}
		}
		return nil
	})
}

func (w *wordNet) readSynset(f *fields, letter string, pos lexicon.POS) error {
	var s synset
	f.rest, s.Gloss, _ = strings.Cut(f.rest, "|")
	s.Key, s.POS, s.Gloss = f.next("an offset")+"-"+letter, pos, strings.TrimSpace(s.Gloss)
	f.next("a file number")
	f.next("a synset type")
	for range f.number("a word count", 16) {
		word := f.word("(a)", "(p)", "(ip)") // where an adjective may stand
		f.next("a lexical id")
		s.Heads = append(s.Heads, lexicon.Head{Text: word})
	}
	for range f.number("a pointer count", 10) {
		relation, known := wordNetPointers[f.next("a pointer symbol")]
		if !known {
			relation = lexicon.Related
		}
		key := synsetKey(f.next("a pointer's offset"), f.next("a pointer's part of speech"))
		ends := f.number("a pointer's word numbers", 16)
		s.pointers = append(s.pointers, wordNetPointer{relation, key, ends >> 8, ends & 0xff})
	}
	switch _, twice := w.byKey[s.Key]; {
	case f.err != nil:
		return f.err
	case len(s.Heads) == 0:
		return errors.New("the synset has no words")
	case twice:
		return fmt.Errorf("synset %s comes twice", s.Key)
	}
	w.byKey[s.Key] = len(w.synsets)
	w.synsets = append(w.synsets, s)
	return nil
}

// letterPOS reads the letter that wordnets give a part of speech.
func letterPOS(letter string) lexicon.POS {
	switch letter {
	case "s":
		return lexicon.Adjective
	case "c":
		return lexicon.Conjunction
	case "p":
		return lexicon.Preposition
	}
	return posOf(letter)
}

// distinctHeads keeps the first of the words that differ only in letter case.
func distinctHeads(heads []lexicon.Head) []lexicon.Head {
	seen := make(map[string]bool, len(heads))
	return slices.DeleteFunc(heads, func(h lexicon.Head) bool {
		key := text.Fold(h.Text)
		again := seen[key]
		seen[key] = true
		return again
	})
}

// synsetKey names a synset as the Open Multilingual Wordnet does, satellites as adjectives.
func synsetKey(offset, letter string) string {
	return offset + "-" + strings.Replace(letter, "s", "a", 1)
}

// readCount reads a line of index.sense: "bank%1:17:01:: 09213565 1 25".
func (w *wordNet) readCount(f *fields) error {
	lemma, sense, _ := strings.Cut(f.word(), "%")
	offset := f.next("an offset")
	f.next("a sense number")
	count := f.number("a tag count", 10)
	if sense == "" || sense[0] < '1' || sense[0] > '5' {
		return errors.New("expected a sense key")
	}
	if i, ok := w.byKey[synsetKey(offset, string("nvars"[sense[0]-'1']))]; ok && count > 0 {
		for j, h := range w.synsets[i].Heads {
			if text.Fold(h.Text) == lemma {
				w.synsets[i].Heads[j].Count = count
				break
			}
		}
	}
	return f.err
}

// addSynsets resolves the pointers; one into a file that is absent is left out.
func (w *wordNet) addSynsets() {
	for _, s := range w.synsets {
		for _, p := range s.pointers {
			switch i, ok := w.byKey[p.key]; {
			case !ok:
			case p.from == 0 || p.to == 0:
				s.Pointers = append(s.Pointers, lexicon.Pointer{Relation: p.relation, To: w.first + lexicon.MeaningID(i)})
			case p.from <= len(s.Heads) && p.to <= len(w.synsets[i].Heads):
				h := &s.Heads[p.from-1]
				h.Terms = append(h.Terms, lexicon.Term{Text: w.synsets[i].Heads[p.to-1].Text, Relation: p.relation})
			}
		}
		w.add(s.Meaning)
	}
}

// readOrder reads a line of an index file, which ends with a word's synsets, commonest first.
func (w *wordNet) readOrder(f *fields, letter string) error {
	lemma := f.word()
	f.next("a part of speech")
	ids := make([]lexicon.MeaningID, f.number("a synset count", 10))
	for range f.number("a pointer count", 10) + 2 {
		f.next("a pointer symbol or count")
	}
	for i := range ids {
		key := synsetKey(f.next("an offset"), letter)
		n, ok := w.byKey[key]
		if !ok && f.err == nil {
			return fmt.Errorf("synset %s is not in the data file", key)
		}
		ids[i] = w.first + lexicon.MeaningID(n)
	}
	if f.err == nil {
		w.builder.Order(lemma, ids)
	}
	return f.err
}

// readForm reads a line of an exception list: "mice mouse".
func (w *wordNet) readForm(f *fields, pos lexicon.POS) error {
	form := f.word()
	for base := f.word(); f.err == nil; base = f.word() {
		w.builder.AddForm(form, base, pos)
		if strings.TrimSpace(f.rest) == "" {
			break
		}
	}
	return f.err
}

// fields reads a line field by field, and remembers the first that was missing or wrong.
type fields struct {
	rest string
	err  error
}

func (f *fields) next(what string) (field string) {
	field, f.rest, _ = strings.Cut(strings.TrimLeft(f.rest, " "), " ")
	if field == "" && f.err == nil {
		f.err = fmt.Errorf("the line ends where %s should be", what)
	}
	return field
}

// word reads a word, less any of the given suffixes.
func (f *fields) word(suffixes ...string) string {
	word := strings.ReplaceAll(f.next("a word"), "_", " ")
	for _, suffix := range suffixes {
		word = strings.TrimSuffix(word, suffix)
	}
	if strings.TrimSpace(word) == "" && f.err == nil {
		f.err = errors.New("a word is blank")
	}
	return word
}

func (f *fields) number(what string, base int) int {
	field := f.next(what)
	n, err := strconv.ParseUint(field, base, 16)
	if err != nil && f.err == nil {
		f.err = fmt.Errorf("expected %s, found %q", what, field)
	}
	if f.err != nil {
		return 0
	}
	return int(n)
}
