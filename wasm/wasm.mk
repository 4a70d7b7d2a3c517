# The npm package and the Cloudflare Worker. www/www.mk builds the modules and defines `suite`.

.PHONY: npm worker test-wasm

# What the Worker serves: anything that `polyseme compile` takes.
LEXICON ?= en
DICTIONARY ?=
REVERSE ?=

npm: node_modules site
	rm -rf build/npm
	npx tsc -p wasm/npm
	cp wasm/npm/package.json LICENSE core/builtin/NOTICE build/site/lexicons/* build/npm
	cp docs/npm.md build/npm/README.md
	cp www/dist/assets/lookup-*.wasm.gz build/npm/lookup.wasm.gz
	cd build/npm && npm pack --silent

# An empty file stands for no dictionary.
worker-lexicon = $(if $(2),bin/polyseme compile $(2) -o,touch) build/worker/$(1).lex

worker: build site
	go run github.com/syumai/workers/cmd/workers-assets-gen -mode=go -o build/worker
	GOOS=js GOARCH=wasm go build -trimpath -buildvcs=false -ldflags='-s -w' -o build/worker/app.wasm ./wasm/worker
	$(call worker-lexicon,lexicon,$(LEXICON))
	$(call worker-lexicon,dictionary,$(DICTIONARY))
	$(call worker-lexicon,reverse,$(REVERSE))

test: test-wasm
test-wasm:
	$(call suite,the tests of the npm package and the Worker,node npm $(CHROMIUM), \
	  npm worker DICTIONARY=wasm/test/testdata/en-it.txt REVERSE=wasm/test/testdata/it-en.txt, \
	  $(NODE_TEST) wasm/test/*.test.js && rm -r build/worker)
