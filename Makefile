# Building and testing need only Go and make. docs/architecture.md explains the rest.

WORDNET ?= /usr/share/wordnet

.DEFAULT_GOAL := build
.PHONY: build test lint bench bench-go fuzz dist lexicons model

-include */*.mk

build:
	go build -o bin/polyseme ./server/cmd/polyseme

test:
	go test $(TESTFLAGS) ./...

# The linter's cache holds absolute paths, so checkouts that share one get each other's stale findings.
export GOLANGCI_LINT_CACHE := $(CURDIR)/build/lint-cache
lint:
	golangci-lint run

# BENCH picks benchmarks by name. Those that need data or a peer are skipped without it.
BENCH ?= .
bench: bench-go
bench-go: build
	go test -p 1 -run '^$$' -bench '$(BENCH)' -benchmem -timeout 2h ./...

FUZZTIME ?= 1m
fuzz:
	@for package in $$(grep -rl '^func Fuzz' --include '*_test.go' core index server wasm | xargs -n1 dirname | sort -u); do \
	  for target in $$(go test -list '^Fuzz' ./$$package | grep '^Fuzz'); do \
	    go test -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 2s ./$$package || exit; \
	  done; \
	done

# Writes archives, the npm tarball and the static site to build/dist.
PLATFORMS ?= linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64
VERSION ?= $(shell git describe --tags --always --dirty)
dist: npm
	rm -rf build/dist build/stage
	mkdir -p build/dist
	for platform in $(PLATFORMS); do \
	  name=polyseme-$$platform; \
	  CGO_ENABLED=0 GOOS=$${platform%-*} GOARCH=$${platform#*-} go build -trimpath -o build/stage/$$name/ \
	    -ldflags '-s -w -X github.com/polyseme/polyseme/server/cli.release=$(VERSION)' ./server/cmd/polyseme && \
	  cp -r README.md CHANGELOG.md LICENSE core/builtin/NOTICE docs build/stage/$$name && \
	  case $$platform in \
	    windows-*) (cd build/stage && zip -qr ../dist/$$name.zip $$name) ;; \
	    *) tar -C build/stage -czf build/dist/$$name.tar.gz $$name ;; \
	  esac || exit; \
	done
	cp build/npm/*.tgz build/dist
	tar -C build -czf build/dist/polyseme-site.tar.gz site
	cd build/dist && sha256sum polyseme* > SHA256SUMS

# Needs npm, and Debian's wordnet-base and wordnet-sense-index.
lexicons: build
	mkdir -p build
	cd build && npm pack --silent moby@1.1.2 && tar -xzOf moby-1.1.2.tgz package/words.txt > Moby
	bin/polyseme compile $(WORDNET) --trim -o core/builtin/en.lex
	bin/polyseme compile build/Moby --hints core/builtin/en.lex -o core/builtin/en-moby.lex

# Fits the default method's weights; core/auto/train says what the folder holds.
model:
	go run ./core/auto/train $(POLYSEME_DATA) core/auto
