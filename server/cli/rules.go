package cli

import (
	"context"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/polyseme/polyseme/core/expand"
	"github.com/polyseme/polyseme/core/solr"
	"github.com/polyseme/polyseme/core/textfile"
)

// readRules reads a file of rules, gzipped or not. Package solr leaves gzip to
// its callers, to keep the npm package's module small.
func readRules(path string) (*expand.Rules, error) {
	return readFileWith(path, func(name string, r io.Reader) (*expand.Rules, error) {
		return expand.ReadRules(name, textfile.Unpack(r, solr.MaxFileSize))
	})
}

// rulesPoll is how often the file of rules is looked at.
const rulesPoll = 200 * time.Millisecond

// liveRules are the last good rules in a file.
type liveRules struct {
	path    string
	log     *slog.Logger
	current atomic.Pointer[expand.Rules]
	reading sync.Mutex
}

// watchRules reads a file again when it changes, and on SIGHUP.
func watchRules(ctx context.Context, path string, first *expand.Rules, log *slog.Logger) *liveRules {
	r := &liveRules{path: path, log: log}
	r.current.Store(first)
	hangUp := make(chan os.Signal, 1)
	signal.Notify(hangUp, syscall.SIGHUP)
	read := fileStamp(path)
	go func() {
		defer signal.Stop(hangUp)
		for seen, tick := read, time.Tick(rulesPoll); ; {
			select {
			case <-ctx.Done():
				return
			case <-hangUp:
				_, _ = r.reload() // it logs
			case <-tick:
				// A file that is still being written is left until it holds still.
				last := seen
				if seen = fileStamp(path); seen == last && seen != read {
					read = seen
					_, _ = r.reload()
				}
			}
		}
	}()
	return r
}

func (r *liveRules) reload() (int, error) {
	r.reading.Lock()
	defer r.reading.Unlock()
	rules, err := readRules(r.path)
	if err != nil {
		r.log.Error("the rules from before still serve", "error", err)
		return 0, err
	}
	r.current.Store(rules)
	r.log.Info("rules reloaded", "rules", rules.Len())
	return rules.Len(), nil
}
