package expand

import (
	"os"
	"strconv"
	"strings"
)

var P = map[string]float64{"derived": .7, "similar": .5, "narrower": .2, "base": .5, "sample": 20, "half": .2, "floor": .1, "rival": .25, "prior": .5, "rev": .25, "gain": 1, "habit": .2, "clue": .5, "share": .5, "fbrank": .5, "fbrare": 2,
	"fbdocs": 10, "fbterms": 30, "fbmix": 1, "fbsharp": 6, "emph": .4, "esharp": 4, "eidf": 1, "etf": 2, "pool": 300, "fbown": 1, "fbk": 1, "missing": 1, "ctx": 1, "tie": 0, "xtie": 1, "hint": .3}

func init() {
	for _, kv := range strings.Fields(os.Getenv("TUNE")) {
		k, v, _ := strings.Cut(kv, "=")
		P[k], _ = strconv.ParseFloat(v, 64)
	}
}
