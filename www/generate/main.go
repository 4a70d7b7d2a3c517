// Command generate rebuilds www/dist: the WebAssembly modules and the page's
// bundle. It runs at the top of the repository, after `npm ci`, and gives the
// same bytes every time under one version of Go.
package main

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"github.com/polyseme/polyseme/core/builtin"
	"github.com/polyseme/polyseme/www"
)

const (
	src  = "www/src"
	dist = "www/dist"
)

// A site is the files built so far, by their paths in dist.
type site map[string][]byte

func main() {
	log.SetFlags(0)
	s := site{}
	if err := s.build(); err != nil {
		log.Fatal(err)
	}
	if err := s.write(); err != nil {
		log.Fatal(err)
	}
}

// build goes from the leaves up, since each file names those before it by their content.
func (s site) build() error {
	urls := map[string]string{} // www/src/build.d.ts declares its keys
	for _, name := range builtin.Names() {
		l, _ := builtin.Open(name)
		urls[name] = "lexicons/" + name + ".lex.gz?v=" + digest(l.Bytes())
	}
	for _, name := range []string{"lookup", "tools"} {
		module, err := compile("./wasm/" + name)
		if err != nil {
			return err
		}
		urls[name] = "assets/" + name + "-" + digest(module) + ".wasm.gz"
		s[urls[name]] = www.Compress(module)
	}
	if err := s.bundle("engine/worker.ts", "assets/[name]-[hash]", nil); err != nil {
		return err
	}
	urls["worker"] = s.find("assets/worker-*.js")
	for _, entry := range []string{"engine/early.ts", "main.tsx"} {
		if err := s.bundle(entry, "assets/[name]-[hash]", map[string]any{"URLS": urls}); err != nil {
			return err
		}
	}
	if err := s.addPage(); err != nil {
		return err
	}
	// Moby alone is left until it is asked for.
	offline := append(slices.Sorted(maps.Keys(s)), urls["en"])
	offline[slices.Index(offline, "index.html")] = "./"
	version := digest(fmt.Append(s["index.html"], offline))
	return s.bundle("offline.ts", "[name]", map[string]any{"URLS": urls, "OFFLINE": offline, "VERSION": version})
}

func digest(data []byte) string { return fmt.Sprintf("%.4x", sha256.Sum256(data)) }

func (s site) find(pattern string) string {
	for name := range s {
		if ok, _ := path.Match(pattern, name); ok {
			return name
		}
	}
	return ""
}

// compile builds a package as a WebAssembly module that has no trace of the machine.
func compile(pkg string) ([]byte, error) {
	out := filepath.Join("build", path.Base(pkg)+".wasm")
	cmd := exec.Command("go", "build", "-buildmode=c-shared", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", out, pkg)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm"), os.Stderr
	if err := cmd.Run(); err != nil {
		return nil, fmt.Errorf("%s: %w", pkg, err)
	}
	return os.ReadFile(out)
}

// oneSharedChunk has each view import the whole shell. Otherwise esbuild cuts the
// shell into a chunk for each set of views that share a file, and all must load first.
var oneSharedChunk = esbuild.Plugin{Name: "one shared chunk", Setup: func(b esbuild.PluginBuild) {
	b.OnLoad(esbuild.OnLoadOptions{Filter: `\bview\.tsx$`}, func(args esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
		source, err := os.ReadFile(args.Path)
		contents := string(source) + "\nimport '../shell/app.js';\n"
		return esbuild.OnLoadResult{Contents: &contents, Loader: esbuild.LoaderTSX}, err
	})
}}

// bundle adds a script, with a chunk for each part that it imports on demand.
func (s site) bundle(entry, names string, constants map[string]any) error {
	define := map[string]string{}
	for name, value := range constants {
		text, err := json.Marshal(value)
		if err != nil {
			return err
		}
		define[name] = string(text)
	}
	out, err := filepath.Abs(dist)
	if err != nil {
		return err
	}
	format := esbuild.FormatIIFE
	if entry == "main.tsx" {
		format = esbuild.FormatESModule
	}
	result := esbuild.Build(esbuild.BuildOptions{
		EntryPoints: []string{path.Join(src, entry)}, Outdir: out, EntryNames: names, ChunkNames: "assets/[name]-[hash]",
		Bundle: true, Splitting: format == esbuild.FormatESModule, Format: format, Target: esbuild.ES2022, Define: define,
		Engines:          []esbuild.Engine{{Name: esbuild.EngineSafari, Version: "16.4"}},
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true, Charset: esbuild.CharsetUTF8,
		LogLevel: esbuild.LogLevelWarning, Plugins: []esbuild.Plugin{oneSharedChunk},
	})
	if len(result.Errors) > 0 {
		return errors.New(entry + " does not build")
	}
	for _, file := range result.OutputFiles {
		name := filepath.ToSlash(strings.TrimPrefix(file.Path, out))[1:]
		// The entry's style sheet already holds those of its chunks.
		if path.Ext(name) != ".css" || strings.HasPrefix(name, "assets/main-") {
			s[name] = file.Contents
		}
	}
	return nil
}

var staticImport = regexp.MustCompile(`(?:from|import)"\./([^"]+)"`)

func (s site) addPage() error {
	page, errPage := os.ReadFile(src + "/index.html")
	icon, errIcon := os.ReadFile(src + "/icon.svg")
	notices, errNotices := notices()
	s["icon.svg"], s["notices.txt"] = icon, notices
	script, imports := s.find("assets/main-*.js"), ""
	for _, match := range staticImport.FindAllSubmatch(s[script], -1) { // naming them saves a round trip
		imports += fmt.Sprintf(`<link rel="modulepreload" href="assets/%s">`, match[1])
	}
	s["index.html"] = []byte(strings.NewReplacer(
		"{policy}", www.Policy, "{early}", s.find("assets/early-*.js"), "{script}", script,
		"{style}", s.find("assets/main-*.css"), "<!--imports-->", imports,
	).Replace(string(page)))
	return cmp.Or(errPage, errIcon, errNotices)
}

// notices gathers the terms of the lexicons, and of the libraries in the page's scripts.
func notices() ([]byte, error) {
	var lock struct {
		Packages map[string]struct{ Dev bool }
	}
	data, err := os.ReadFile("package-lock.json")
	if err := cmp.Or(err, json.Unmarshal(data, &lock)); err != nil {
		return nil, err
	}
	files := []string{"LICENSE", "core/builtin/NOTICE"}
	for _, folder := range slices.Sorted(maps.Keys(lock.Packages)) {
		if folder != "" && !lock.Packages[folder].Dev {
			licences, _ := filepath.Glob(folder + "/LICEN[CS]E*") // fails only on a bad pattern
			files = append(files, licences...)
		}
	}
	var all []byte
	for _, name := range files {
		text, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		all = fmt.Appendf(all, "== %s ==\n\n%s\n", strings.TrimPrefix(filepath.ToSlash(name), "node_modules/"), text)
	}
	return all, nil
}

func (s site) write() error {
	if err := cmp.Or(os.RemoveAll(dist), os.MkdirAll(dist+"/assets", 0o755)); err != nil {
		return err
	}
	for name, content := range s {
		if err := os.WriteFile(filepath.Join(dist, name), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
