// Package service opens an [api.Service] from the contents of compiled
// lexicons, which is how WebAssembly, with no file system, gets them, and
// offers its look-ups as a module's operations.
package service

import (
	"errors"
	"fmt"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
)

var roles = [...]string{"lexicon", "dictionary", "reverse dictionary"}

// Open takes a thesaurus, then a bilingual dictionary and its reverse, each of
// which may be missing or empty. It reads the files in place.
func Open(files [][]byte) (*api.Service, error) {
	if len(files) == 0 || len(files) > len(roles) {
		return nil, api.Errorf(api.BadRequest, "give a lexicon, and at most a dictionary and its reverse")
	}
	var opened [len(roles)]*lexicon.Lexicon
	for i, file := range files {
		if i > 0 && len(file) == 0 {
			continue
		}
		var err error
		if opened[i], err = lexicon.Open(file); err != nil {
			if errors.Is(err, lexicon.ErrFormat) {
				err = fmt.Errorf("%w; `polyseme compile` makes one", err)
			}
			return nil, api.Errorf(api.BadFile, "%s: %v", roles[i], err)
		}
	}
	thesaurus, forward, reverse := opened[0], opened[1], opened[2]
	s := &api.Service{Splitter: sense.NewSplitter(thesaurus)}
	if forward != nil {
		s.Translator = sense.NewTranslator(forward, reverse)
	} else if reverse != nil {
		return nil, api.Errorf(api.BadRequest, "a reverse dictionary needs a dictionary")
	}
	return s, nil
}
