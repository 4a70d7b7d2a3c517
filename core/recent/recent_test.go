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

func ExampleCache_Prune() {
	squares := recent.New(10, func(int, int) int { return 1 })
	squares.Put(2, 4)
	squares.Put(3, 9)
	squares.Prune(func(n int) bool { return n%2 == 0 })
	fmt.Println(squares.Get(2))
	fmt.Println(squares.Get(3))
	// Output:
	// 4 true
	// 0 false
}
