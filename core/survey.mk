# Survey coding. docs/figures.md says what the benchmarks measure.

.PHONY: bench-workbench

bench: bench-workbench

bench-workbench:
	$(call suite,the workbench's benchmark,node npm $(CHROMIUM),node_modules build site,node www/bench/survey.js)
