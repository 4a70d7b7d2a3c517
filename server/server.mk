.PHONY: run

# Serves the page and the example collection. RUNFLAGS="--listen 127.0.0.1:8000" picks another port.
run: build
	rm -rf build/example
	bin/polyseme index build/example server/example/documents.jsonl --field title --field text
	bin/polyseme serve --index build/example $(RUNFLAGS)

.PHONY: note-opensearch

test: note-opensearch
note-opensearch:
	@test -n "$$POLYSEME_TEST_OPENSEARCH" || echo "skipped the OpenSearch suite: POLYSEME_TEST_OPENSEARCH is not set (see index/opensearch/start.sh)"
