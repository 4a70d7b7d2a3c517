//go:build unix

package cli_test

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

// A served is the real program, serving the example collection.
type served struct {
	*exec.Cmd
	url string
	log chan gjson.Result // all but the lines for requests
}

func exampleIndex(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "example")
	if out, err := exec.Command("polyseme", "index", path, "../example/documents.jsonl", "--field", "title", "--field", "text").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return path
}

func serve(t *testing.T, index string, flags ...string) *served {
	s := &served{Cmd: exec.Command("polyseme", append([]string{"serve", "--index", index}, flags...)...), log: make(chan gjson.Result, 100)}
	s.Env = append(os.Environ(), "POLYSEME_LISTEN=127.0.0.1:0")
	log, err := s.StderrPipe()
	if err == nil {
		err = s.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.kill)
	go func() {
		defer close(s.log)
		for lines := bufio.NewScanner(log); lines.Scan(); {
			if line := gjson.Parse(lines.Text()); line.Get("msg").Str != "request" {
				s.log <- line
			}
		}
	}()
	s.url = s.await(t, "listening").Get("url").Str + "/v1/indexes/example"
	return s
}

func (s *served) kill() { _, _ = s.Process.Kill(), s.Wait() }

func (s *served) await(t *testing.T, message string) gjson.Result {
	t.Helper()
	select {
	case line := <-s.log:
		if !strings.Contains(line.Raw, message) {
			t.Fatalf("logged %q, want %q", line.Raw, message)
		}
		return line
	case <-time.After(time.Minute):
		t.Fatalf("never logged %q", message)
		return gjson.Result{}
	}
}

// call returns an empty reply for any failure.
func (s *served) call(method, path string, body io.Reader) gjson.Result {
	request, _ := http.NewRequest(method, s.url+path, body)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return gjson.Result{}
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		return gjson.Result{}
	}
	return gjson.ParseBytes(reply)
}

func TestCarFindsAutomobile(t *testing.T) {
	reply := serve(t, exampleIndex(t)).call("GET", "/search?q=car", nil)
	if why := reply.Get(`hits.#(id=="showroom").matches.0`); why.Get("text").Str != "automobile" || why.Get("for").Str != "car" || why.Get("sense").Str == "" {
		t.Errorf("got %s", reply.Raw)
	}
	if relatives := reply.Get("expansion.terms.0.alternatives.#.relation").Raw; relatives != "[]" {
		t.Errorf("car brings more than its synonyms: %s", reply.Get("expansion").Raw)
	}
}

func TestAcknowledgedWritesSurviveKill(t *testing.T) {
	index, acknowledged := exampleIndex(t), 0
	for round := range 3 {
		s := serve(t, index)
		var clients sync.WaitGroup
		var written atomic.Int64
		enough := make(chan struct{})
		clients.Go(func() {
			for {
				found := s.call("GET", "/search?q=heron+car&filter=pair=yes", nil).Get("total")
				if !found.Exists() {
					return
				} else if found.Int()%2 != 0 {
					t.Errorf("a search saw half a batch: %d", found.Int())
				}
			}
		})
		clients.Go(func() {
			defer close(enough)
			for n := acknowledged; ; n++ {
				batch := fmt.Sprintf(`{"id": "%d", "text": "heron", "pair": "yes"} {"id": "%[1]db", "text": "heron", "pair": "yes"}`, n)
				if !s.call("POST", "/documents", strings.NewReader(batch)).Exists() {
					return
				} else if written.Add(1) == int64(10+7*round) {
					enough <- struct{}{}
				}
			}
		})
		<-enough
		s.kill()
		clients.Wait()
		acknowledged += int(written.Load())
	}
	s := serve(t, index)
	for n := range max(acknowledged, 10+17+24) {
		if !s.call("GET", fmt.Sprint("/documents/", n, "b"), nil).Exists() {
			t.Fatalf("batch %d of %d is lost", n, acknowledged)
		}
	}
}

func TestRulesReloadAndShutdown(t *testing.T) {
	path := filepath.Join(t.TempDir(), "rules.txt")
	write := func(rules string) {
		if err := os.WriteFile(path, []byte(rules), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write("zzz => otter")
	s := serve(t, exampleIndex(t), "--synonyms", path)
	expect := func(want string) {
		t.Helper()
		if got := s.call("GET", "/search?q=zzz", nil).Get("hits.0.id").Str; got != want {
			t.Errorf("found %q, want %q", got, want)
		}
	}
	expect("otters")
	write("zzz => lighthouse")
	s.await(t, "rules reloaded")
	expect("cinema")
	write("zzz => otter\na => b => c")
	s.await(t, "rules.txt:2: ")
	expect("cinema")

	// A write that is under way when the signal comes is finished.
	body, slow := io.Pipe()
	replied := make(chan gjson.Result)
	go func() { replied <- s.call("POST", "/documents", body) }()
	fmt.Fprint(slow, strings.Repeat(" ", 15<<20)) // more than sockets hold, so the server is reading
	_ = s.Process.Signal(syscall.SIGTERM)
	s.await(t, "stopping")
	fmt.Fprint(slow, `{"id": "late"}`)
	slow.Close()
	if reply, err := <-replied, s.Wait(); reply.Get("indexed").Int() != 1 || err != nil {
		t.Errorf("got %q, then %v", reply.Raw, err)
	}
}
