package expand

import (
	"fmt"
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/text"
)

// pin applies the user's own choices.
func (p *Plan) pin() error {
	if !p.usesThesaurus() {
		return nil
	}
	for _, pin := range p.options.Pins {
		i := slices.IndexFunc(p.terms, func(t *term) bool { return text.Fold(t.Text) == text.Fold(pin.Word) })
		if word := NewPhrase(p.analyzer, text.Fold(pin.Word)); i < 0 && word != nil {
			i = slices.IndexFunc(p.terms, func(t *term) bool { return t.Key == word.Key })
		}
		if i < 0 {
			return fmt.Errorf("%w: %q is not a word of the query", ErrNoSense, pin.Word)
		}
		if err := p.terms[i].pin(pin); err != nil {
			return err
		}
	}
	return nil
}

func (t *term) pin(pin Pin) error {
	found, ids := pin.Off && pin.Sense == "", make([]string, len(t.senses))
	for k := range t.senses {
		s := &t.senses[k]
		if ids[k] = s.ID; s.ID != pin.Sense && (!pin.Off || pin.Sense != "") {
			continue
		}
		if found, s.Reason = true, Off; !pin.Off {
			s.Reason, t.pinned = Pinned, true
		}
	}
	switch {
	case found:
		return nil
	case len(ids) == 0:
		return fmt.Errorf("%w: %q has no senses to choose from", ErrNoSense, pin.Word)
	}
	return fmt.Errorf("%w %q: %q has %s", ErrNoSense, pin.Sense, pin.Word, strings.Join(ids, ", "))
}
