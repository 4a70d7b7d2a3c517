package main

import (
	"bytes"
	"time"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/api/correct"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/wasm/bridge"
)

// rankingSlice is how long ranking may keep a person's next action waiting.
const rankingSlice = 60 * time.Millisecond

// correctOperations serve one session. "correct.open" takes a compiled lexicon
// and the edits so far, and "correct.do" attaches the edits as they then stand.
func correctOperations() bridge.Operations {
	var session *correct.Session
	return bridge.Operations{
		"correct.open": func(c *bridge.Call) (any, error) {
			l, err := lexicon.Open(c.Files[0])
			if err != nil {
				return nil, api.Errorf(api.BadFile, "%v", err)
			}
			session, err = correct.Open(l, string(c.Files[1]))
			return struct{}{}, err
		},
		"correct.rank": func(*bridge.Call) (any, error) { return session.Rank(rankingSlice), nil },
		"correct.import": bridge.Handle(func(c *bridge.Call, r struct{ Name string }) (struct{}, error) {
			return struct{}{}, session.Import(r.Name, bytes.NewReader(c.Files[0]))
		}),
		"correct.do": bridge.Handle(func(c *bridge.Call, r correct.Request) (correct.Reply, error) {
			reply, err := session.Do(r)
			c.Attach([]byte(session.Edits()))
			return reply, err
		}),
	}
}
