// Package bridge lets JavaScript call named operations in a WebAssembly module.
//
// A call carries a JSON request and any number of files, and gets back JSON or
// an [api.Problem], with at most one file. The other half is wasm/npm/src/module.ts.
package bridge

import (
	"github.com/polyseme/polyseme/core/api"
)

// A Call is one request, as an operation sees it.
type Call struct {
	Request []byte   // JSON
	Files   [][]byte // the operation may keep them

	attachment []byte
}

// Attach sends a file back with the reply.
func (c *Call) Attach(file []byte) { c.attachment = file }

// Progress tells the caller how far a long operation has come.
func (*Call) Progress(done, total int) { progress(int32(done), int32(total)) }

// An Operation returns a reply for [api.Marshal], or an error for [api.AsProblem].
type Operation func(*Call) (any, error)

// Operations are what a module offers, by name.
type Operations map[string]Operation

var served Operations

// Serve sets the module's operations. Call it from init: in WebAssembly, main never runs.
func Serve(operations Operations) { served = operations }

// Handle makes an operation of a function with a typed request.
func Handle[Request, Reply any](f func(*Call, Request) (Reply, error)) Operation {
	return func(c *Call) (any, error) {
		var request Request
		if err := api.FromJSON(c.Request)(&request); err != nil {
			return nil, err
		}
		return f(c, request)
	}
}

// Answer runs the named operation. The reply is a problem unless ok.
func (o Operations) Answer(name string, c *Call) (reply, attachment []byte, ok bool) {
	reply, err := o.run(name, c)
	if err != nil {
		reply, _ = api.Marshal(api.AsProblem(err)) // only strings and a number
		return reply, nil, false
	}
	return reply, c.attachment, true
}

func (o Operations) run(name string, c *Call) (_ []byte, err error) {
	// A panic would reach JavaScript as a bare "unreachable", and end the module.
	defer func() {
		if cause := recover(); cause != nil {
			err = api.Errorf(api.Internal, "%s: %v", name, cause)
		}
	}()
	operation, ok := o[name]
	if !ok {
		return nil, api.Errorf(api.NotFound, "there is no operation %q", name)
	}
	reply, err := operation(c)
	if err != nil {
		return nil, err
	}
	return api.Marshal(reply)
}
