// Package recent keeps recently used values within a budget.
package recent

import (
	"sync"
)

// A Cache holds two generations of values, and drops the older when the younger
// has spent half the budget. It is safe for concurrent use.
type Cache[K comparable, V any] struct {
	budget int
	cost   func(K, V) int

	mu           sync.RWMutex
	young, older map[K]V
	spent        int
}

// New returns a cache whose entries cost about budget in all.
func New[K comparable, V any](budget int, cost func(K, V) int) *Cache[K, V] {
	return &Cache[K, V]{budget: budget, cost: cost, young: map[K]V{}}
}

// Get returns the value for a key, if it is still held.
func (c *Cache[K, V]) Get(key K) (V, bool) {
	c.mu.RLock()
	value, ok := c.young[key]
	aged := false
	if !ok {
		value, aged = c.older[key]
	}
	c.mu.RUnlock()
	if aged {
		c.Put(key, value)
	}
	return value, ok || aged
}

// Put stores a value.
func (c *Cache[K, V]) Put(key K, value V) {
	cost := c.cost(key, value)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.spent += cost; c.spent > c.budget/2 {
		c.young, c.older, c.spent = map[K]V{}, c.young, cost
	}
	c.young[key] = value
}
