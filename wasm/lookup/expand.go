//go:build expand

package main

import (
	"context"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/expand"
)

// The npm package has this. The page leaves expansion to the server, and is spared the stemmers.
func init() {
	operations["expand"] = answer(func(s *api.Service, ctx context.Context, r api.ExpandRequest) (api.ExpandReply, error) {
		if s.Expander == nil {
			s.Expander = expand.New(s.Splitter)
		}
		return s.Expand(ctx, r)
	})
}
