//go:build !wasip1

package bridge

// Serve does nothing outside WebAssembly, where modules build only to be tested.
func Serve(Operations) {}

func progress(_, _ int32) {}
