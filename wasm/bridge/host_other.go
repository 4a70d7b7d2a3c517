//go:build !wasip1

package bridge

import (
	"encoding/json"
	"log"
	"os"
	"runtime"
	"time"
)

// Main makes a module that is built natively the peer in www/bench/features.js.
// It reads a list of steps, and prints the mean milliseconds of each step's
// calls, then the bytes of memory that it took from the system.
func Main() {
	var steps []struct {
		Name     string
		Requests []json.RawMessage
		Files    []string
	}
	check(json.NewDecoder(os.Stdin).Decode(&steps))
	var results []float64
	for _, step := range steps {
		var files [][]byte
		for _, name := range step.Files {
			file, err := os.ReadFile(name)
			check(err)
			files = append(files, file)
		}
		start := time.Now()
		for _, request := range step.Requests {
			served.Answer(step.Name, &Call{Request: request, Files: files})
		}
		results = append(results, 1000*time.Since(start).Seconds()/float64(len(step.Requests)))
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	check(json.NewEncoder(os.Stdout).Encode(append(results, float64(memory.Sys))))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func progress(_, _ int32) {}
