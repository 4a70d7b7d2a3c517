// Package recent keeps recently used values within a budget.
package recent

import (
	"maps"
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
	kept         int // entries, after the last pruning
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

// Prune drops the values that keep rejects. It waits until the cache has doubled
// since it last did so, and so costs little however often it is called.
func (c *Cache[K, V]) Prune(keep func(K) bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.young)+len(c.older) < 2*c.kept {
		return
	}
	for key, value := range c.young {
		if !keep(key) {
			delete(c.young, key)
			c.spent -= c.cost(key, value)
		}
	}
	maps.DeleteFunc(c.older, func(key K, _ V) bool { return !keep(key) })
	c.kept = len(c.young) + len(c.older)
}
