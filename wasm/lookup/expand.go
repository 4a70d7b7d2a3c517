//go:build expand

package main

import (
	"context"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/expand"
	"github.com/polyseme/polyseme/wasm/service"
)

// The npm package has this. The page leaves expansion to the server, and is spared the stemmers.
func init() {
	operations["expand"] = service.Answer(&opened, func(s *api.Service, ctx context.Context, r api.ExpandRequest) (api.ExpandReply, error) {
		if s.Expander == nil {
			s.Expander = expand.New(s.Splitter)
		}
		return s.Expand(ctx, r)
	})
}
