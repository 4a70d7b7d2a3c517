# The page. Only `site` works without Node.

.PHONY: generate site lint-web test-page bench-page

# A suite's recipe is $(call suite,NAME,PROGRAMS,TARGETS,COMMAND). If one of the
# programs is missing, it is skipped, or fails under CI=true.
define suite
@for program in $(2); do \
  command -v $$program >/dev/null || { echo "skipped $(1): $$program is not installed"; test "$$CI" != true; exit; }; \
done; \
$(MAKE) --no-print-directory $(3) && $(4)
endef

CHROMIUM ?= chromium
export CHROMIUM
NODE_TEST = node --test --test-concurrency=1 --test-reporter=spec

node_modules: package-lock.json
	npm ci --ignore-scripts
	@touch $@

generate: node_modules
	go run ./www/generate

site:
	rm -rf build/site
	go run ./www/site build/site

lint-web: node_modules
	npx biome ci --error-on-warnings
	npx tsc

test: test-page
test-page:
	$(call suite,the page's tests,node npm $(CHROMIUM),node_modules build site,$(NODE_TEST) www/test/*.test.js)

bench: bench-page
bench-page:
	go build -tags expand -o build/native/ ./wasm/lookup ./wasm/tools
	$(call suite,the page's benchmark,node npm $(CHROMIUM),npm worker,node www/bench/page.js $(PARTS))
