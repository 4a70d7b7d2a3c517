package ordered_test

import (
	"fmt"
	"runtime"
	"strconv"
	"sync/atomic"
	"testing"

	"github.com/polyseme/polyseme/core/ordered"
)

func ExampleMap() {
	texts := []string{"1", "two", "3"}
	for n, err := range ordered.Map(len(texts), 2, func(i int) (int, error) { return strconv.Atoi(texts[i]) }) {
		fmt.Println(n, err != nil)
	}
	// Output:
	// 1 false
	// 0 true
	// 3 false
}

func TestMapStopsWithItsReader(t *testing.T) {
	const chunk, wanted = 7, 1000
	var calls atomic.Int64
	read := 0
	for i := range ordered.Map(1_000_000, chunk, func(i int) (int, error) { calls.Add(1); return i, nil }) {
		if i != read {
			t.Fatalf("got %d in place %d", i, read)
		}
		if read++; read == wanted {
			break
		}
	}
	if ahead := int(calls.Load()) - wanted; ahead > chunk*(2*runtime.GOMAXPROCS(0)+1) {
		t.Errorf("%d calls ran ahead", ahead)
	}
}
