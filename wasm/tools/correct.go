package main

import "github.com/polyseme/polyseme/wasm/bridge"

func correctOperations() bridge.Operations {
	return bridge.Operations{}
}
