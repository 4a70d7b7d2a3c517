// Package bench times the library, the commands and the server, beside their
// peers where there are any. `make bench` runs it, with the binary that it has
// just built. docs/figures.md says which benchmarks need data or a peer.
package bench

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"
)

func must(b testing.TB, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// A contender answers the i-th query.
type contender struct {
	name string
	run  func(i int) error
}

// race gives each query to each contender in turn, so that a busy machine slows
// all alike. It reports percentiles of each query's median over the rounds.
func race(b *testing.B, queries, rounds int, contenders ...contender) {
	times := make([][]time.Duration, len(contenders)*queries)
	for range rounds {
		for i := range queries {
			for k, c := range contenders {
				start := time.Now()
				must(b, c.run(i))
				times[k*queries+i] = append(times[k*queries+i], time.Since(start))
			}
		}
	}
	for k, c := range contenders {
		var medians []time.Duration
		for _, list := range times[k*queries:][:queries] {
			medians = append(medians, percentile(list, 50))
		}
		b.ReportMetric(float64(percentile(medians, 50).Microseconds()), c.name+"-p50-µs")
		b.ReportMetric(float64(percentile(medians, 95).Microseconds()), c.name+"-p95-µs")
	}
	b.ReportMetric(0, "ns/op")
}

func percentile(times []time.Duration, p int) time.Duration {
	slices.Sort(times)
	return times[len(times)*p/100]
}

const clients = 4

var client = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: clients, DisableCompression: true}}

func send(method, url, body string) (gjson.Result, error) {
	request, _ := http.NewRequest(method, url, strings.NewReader(body))
	request.Header.Set("Content-Type", "application/json")
	response, err := client.Do(request)
	if err != nil {
		return gjson.Result{}, err
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %.500s", url, reply)
	}
	return gjson.ParseBytes(reply), err
}

func do(b *testing.B, method, url, body string) gjson.Result {
	reply, err := send(method, url, body)
	must(b, err)
	return reply
}

// throughput returns how many requests a second a few clients get answered.
func throughput(b *testing.B, n int, run func(i int) error) float64 {
	var group errgroup.Group
	group.SetLimit(clients)
	start := time.Now()
	for i := range n {
		group.Go(func() error { return run(i) })
	}
	must(b, group.Wait())
	return float64(n) / time.Since(start).Seconds()
}
