package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/expand"
	"github.com/polyseme/polyseme/index"
	"github.com/polyseme/polyseme/server/routes"
)

// shutdownGrace is how long requests in progress have to finish.
const shutdownGrace = 20 * time.Second

type serveFlags struct {
	routes.Config
	synonyms   synonymFlags
	dictionary dictionaryFlags
	indexes    []string
	listen     string
	level      *string
	logFormat  *string
}

func serveCommand() *cobra.Command {
	f := serveFlags{synonyms: synonymFlags{bulk: true}}
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the page, the look-up routes and search indexes over HTTP",
		Long: `Serve the page, the look-up routes and search indexes over HTTP.

Each flag may instead be set in the environment: --api-key as POLYSEME_API_KEY,
with commas between several values. That keeps keys out of the process list.`,
		Example: `  polyseme serve --index articles --synonyms rules.txt
  POLYSEME_API_KEY=$(cat key) polyseme serve --index shop=/srv/shop --listen :7070`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	f.synonyms.addTo(cmd)
	f.dictionary.addTo(cmd)
	flags := cmd.Flags()
	flags.StringArrayVar(&f.indexes, "index", nil, "serve an index, as `[NAME=]INDEX`; repeat for more")
	flags.StringVar(&f.listen, "listen", "127.0.0.1:7070", "`address` to listen on; any but loopback needs a key")
	flags.StringArrayVar(&f.APIKeys, "api-key", nil, "`key` that may read and write")
	flags.StringArrayVar(&f.SearchKeys, "search-key", nil, "`key` that may only read")
	flags.StringArrayVar(&f.Origins, "cors-origin", nil, "`origin` whose pages may call the server, such as https://example.org")
	flags.IntVar(&f.MaxRequests, "max-requests", routes.DefaultMaxRequests, "`number` of requests answered at once; more get 503")
	f.level = addChoice(cmd, "log-level", "least level to log", "info", "debug", "warn", "error")
	f.logFormat = addChoice(cmd, "log-format", "format of the log; auto is text on a terminal", "auto", "json", "text")
	return cmd
}

func (f *serveFlags) run(cmd *cobra.Command) (err error) {
	if err := errors.Join(fromEnvironment(cmd.Flags()), f.check()); err != nil {
		return err
	}
	f.Log = f.logger(cmd)
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	defer func() {
		for _, ix := range f.Indexes {
			err = errors.Join(err, ix.Close())
		}
	}()
	if err := f.open(ctx, cmd); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", f.listen)
	if err != nil {
		return err
	}
	server := &http.Server{
		Handler: routes.New(f.Config), ErrorLog: slog.NewLogLogger(f.Log.Handler(), slog.LevelWarn), MaxHeaderBytes: 4 * api.MaxQuerySize,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: routes.Timeout, WriteTimeout: 2 * routes.Timeout, IdleTimeout: 2 * time.Minute,
	}
	f.Log.Info("listening", "url", "http://"+listener.Addr().String())
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	stop() // a second signal ends the program at once
	f.Log.Info("stopping")
	grace, cancel := context.WithTimeout(context.Background(), shutdownGrace)
	defer cancel()
	return errors.Join(server.Shutdown(grace), server.Close())
}

// fromEnvironment sets each flag that was not given from its variable.
func fromEnvironment(flags *pflag.FlagSet) (err error) {
	flags.VisitAll(func(flag *pflag.Flag) {
		name := "POLYSEME_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		values := []string{os.Getenv(name)}
		if flag.Changed || values[0] == "" {
			return
		} else if _, isList := flag.Value.(pflag.SliceValue); isList {
			values = strings.Split(values[0], ",")
		}
		for _, value := range values {
			if cause := flag.Value.Set(strings.TrimSpace(value)); cause != nil {
				err = usageErrorf("%s: %v", name, cause)
			}
		}
	})
	return err
}

func (f *serveFlags) check() error {
	host, _, err := net.SplitHostPort(f.listen)
	keys := slices.Concat(f.APIKeys, f.SearchKeys)
	switch {
	case err != nil:
		return usageErrorf("--listen must be HOST:PORT, not %q", f.listen)
	case slices.Contains(keys, ""):
		return usageErrorf("a key cannot be empty")
	case len(keys) == 0 && !routes.IsLoopback(host):
		return usageErrorf("other machines could reach %s, so it needs an API key: set POLYSEME_API_KEY or --api-key", f.listen)
	case slices.ContainsFunc(f.SearchKeys, func(key string) bool { return slices.Contains(f.APIKeys, key) }):
		return usageErrorf("a search key cannot also be an API key")
	case f.MaxRequests < 1:
		return usageErrorf("--max-requests must be 1 or more")
	}
	for i, origin := range f.Origins {
		if f.Origins[i] = strings.ToLower(strings.TrimSuffix(origin, "/")); !regexp.MustCompile(`^(\*|\w+://[^/]+)$`).MatchString(f.Origins[i]) {
			return usageErrorf("--cors-origin must be like https://example.org, or *, not %q", origin)
		}
	}
	return nil
}

func (f *serveFlags) logger(cmd *cobra.Command) *slog.Logger {
	var level slog.Level
	_ = level.UnmarshalText([]byte(*f.level)) // the flag allows only names of levels
	options := &slog.HandlerOptions{Level: level}
	if *f.logFormat == "text" || *f.logFormat == "auto" && isTerminal(os.Stderr) {
		return slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), options))
	}
	return slog.New(slog.NewJSONHandler(cmd.ErrOrStderr(), options))
}

// open opens the indexes, the dictionaries and the rules.
func (f *serveFlags) open(ctx context.Context, cmd *cobra.Command) (err error) {
	f.Indexes = map[string]index.Index{}
	for _, given := range f.indexes {
		name, location := splitIndexName(given)
		if _, taken := f.Indexes[name]; taken || name == "" || strings.Trim(name, ".") == "" {
			return usageErrorf("give each index a name of its own, as --index NAME=INDEX")
		}
		ix, err := openIndex(ctx, location, false)
		if err != nil {
			return err
		}
		f.Indexes[name] = ix
	}
	if f.Service, err = f.synonyms.open(cmd, ""); err != nil {
		return err
	}
	if f.Service.Translator, err = f.dictionary.open(); err != nil {
		return err
	}
	if f.synonyms.rules != "" {
		rules := watchRules(ctx, f.synonyms.rules, f.Service.Rules(), f.Log)
		f.Service.Rules, f.Reload = rules.current.Load, rules.reload
	}
	return f.openThesauri()
}

// openThesauri finds the installed thesaurus of each index's language, unless one was named.
func (f *serveFlags) openThesauri() error {
	f.Languages = map[string]*api.Service{}
	for name, ix := range f.Indexes {
		language := ix.Schema().Language
		if f.Languages[language] != nil || f.Service.Expander.Speaks(language) {
			continue
		}
		if _, ok := installedThesaurus(language, ""); !ok {
			f.Log.Warn(fmt.Sprintf("no thesaurus for %s is named or installed, so only the rules expand its queries", language), "index", name)
			continue
		}
		lexicons := f.synonyms.lexicons
		lexicons.names = []string{language}
		splitter, err := lexicons.open(true)
		if err != nil {
			return err
		}
		f.Languages[language] = &api.Service{Splitter: splitter, Expander: expand.New(splitter), Rules: f.Service.Rules}
	}
	return nil
}

// splitIndexName reads [NAME=]INDEX. The name defaults to the last part of the folder or URL.
func splitIndexName(given string) (name, location string) {
	if name, location, ok := strings.Cut(given, "="); ok && !strings.ContainsAny(name, `/\`) {
		return name, location
	}
	before, _, _ := strings.Cut(filepath.ToSlash(given), "?")
	return path.Base(before), given
}
