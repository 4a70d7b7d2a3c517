// Command lookup is the WebAssembly module that words are looked up with. It
// offers the operations of package api, once "open" has given it a lexicon.
//
// A first answer waits for its download, so it is kept small: it reads compiled
// lexicons only, and has "expand" only under the build tag of that name.
package main

import (
	"runtime"

	"github.com/polyseme/polyseme/wasm/bridge"
	"github.com/polyseme/polyseme/wasm/service"
)

var (
	opened     service.Slot
	operations = opened.Operations()
)

// ballast is never touched, but makes collections rarer. With one thread, they
// would take a fifth of the time of a look-up.
var ballast []byte

func init() {
	ballast = make([]byte, 16<<20)
	runtime.KeepAlive(ballast)
	operations["open"] = open
	bridge.Serve(operations)
}

func main() { bridge.Main() }

func open(c *bridge.Call) (_ any, err error) {
	opened.Service, err = service.Open(c.Files)
	return struct{}{}, err
}
