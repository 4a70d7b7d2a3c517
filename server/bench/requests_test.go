//go:build linux

package bench

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/expand"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/index"
	"github.com/polyseme/polyseme/index/embedded"
)

// serve starts the real server on a free loopback port.
func serve(b *testing.B, flags string) (server *exec.Cmd, url string) {
	server = exec.Command(polyseme, strings.Fields("serve --listen 127.0.0.1:0 "+flags)...)
	log, err := server.StderrPipe()
	if err != nil || server.Start() != nil {
		b.Fatal("cannot start the server; run make build")
	}
	b.Cleanup(func() { _, _ = server.Process.Kill(), server.Wait() })
	lines := bufio.NewReader(log)
	first, _ := lines.ReadString('\n')
	go io.Copy(io.Discard, lines) //nolint:errcheck // it ends when the server does
	if url = regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(first); url == "" {
		b.Fatal(first)
	}
	return server, url
}

// memory returns one of Linux's measures of a running process, in MiB.
func memory(process *exec.Cmd, name string) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.Process.Pid))
	kB, _ := strconv.Atoi(string(regexp.MustCompile(name + `:\s*(\d+)`).FindSubmatch(status)[1]))
	return float64(kB) / 1024
}

func load(b *testing.B, path string, o dict.Options) *lexicon.Lexicon {
	file, err := os.Open(path)
	must(b, err)
	defer file.Close()
	l, _, err := dict.Load(path, file, o)
	must(b, err)
	return l.Unpack()
}

// A library is what a Go program would put together to answer as the server does.
type library struct {
	service *api.Service
	index   index.Index
}

func (l library) answer(ctx context.Context, route string, body []byte) (any, error) {
	switch route {
	case "indexes/x/search":
		var request api.SearchRequest
		if err := json.Unmarshal(body, &request); err != nil {
			return nil, err
		}
		return index.Search(ctx, l.index, l.service, request)
	case "indexes/x/documents":
		document, err := l.index.Schema().Parse(string(body))
		return nil, cmp.Or(err, l.index.Put(ctx, []index.Document{document}))
	}
	return l.service.Call(ctx, route, api.FromJSON(body))
}

// runOnce is [testing.B.Run], which would repeat a quick benchmark with its caches full.
func runOnce(b *testing.B, name string, f func(b *testing.B)) {
	b.Run(name, func(b *testing.B) {
		once := sync.OnceFunc(func() { f(b) })
		for b.Loop() {
			once()
		}
	})
}

// BenchmarkRequests sends each kind of request to the library and to the server,
// on made-up data of both sizes. Requests are drawn afresh, so only common words are cached.
func BenchmarkRequests(b *testing.B) {
	const requests = 500
	for _, words := range sizes {
		b.Run(fmt.Sprint(words), func(b *testing.B) {
			dir := invent(b, words)
			execute(b, fmt.Sprintf("%s index %s/x %[2]s/documents.jsonl", polyseme, dir))
			execute(b, fmt.Sprintf("%s compile %s/flat.txt -o %[2]s/flat.lex", polyseme, dir))
			execute(b, fmt.Sprintf("%s compile %s/bilingual.txt --into it -o %[2]s/bilingual.lex", polyseme, dir))
			must(b, os.CopyFS(dir+"/copy", os.DirFS(dir+"/x")))
			server, url := serve(b, fmt.Sprintf("--index %s/x -l %[1]s/flat.lex --dictionary %[1]s/bilingual.lex", dir))
			ix, err := embedded.Open(dir+"/copy", false)
			must(b, err)
			defer ix.Close()
			splitter := sense.NewSplitter(load(b, dir+"/flat.lex", dict.Options{}))
			local := library{&api.Service{
				Splitter: splitter, Expander: expand.New(splitter),
				Translator: sense.NewTranslator(load(b, dir+"/bilingual.lex", dict.Options{}), nil),
			}, ix}
			for k, c := range []struct {
				name, route, body string
				length            int // of the text for the body's %s
			}{
				{"senses", "senses", `{"word": "%s"}`, 1},
				{"unknown word", "senses", `{"word": "%sx"}`, 1},
				{"tree", "tree", `{"word": "%s"}`, 1},
				{"translate", "translate", `{"word": "%s"}`, 1},
				{"complete", "complete", `{"prefix": "%.2s"}`, 1},
				{"expand", "expand", `{"q": "%s"}`, 4},
				{"search", "indexes/x/search", `{"q": "%s"}`, 4},
				{"search with feedback", "indexes/x/search", `{"q": "%s", "feedback": true}`, 4},
				{"search a phrase with a filter", "indexes/x/search", `{"q": "\"%s\"", "filter": ["year>=2000"]}`, 2},
				{"add a document", "indexes/x/documents", `{"id": "%.20[1]s", "text": "%[1]s"}`, 50},
			} {
				body := func(i int) string { return fmt.Sprintf(c.body, sentence(2*k*requests+i, words, c.length)) }
				check := func(err error) error {
					if c.name == "unknown word" && err != nil && strings.Contains(err.Error(), "unknown word") {
						return nil
					}
					return err
				}
				overHTTP := func(i int) error {
					_, err := send(http.MethodPost, url+"/v1/"+c.route, body(i))
					return check(err)
				}
				runOnce(b, c.name, func(b *testing.B) {
					race(b, requests, 1, contender{"http", overHTTP}, contender{"library", func(i int) error {
						_, err := local.answer(b.Context(), c.route, []byte(body(i)))
						return check(err)
					}})
					b.ReportMetric(throughput(b, requests, func(i int) error { return overHTTP(requests + i) }), "http/s")
					b.ReportMetric(memory(server, "VmHWM"), "server-peak-MiB")
				})
			}
		})
	}
}
