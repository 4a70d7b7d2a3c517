package opensearch

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/polyseme/polyseme/core/expand"
	"github.com/polyseme/polyseme/core/recent"
)

// How long a frequency is trusted when another process may have written. An
// old count only shifts a weight. An old zero would hide a synonym, so it lasts
// no longer than OpenSearch itself takes, by default, to show a write.
const (
	countLife = time.Minute
	zeroLife  = time.Second
)

type frequencyKey struct{ fields, phrase string }

type frequency struct {
	count, documents int
	read             time.Time
}

// A frequencyCache remembers frequencies, and when the index was last seen to stand still.
type frequencyCache struct {
	*recent.Cache[frequencyKey, frequency]
	still    atomic.Pointer[stillness]
	watching atomic.Bool
}

// A stillness is a time in which the index's statistics did not change.
type stillness struct {
	statistics string
	from, to   time.Time
}

func newFrequencyCache() *frequencyCache {
	c := &frequencyCache{Cache: recent.New(32<<20, func(k frequencyKey, _ frequency) int { return 150 + len(k.phrase) })}
	c.still.Store(&stillness{})
	return c
}

// age returns how long ago a frequency was last known to hold.
func (s *stillness) age(f frequency, now time.Time) time.Duration {
	if f.read.After(s.from) && f.read.Before(s.to) {
		return now.Sub(s.to)
	}
	return now.Sub(f.read)
}

// watch looks at the index's statistics, beside the search that calls it. While
// they stand still, searches need not ask again about absent words. If the user
// may not read statistics, they simply do ask.
func (v *view) watch(c *frequencyCache) {
	if !c.watching.CompareAndSwap(false, true) {
		return
	}
	go func() {
		asked := time.Now()
		reply, err := v.send(context.Background(), http.MethodGet, "/_stats/docs,indexing,refresh", nil)
		next := stillness{reply.Get("_all.total.[docs,indexing.index_total,refresh.external_total]").Raw, time.Now(), asked}
		pause := zeroLife / 4
		if err != nil || incomplete(reply) != nil || !reply.Get("_all.total.docs").Exists() {
			pause = countLife
		} else {
			if last := c.still.Load(); last.statistics == next.statistics {
				next.from = last.from
			}
			c.still.Store(&next)
		}
		time.AfterFunc(pause, func() { c.watching.Store(false) })
	}()
}

// Frequencies counts with one filters aggregation, over every shard. Term
// vectors would be cheaper, but they report one shard only.
func (v *view) Frequencies(ctx context.Context, phrases []*expand.Phrase) (counts []int, documents int, err error) {
	cache, fields, now := v.frequencies.Load(), strings.Join(v.dialect.Fields, " "), time.Now()
	key := func(i int) frequencyKey { return frequencyKey{fields, phrases[i].Key + "\x00" + phrases[i].Text} }
	counts = make([]int, len(phrases))
	var unknown []int
	still, ageing := cache.still.Load(), false
	for i := range phrases {
		f, ok := cache.Get(key(i))
		age := still.age(f, now)
		if ageing = ageing || ok && age > zeroLife/2; ok && (age < zeroLife || f.count > 0 && age < countLife) {
			counts[i], documents = f.count, max(documents, f.documents)
		} else {
			unknown = append(unknown, i)
		}
	}
	if ageing {
		v.watch(cache)
	}
	for unknown := range slices.Chunk(unknown, maxFilters) {
		filters := make([]object, len(unknown))
		for k, i := range unknown {
			filters[k] = v.dialect.Phrase(phrases[i])
		}
		reply, err := v.search(ctx, "", object{
			"size": 0, "track_total_hits": true, "aggs": object{"counts": object{"filters": object{"filters": filters}}},
		})
		found := reply.Get("aggregations.counts.buckets.#.doc_count").Array()
		if err != nil {
			return nil, 0, err
		} else if len(found) != len(unknown) {
			return nil, 0, v.explain(&fault{reason: "the cluster did not count every word"})
		}
		documents = total(reply)
		for k, i := range unknown {
			counts[i] = int(found[k].Int())
			cache.Put(key(i), frequency{counts[i], documents, now})
		}
	}
	return counts, documents, nil
}

// maxFilters is well under OpenSearch's limit on buckets, and above what the thesaurus asks for one query.
const maxFilters = 10_000
