// Command lookup is the WebAssembly module that the page and the npm package
// look words up with. It offers every operation of package api, once "open"
// has given it a lexicon. It reads compiled lexicons only, to stay small.
package main

import (
	"context"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/wasm/bridge"
)

func init() { bridge.Serve(operations()) }

func main() {}

func operations() bridge.Operations {
	var service *api.Service
	all := bridge.Operations{"open": func(c *bridge.Call) (_ any, err error) {
		service, err = open(c.Files)
		return struct{}{}, err
	}}
	for _, name := range api.Operations() {
		all[name] = func(c *bridge.Call) (any, error) {
			if service == nil {
				return nil, api.Errorf(api.BadRequest, "no lexicon is open")
			}
			return service.Call(context.Background(), name, api.FromJSON(c.Request))
		}
	}
	return all
}

// roles are the files that "open" takes, in order. Only the first is needed.
var roles = [...]string{"lexicon", "dictionary", "reverse dictionary"}

func open(files [][]byte) (*api.Service, error) {
	if len(files) == 0 || len(files) > len(roles) {
		return nil, api.Errorf(api.BadRequest, "open takes a lexicon, and at most a dictionary and its reverse")
	}
	var opened [len(roles)]*lexicon.Lexicon
	for i, file := range files {
		var err error
		if opened[i], err = lexicon.Open(file); err != nil {
			return nil, api.Errorf(api.BadFile, "%s: %v", roles[i], err)
		}
	}
	service := &api.Service{Splitter: sense.NewSplitter(opened[0])}
	if opened[1] != nil {
		service.Translator = sense.NewTranslator(opened[1], opened[2])
	}
	return service, nil
}
