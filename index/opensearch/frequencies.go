package opensearch

import (
	"context"
	"slices"
	"strings"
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

func (f frequency) isFresh(now time.Time) bool {
	age := now.Sub(f.read)
	return age < zeroLife || f.count > 0 && age < countLife
}

type frequencyCache = recent.Cache[frequencyKey, frequency]

func newFrequencyCache() *frequencyCache {
	return recent.New(32<<20, func(k frequencyKey, _ frequency) int { return 150 + len(k.phrase) })
}

// Frequencies counts with one filters aggregation, over every shard. Term
// vectors would be cheaper, but they report one shard only.
func (v *view) Frequencies(ctx context.Context, phrases []*expand.Phrase) (counts []int, documents int, err error) {
	cache, fields, now := v.frequencies.Load(), strings.Join(v.dialect.Fields, " "), time.Now()
	key := func(i int) frequencyKey { return frequencyKey{fields, phrases[i].Key + "\x00" + phrases[i].Text} }
	counts = make([]int, len(phrases))
	var unknown []int
	for i := range phrases {
		if f, ok := cache.Get(key(i)); ok && f.isFresh(now) {
			counts[i], documents = f.count, max(documents, f.documents)
		} else {
			unknown = append(unknown, i)
		}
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
