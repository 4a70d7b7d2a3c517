// Package correct holds the requests and replies of the page on which a person
// corrects senses. It stands apart from package api to keep the look-up module small.
package correct

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/edits"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
)

const (
	maxUndo     = 100
	queueLength = 8
)

// A Session is one person's work on one lexicon. It is not safe for concurrent use.
type Session struct {
	base     *lexicon.Lexicon
	plain    *sense.Splitter // with no edits, for ranking
	splitter *sense.Splitter
	file     *edits.File
	past     []step
	entries  []lexicon.Word // the most familiar first
	ranked   []float64      // the confidence of the first so many entries
	skipped  map[string]bool
}

// A step is the state before an action on a word.
type step struct {
	word string
	file *edits.File
}

// Open starts a session, with the text of the edits made so far, if any.
func Open(l *lexicon.Lexicon, saved string) (*Session, error) {
	s := &Session{base: l.Unpack(), file: &edits.File{}, entries: slices.Collect(l.Entries()), skipped: map[string]bool{}}
	s.plain, s.splitter = sense.NewSplitter(s.base), sense.NewSplitter(s.base)
	slices.SortStableFunc(s.entries, func(a, b lexicon.Word) int { return cmp.Compare(l.Familiarity(b), l.Familiarity(a)) })
	err := s.Import("the stored edits", strings.NewReader(cmp.Or(saved, s.Edits())))
	s.past = nil
	return s, err
}

// Import takes in an edits file, as one step that can be undone.
func (s *Session) Import(name string, r io.Reader) error {
	other, err := edits.Read(name, r)
	if err != nil {
		return api.Errorf(api.BadFile, "%v", err)
	}
	l, err := other.Extend(s.splitter.Lexicon())
	if err != nil {
		return err
	}
	if l != s.splitter.Lexicon() {
		s.splitter = sense.NewSplitter(l)
	}
	s.remember("", s.file.Clone())
	s.file.Merge(other)
	return nil
}

func (s *Session) remember(word string, before *edits.File) {
	s.past = append(s.past[max(0, len(s.past)+1-maxUndo):], step{word, before})
}

// Edits returns the text of the edits file.
func (s *Session) Edits() string { return s.file.String() }

// A Queue lists the least certain words that are neither decided nor skipped.
type Queue struct {
	Words  []Doubt `json:"words"`
	Ranked int     `json:"ranked"` // how many entries the words were chosen from
	Total  int     `json:"total"`
}

// A Doubt is a word, with the mean confidence of its senses weighted by their size.
type Doubt struct {
	Word       string  `json:"word"`
	Confidence float64 `json:"confidence"`
}

// Rank splits more of the lexicon, for about the given time, and returns the queue so far.
func (s *Session) Rank(budget time.Duration) Queue {
	for start := time.Now(); len(s.ranked) < len(s.entries) && time.Since(start) < budget; {
		w := s.entries[len(s.ranked)]
		entry, err := s.plain.SplitWord(w, sense.Auto)
		if err != nil { // too long to split, and so to show
			s.skipped[s.base.Text(w)] = true
		}
		s.ranked = append(s.ranked, confidence(entry))
	}
	q := Queue{Words: []Doubt{}, Ranked: len(s.ranked), Total: len(s.entries)}
	for i, c := range s.ranked {
		place := len(q.Words)
		for place > 0 && c < q.Words[place-1].Confidence {
			place--
		}
		if word := s.base.Text(s.entries[i]); place < queueLength && !s.skipped[word] && !s.file.Has(word) {
			q.Words = slices.Insert(q.Words, place, Doubt{word, c})[:min(len(q.Words)+1, queueLength)]
		}
	}
	return q
}

// confidence is 1 for an entry with too few words to split.
func confidence(e sense.Entry) float64 {
	sum, words := 0.0, 0
	for _, s := range e.Senses {
		sum, words = sum+s.Confidence*float64(len(s.Words)), words+len(s.Words)
	}
	if words < 2 {
		return 1
	}
	return sum / float64(words)
}

// A Request asks for a word, after doing at most one thing.
type Request struct {
	Word    string        `json:"word"`              // "" for the first in the queue
	Action  *edits.Action `json:"action,omitempty"`  // on Word
	Undo    bool          `json:"undo,omitempty"`    // the reply is for the word whose action is undone
	Advance bool          `json:"advance,omitempty"` // leave Word, and reply for the first in the queue
}

// A Reply is the state of the work.
type Reply struct {
	Entry     *sense.Entry `json:"entry,omitempty"` // absent when the queue is empty
	Rejected  []string     `json:"rejected,omitempty"`
	Decided   bool         `json:"decided"`   // the edits have this word
	Corrected int          `json:"corrected"` // how many words they have
	CanUndo   bool         `json:"canUndo"`
	Queue     Queue        `json:"queue"`
}

// Do answers a request.
func (s *Session) Do(r Request) (Reply, error) {
	if n := len(s.past); r.Undo && n > 0 {
		r.Word, s.file, s.past = cmp.Or(s.past[n-1].word, r.Word), s.past[n-1].file, s.past[:n-1]
		delete(s.skipped, r.Word)
	} else if r.Action != nil {
		entry, err := s.entry(r.Word)
		if err != nil {
			return Reply{}, err
		}
		before := s.file.Clone()
		if err := s.file.Do(entry, *r.Action); err != nil {
			return Reply{}, api.Errorf(api.BadRequest, "%v", err)
		}
		s.remember(entry.Word, before)
	}
	if r.Advance {
		s.skipped[r.Word], r.Word = true, ""
	}
	reply := Reply{Corrected: s.file.Len(), CanUndo: len(s.past) > 0, Queue: s.Rank(0)}
	if r.Word == "" {
		if len(reply.Queue.Words) == 0 {
			return reply, nil
		}
		r.Word = reply.Queue.Words[0].Word
	}
	entry, err := s.entry(r.Word)
	reply.Entry, reply.Rejected, reply.Decided = &entry, s.file.Rejected(entry.Word), s.file.Has(entry.Word)
	return reply, err
}

// entry returns the corrected senses of a word, or of its base form if it has no entry.
func (s *Session) entry(word string) (sense.Entry, error) {
	forms := s.splitter.Lexicon().Forms(word)
	if len(forms) == 0 {
		return sense.Entry{}, api.Errorf(api.UnknownWord, "the dictionary has no entry for %q", word)
	}
	s.file.Apply(s.splitter)
	entry, err := s.splitter.SplitWord(forms[0].Word, sense.Auto)
	if err != nil {
		return entry, api.Errorf(api.TooLarge, "%v", err)
	}
	return entry, nil
}
