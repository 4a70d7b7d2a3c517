package main

import (
	"bytes"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/edits"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/wasm/bridge"
	"github.com/polyseme/polyseme/wasm/service"
)

// lookUpOperations are those of the look-up module, which is too small to read
// edits. Here "open" takes a compiled thesaurus and an edits file.
func lookUpOperations() bridge.Operations {
	var opened service.Slot
	operations := opened.Operations()
	operations["open"] = func(c *bridge.Call) (any, error) {
		splitter, err := corrected(c.Files[0], c.Files[1])
		if err != nil {
			return nil, api.Errorf(api.BadFile, "%v", err)
		}
		opened.Service = &api.Service{Splitter: splitter}
		return struct{}{}, nil
	}
	return operations
}

func corrected(compiled, decisions []byte) (*sense.Splitter, error) {
	file, err := edits.Read("the stored edits", bytes.NewReader(decisions))
	if err != nil {
		return nil, err
	}
	l, err := lexicon.Open(compiled)
	if err == nil {
		l, err = file.Extend(l)
	}
	if err != nil {
		return nil, err
	}
	splitter := sense.NewSplitter(l)
	file.Apply(splitter)
	return splitter, nil
}
