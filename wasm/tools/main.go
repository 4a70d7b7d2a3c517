// Command tools is the WebAssembly module that the page loads on demand, for
// what would make the look-up module large: reading dictionary files,
// making and following corrections, and coding surveys.
package main

import (
	"maps"

	"github.com/polyseme/polyseme/wasm/bridge"
)

func init() {
	all := fileOperations()
	maps.Copy(all, correctOperations())
	maps.Copy(all, lookUpOperations())
	maps.Copy(all, surveyOperations())
	bridge.Serve(all)
}

func main() { bridge.Main() }
