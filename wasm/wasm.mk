# The npm package and the Cloudflare Worker. www/www.mk defines `suite`.

.PHONY: npm worker lint-wasm test-wasm FORCE

# What the Worker serves: anything that `polyseme compile` takes.
LEXICON ?= en
DICTIONARY ?=
REVERSE ?=

WASM_FLAGS = -trimpath -buildvcs=false -ldflags='-s -w -buildid='

# The package's look-up module has "expand", and fits in 1.5 MB only with zopfli's
# gzip. That is slow, so it runs only when the module has changed.
build/npm.wasm: FORCE
	GOOS=wasip1 GOARCH=wasm go build -tags expand -buildmode=c-shared $(WASM_FLAGS) -o $@.new ./wasm/lookup
	cmp -s $@.new $@ || cp $@.new $@

build/npm.wasm.gz: build/npm.wasm | node_modules
	node -e 'require("@gfx/zopfli").gzipAsync(fs.readFileSync("$<"), {numiterations: 1}).then((z) => fs.writeFileSync("$@", z))'

npm: node_modules site build/npm.wasm.gz
	rm -rf build/npm
	npx tsc -p wasm/npm
	cp wasm/npm/package.json LICENSE core/builtin/NOTICE build/site/lexicons/* build/npm
	cp docs/npm.md build/npm/README.md
	cp build/npm.wasm.gz build/npm/lookup.wasm.gz
	cd build/npm && npm pack --silent

# An empty file stands for no dictionary. --into und reads a source as bilingual, whatever its language.
worker-lexicon = $(if $(2),bin/polyseme compile $(3) $(2) -o,touch) build/worker/$(1).lex

worker: build
	go run github.com/syumai/workers/cmd/workers-assets-gen -mode=go -o build/worker
	GOOS=js GOARCH=wasm go build $(WASM_FLAGS) -o build/worker/app.wasm ./wasm/worker
	go run ./www/site build/worker/site $(if $(filter-out en,$(LEXICON)),thesaurus) $(if $(DICTIONARY),dictionary)
	go run ./server/routes/lookupspec > build/worker/site/openapi.json
	$(call worker-lexicon,lexicon,$(LEXICON))
	$(call worker-lexicon,dictionary,$(DICTIONARY),--into und)
	$(call worker-lexicon,reverse,$(REVERSE),--into und)

# golangci-lint sees only the files for this machine unless it is told otherwise.
# Its check for unused code does not know go:wasmexport.
lint: lint-wasm
lint-wasm:
	GOOS=wasip1 GOARCH=wasm golangci-lint run --disable unused --build-tags expand ./wasm/bridge ./wasm/lookup
	GOOS=js GOARCH=wasm golangci-lint run ./wasm/worker

test: test-wasm
test-wasm:
	$(call suite,the tests of the npm package and the Worker,node npm $(CHROMIUM), \
	  npm worker DICTIONARY=wasm/test/testdata/en-it.txt REVERSE=wasm/test/testdata/it-en.txt, \
	  $(NODE_TEST) wasm/test/*.test.js && rm -r build/worker)
