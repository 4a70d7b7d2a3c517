package recent_test

import (
	"fmt"

	"github.com/polyseme/polyseme/core/recent"
)

func ExampleCache() {
	squares := recent.New(10, func(int, int) int { return 1 })
	for n := range 100 {
		squares.Put(n, n*n)
		squares.Get(3) // use keeps it
	}
	fmt.Println(squares.Get(3))
	fmt.Println(squares.Get(4))
	// Output:
	// 9 true
	// 0 false
}
