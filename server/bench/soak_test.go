//go:build linux

package bench

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// A scribe is one connection, which owns some documents and knows what each must hold.
type scribe struct {
	name     int
	client   http.Client
	random   *rand.Rand
	turn     int
	acked    [50]int // by document: the turn that wrote it, or 0 if it is deleted
	inDoubt  int     // 1 + the document whose write got no reply, or 0
	requests int
}

func (s *scribe) send(method, url, body string) (status int, reply string) {
	request, _ := http.NewRequest(method, url, strings.NewReader(body))
	response, err := s.client.Do(request)
	if err != nil {
		return 0, ""
	}
	defer response.Body.Close()
	data, _ := io.ReadAll(response.Body)
	s.requests++
	return response.StatusCode, string(data)
}

func (s *scribe) document(url string, n int) string {
	return fmt.Sprintf("%s/v1/indexes/soak/documents/%d-%d", url, s.name, n)
}

// work mixes searches, writes and deletions until the server dies.
func (s *scribe) work(ctx context.Context, b *testing.B, url string) {
	words := strings.Fields("car plane bank spring light run doctor sofa house river")
	for ctx.Err() == nil {
		s.turn++
		n, word, status := s.random.IntN(len(s.acked)), words[s.random.IntN(len(words))], 0
		switch kind := s.random.IntN(10); {
		case kind < 7:
			status, _ = s.send(http.MethodGet, url+"/v1/indexes/soak/search?q="+word, "")
		case kind < 9 || s.acked[n] == 0:
			body := fmt.Sprintf(`{"id": "%d-%d", "turn": %d, "text": "a %s"}`, s.name, n, s.turn, word)
			status, _ = s.send(http.MethodPost, url+"/v1/indexes/soak/documents", body)
			s.acked[n], s.inDoubt = s.turn, n+1
		default:
			status, _ = s.send(http.MethodDelete, s.document(url, n), "")
			s.acked[n], s.inDoubt = 0, n+1
		}
		if status == 0 {
			return
		} else if s.inDoubt = 0; status != http.StatusOK {
			b.Errorf("status %d", status)
		}
	}
}

func (s *scribe) check(b *testing.B, url string) {
	for n, want := range s.acked {
		got := 0
		if status, reply := s.send(http.MethodGet, s.document(url, n), ""); status == http.StatusOK {
			got, _ = strconv.Atoi(regexp.MustCompile(`"turn": ?(\d+)`).FindStringSubmatch(reply)[1])
		}
		if s.acked[n] = got; got != want && n+1 != s.inDoubt {
			b.Errorf("document %d-%d is from turn %d, but turn %d was acknowledged", s.name, n, got, want)
		}
	}
}

// BenchmarkSoak holds 64 connections for two minutes. The server is killed after
// each minute, and every write that it acknowledged must then be there.
func BenchmarkSoak(b *testing.B) {
	folder := b.TempDir()
	execute(b, polyseme+" index "+folder)
	scribes := make([]scribe, 64)
	for i := range scribes {
		scribes[i] = scribe{name: i, client: http.Client{Transport: &http.Transport{}}, random: rand.New(rand.NewPCG(1, uint64(i)))}
	}
	server, url := serve(b, "--index soak="+folder)
	for minute := range 2 {
		ctx, cancel := context.WithTimeout(b.Context(), 70*time.Second)
		var running sync.WaitGroup
		for i := range scribes {
			running.Go(func() { scribes[i].work(ctx, b, url) })
		}
		for third := range 3 {
			time.Sleep(20 * time.Second)
			b.ReportMetric(memory(server, "VmRSS"), fmt.Sprintf("MiB-at-%03ds", 60*minute+20*third+20))
		}
		_, _ = server.Process.Kill(), server.Wait()
		running.Wait()
		cancel()
		server, url = serve(b, "--index soak="+folder)
		for i := range scribes {
			scribes[i].check(b, url)
		}
	}
	requests := 0
	for i := range scribes {
		requests += scribes[i].requests
	}
	b.ReportMetric(float64(requests), "requests")
}
