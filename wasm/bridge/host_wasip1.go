package bridge

import "unsafe"

// Main is never run: JavaScript calls the exports below.
func Main() {}

// parts are the name, request and files of the next call.
var parts [][]byte

// reserve makes room for the next part, which JavaScript then fills in.
//
//go:wasmexport reserve
func reserve(size uint32) unsafe.Pointer {
	part := make([]byte, size)
	parts = append(parts, part)
	return unsafe.Pointer(unsafe.SliceData(part))
}

//go:wasmexport call
func call() {
	name, c := string(parts[0]), Call{Request: parts[1], Files: parts[2:]}
	parts = nil
	json, file, ok := served.Answer(name, &c)
	reply(ok, unsafe.Pointer(unsafe.SliceData(json)), uint32(len(json)), unsafe.Pointer(unsafe.SliceData(file)), uint32(len(file)))
}

//go:wasmimport host reply
func reply(ok bool, json unsafe.Pointer, jsonSize uint32, file unsafe.Pointer, fileSize uint32)

//go:wasmimport host progress
func progress(done, total int32)
