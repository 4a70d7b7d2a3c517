// Command lookup is the WebAssembly module that the page and the npm package
// look words up with. It offers every operation of package api, once "open"
// has given it a lexicon. It reads compiled lexicons only, to stay small.
package main

import (
	"context"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/wasm/bridge"
	"github.com/polyseme/polyseme/wasm/service"
)

func init() {
	var s *api.Service
	operations := bridge.Operations{"open": func(c *bridge.Call) (_ any, err error) {
		s, err = service.Open(c.Files)
		return struct{}{}, err
	}}
	for _, name := range api.Operations() {
		operations[name] = func(c *bridge.Call) (any, error) {
			if s == nil {
				return nil, api.Errorf(api.BadRequest, "no lexicon is open")
			}
			return s.Call(context.Background(), name, api.FromJSON(c.Request))
		}
	}
	bridge.Serve(operations)
}

func main() {}
