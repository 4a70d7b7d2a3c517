// Package ordered spreads a batch over every core, and keeps its order.
package ordered

import (
	"iter"
	"runtime"
	"sync"
)

// Map yields f(0) to f(n-1). A core takes chunk calls at a time, and only a few
// chunks run ahead of the reader, so memory does not grow with n. No call is
// still running when the loop over it ends.
func Map[T any](n, chunk int, f func(i int) (T, error)) iter.Seq2[T, error] {
	type result struct {
		value T
		err   error
	}
	return func(yield func(T, error) bool) {
		var running sync.WaitGroup
		defer running.Wait()
		var queue []chan []result
		for next := 0; next < n || len(queue) > 0; queue = queue[1:] {
			for ; next < n && len(queue) <= 2*runtime.GOMAXPROCS(0); next += chunk {
				start, done := next, make(chan []result, 1)
				queue = append(queue, done)
				running.Go(func() {
					results := make([]result, min(chunk, n-start))
					for i := range results {
						results[i].value, results[i].err = f(start + i)
					}
					done <- results
				})
			}
			for _, r := range <-queue[0] {
				if !yield(r.value, r.err) {
					return
				}
			}
		}
	}
}
