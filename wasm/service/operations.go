package service

import (
	"context"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/wasm/bridge"
)

// A Slot holds the service that a module's look-ups go to, once it is open.
type Slot struct{ Service *api.Service }

// Operations names each method, since [api.Service.Call] would link them all.
func (s *Slot) Operations() bridge.Operations {
	return bridge.Operations{
		"senses":    Answer(s, (*api.Service).Senses),
		"tree":      Answer(s, (*api.Service).Tree),
		"translate": Answer(s, (*api.Service).Translate),
		"complete":  Answer(s, (*api.Service).Complete),
		"about":     Answer(s, (*api.Service).About),
	}
}

// Answer makes an operation of one of the service's methods.
func Answer[Request, Reply any](s *Slot, method func(*api.Service, context.Context, Request) (Reply, error)) bridge.Operation {
	return bridge.Handle(func(_ *bridge.Call, r Request) (reply Reply, err error) {
		if s.Service == nil {
			return reply, api.Errorf(api.BadRequest, "no lexicon is open")
		}
		return method(s.Service, context.Background(), r)
	})
}
