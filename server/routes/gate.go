package routes

import (
	"context"
	"io"
	"net/http"

	"github.com/polyseme/polyseme/core/api"
)

// Some requests take hundreds of megabytes, so only so many are answered at once, and others wait.
const (
	maxLargeBatches = 2
	smallBatchSize  = 64 << 10 // bytes
	maxTrees        = 4
)

// A gate holds a token for each request that is past it.
type gate chan struct{}

func (g gate) enter(ctx context.Context) error {
	select {
	case g <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (g gate) leave() { <-g }

// before returns a handler that waits for room.
func (g gate) before(handle http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if err := g.enter(r.Context()); err != nil {
			fail(w, err)
			return
		}
		defer g.leave()
		handle(w, r)
	}
}

// admit answers a request if there is room for it, and refuses it at once if not.
func (s *server) admit(w http.ResponseWriter, r *http.Request) {
	select {
	case s.slots <- struct{}{}:
		defer s.slots.leave()
		ctx, cancel := context.WithTimeout(r.Context(), Timeout)
		defer cancel()
		s.mux.ServeHTTP(w, r.WithContext(ctx))
	default:
		w.Header().Set("Retry-After", "1")
		fail(w, api.Errorf(api.Busy, "the server is answering its limit of %d requests at once", cap(s.slots)))
	}
}

// A batchReader passes a gate once it has read more than a small batch.
type batchReader struct {
	io.Reader
	ctx     context.Context
	gate    gate
	size    int
	entered bool
}

func (b *batchReader) Read(p []byte) (int, error) {
	if b.size > smallBatchSize && !b.entered {
		if err := b.gate.enter(b.ctx); err != nil {
			return 0, err
		}
		b.entered = true
	}
	n, err := b.Reader.Read(p)
	b.size += n
	return n, err
}

func (b *batchReader) close() {
	if b.entered {
		b.gate.leave()
	}
}
