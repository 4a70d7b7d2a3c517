package api_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/builtin"
	"github.com/polyseme/polyseme/core/sense"
)

func TestLookUps(t *testing.T) {
	tests := []struct{ request, want string }{
		{"senses?word=plane", `{"word":"plane","senses":[{"id":"airplane","label":"airplane","pos":"noun"`},
		{"senses?word=plane&pos=adjective", `"senses":[{"id":"flat"`},
		{"senses?word=plane&among=flat,jet&among=level&method=components", `"words":["level","flat"]`},
		{"senses?word=café", `"word":"café","senses":[{"id":"coffee-shop","label":"coffee shop","pos":"noun","base":"cafe"`},
		{"senses?word=ma’am", `"base":"ma'am"`},
		{"senses?word=plaen", `"code":"unknown-word","suggestions":["plan","plane"`},
		{"senses?word=+", `"status":400,"detail":"word is missing"`},
		{"senses?word=" + strings.Repeat("a", api.MaxWordSize+1), `"code":"too-large"`},
		{"senses?word=plane&method=magic", `choose from auto, components, hierarchy`},
		{"senses?word=plane&pos=name", `choose from noun, verb`},
		{"tree?word=car&brief&linkage=average", `"linkage":"average","words":["auto","automobile"`},
		{"tree?word=oxygenate&senses=1", `"similarity":[[1,1,1],[1,1,1],[1,1,1]]`},
		{"tree?word=entity", `"words":[],"similarity":[],"merges":[],"order":[],"oneWay":[],"cophenetic":null,"senses":[]`},
		{"tree?word=car&senses=2&height=0.5", `not both`},
		{"tree?word=car&height=2", `from 0 to 1`},
		{"complete?prefix=Airpl&limit=1", `{"prefix":"Airpl","words":["airplane"]}`},
		{"complete?prefix=zzzz", `"words":[]`},
		{"complete?prefix=a&limit=101", `"status":400`},
		{"complete?prefix=a&dictionary", `"code":"no-dictionary"`},
		{"translate?word=plane", `"code":"no-dictionary"`},
		{"about?", `"name":"WordNet 3.0","language":"en","notice":"This software`},
	}
	s := api.Service{Splitter: sense.NewSplitter(builtin.English())}
	for _, tt := range tests {
		name, raw, _ := strings.Cut(tt.request, "?")
		query, _ := url.ParseQuery(raw)
		reply, err := s.Call(t.Context(), name, api.FromQuery(query))
		if err != nil {
			reply = api.AsProblem(err)
		}
		if got, err := api.Marshal(reply); err != nil || !strings.Contains(string(got), tt.want) {
			t.Errorf("%.60s: got %.400s, %v; want %s", tt.request, got, err, tt.want)
		}
	}
}
