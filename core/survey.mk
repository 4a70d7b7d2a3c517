# Survey coding. docs/survey.md says what the benchmarks measure.

.PHONY: bench-survey bench-workbench

# `bench` runs the Go benchmarks itself.
bench: bench-workbench

bench-survey:
	go test ./server/cli -run '^$$' -bench Survey -benchtime 1x -timeout 30m

bench-workbench:
	$(call suite,the workbench's benchmark,node npm $(CHROMIUM),node_modules build site,node www/bench/survey.js)
