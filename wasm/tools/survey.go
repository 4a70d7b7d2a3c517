package main

import "github.com/polyseme/polyseme/wasm/bridge"

func surveyOperations() bridge.Operations {
	return bridge.Operations{}
}
