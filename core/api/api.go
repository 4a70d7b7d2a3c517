// Package api holds the requests, replies, limits and errors that the command
// line, the server, the browser and the Worker share. It has no transport, so
// the same request gets the same reply everywhere.
//
// Go callers use the methods of [Service]. Transports use [Service.Call] with
// [FromJSON] or [FromQuery], and send what [Marshal] gives.
package api

import (
	"bytes"
	"context"
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"github.com/polyseme/polyseme/core/expand"
	"github.com/polyseme/polyseme/core/sense"
)

// A Service answers requests. It is safe for concurrent use.
type Service struct {
	Splitter   *sense.Splitter
	Translator *sense.Translator // nil if there is no bilingual dictionary
	// Expander, if set, is [expand.New] of Splitter, and remembers words between queries.
	Expander *expand.Expander
	// Rules, if set, returns the team's synonyms as they now stand.
	Rules func() *expand.Rules
}

// A Decoder fills in the request that it is given a pointer to.
type Decoder func(request any) error

type operation struct {
	call           func(context.Context, *Service, Decoder) (any, error)
	request, reply reflect.Type
}

// operations are named as their routes are, after /v1/.
// As a variable, the table would link every operation into each WebAssembly module.
func operations() map[string]operation {
	return map[string]operation{
		"senses":    handle((*Service).Senses),
		"tree":      handle((*Service).Tree),
		"translate": handle((*Service).Translate),
		"expand":    handle((*Service).Expand),
		"complete":  handle((*Service).Complete),
		"about":     handle((*Service).About),
	}
}

func handle[Request, Reply any](method func(*Service, context.Context, Request) (Reply, error)) operation {
	call := func(ctx context.Context, s *Service, decode Decoder) (any, error) {
		var request Request
		if err := decode(&request); err != nil {
			return nil, err
		}
		return method(s, ctx, request)
	}
	return operation{call, reflect.TypeFor[Request](), reflect.TypeFor[Reply]()}
}

// Operations lists the names that [Service.Call] takes.
func Operations() []string { return slices.Sorted(maps.Keys(operations())) }

// Signature returns the types of an operation's request and reply.
func Signature(name string) (request, reply reflect.Type) {
	return operations()[name].request, operations()[name].reply
}

// Call answers the named operation. [AsProblem] makes any error fit to send.
func (s *Service) Call(ctx context.Context, name string, decode Decoder) (any, error) {
	op, ok := operations()[name]
	if !ok {
		return nil, Errorf(NotFound, "there is no operation %q", name)
	}
	return op.call(ctx, s, decode)
}

// Marshal encodes a reply or a [Problem] as one line of JSON.
func Marshal(reply any) ([]byte, error) {
	var b bytes.Buffer
	e := json.NewEncoder(&b)
	e.SetEscapeHTML(false)
	err := e.Encode(reply)
	return b.Bytes(), err
}
