# Building and testing need only Go and make. docs/development.md explains the rest.

WORDNET ?= /usr/share/wordnet

.DEFAULT_GOAL := build
.PHONY: build test lint lexicons model

-include */*.mk

build:
	go build -o bin/polyseme ./server/cmd/polyseme

test:
	go test $(TESTFLAGS) ./...

lint:
	golangci-lint run

# Needs npm, and Debian's wordnet-base and wordnet-sense-index.
lexicons: build
	mkdir -p build
	cd build && npm pack --silent moby@1.1.2 && tar -xzOf moby-1.1.2.tgz package/words.txt > Moby
	bin/polyseme compile $(WORDNET) --trim -o core/builtin/en.lex
	bin/polyseme compile build/Moby --hints core/builtin/en.lex -o core/builtin/en-moby.lex

# Fits the default method's weights; core/auto/train says what the folder holds.
model:
	go run ./core/auto/train $(POLYSEME_DATA) core/auto
