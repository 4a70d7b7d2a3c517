// Command lookup is the WebAssembly module that words are looked up with. It
// offers the operations of package api, once "open" has given it a lexicon.
//
// A first answer waits for its download, so it is kept small: it reads compiled
// lexicons only, and has "expand" only under the build tag of that name.
package main

import (
	"context"
	"runtime"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/wasm/bridge"
	"github.com/polyseme/polyseme/wasm/service"
)

var opened *api.Service

// operations names each method, since [api.Service.Call] would link them all.
var operations = bridge.Operations{
	"open":      open,
	"senses":    answer((*api.Service).Senses),
	"tree":      answer((*api.Service).Tree),
	"translate": answer((*api.Service).Translate),
	"complete":  answer((*api.Service).Complete),
	"about":     answer((*api.Service).About),
}

// ballast is never touched, but makes collections rarer. With one thread, they
// would take a fifth of the time of a look-up.
var ballast []byte

func init() {
	ballast = make([]byte, 16<<20)
	runtime.KeepAlive(ballast)
	bridge.Serve(operations)
}

func main() { bridge.Main() }

func open(c *bridge.Call) (_ any, err error) {
	opened, err = service.Open(c.Files)
	return struct{}{}, err
}

func answer[Request, Reply any](method func(*api.Service, context.Context, Request) (Reply, error)) bridge.Operation {
	return bridge.Handle(func(_ *bridge.Call, r Request) (reply Reply, err error) {
		if opened == nil {
			return reply, api.Errorf(api.BadRequest, "no lexicon is open")
		}
		return method(opened, context.Background(), r)
	})
}
