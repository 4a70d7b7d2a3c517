package sense_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
)

// Pazienza and Stellato's Table 1.
const impostaSynonyms = `
imposta: sportello, battente, persiana, scuro, scuretto, anta, tassa, tributo
sportello: imposta girevole, anta, battente, porta, portiere, portello, imposta
battente: martellante, continuo, ininterrotto, assillante, dirotto, scrosciante, sferzante, imposta
persiana: imposta, scuretto, scura
scuro: buio, privo di luce, povero di luce, oscuro, ombroso, appannato, opaco, offuscato
scuretto: imposta, scuro, tavola
anta: sportello, imposta, porta, battente
tassa: imposizione, contribuzione, contributo, trattenuta, carica, aggravio, esazione, tributo
tributo: tassa, imposta, imposizione, gravame, gabella, balzello, contributo, contribuzione
`

// Their Table 2, in its two directions.
const (
	impostaForward = "imposta: edition, window-shutter, shutter, tax"
	impostaReverse = `
edition: edizione, emissione, imposta
window-shutter: persiana, imposta
shutter: imposta, serranda, persiana
tax: imposta, tassa, daziare, erariale
`
)

func load(t testing.TB, text string) *lexicon.Lexicon {
	t.Helper()
	l, _, err := dict.Load("test", strings.NewReader(text), dict.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// groups prints which words go together, in alphabetical order.
func groups(e sense.Entry, err error) string {
	if err != nil {
		return err.Error()
	}
	var all []string
	for _, s := range e.Senses {
		all = append(all, strings.Join(slices.Sorted(slices.Values(s.Words)), " "))
	}
	slices.Sort(all)
	return strings.Join(all, " | ")
}

func TestImpostaSynonyms(t *testing.T) {
	const figure3 = "anta battente sportello | persiana scuretto scuro | tassa tributo"
	lines := strings.Split(impostaSynonyms, "\n")
	slices.Reverse(lines)
	for _, text := range []string{impostaSynonyms, strings.Join(lines, "\n")} {
		s := sense.NewSplitter(load(t, text))
		if got := groups(s.Split("imposta", sense.Options{Method: sense.Components})); got != figure3 {
			t.Errorf("got %s, want %s", got, figure3)
		}
	}
}

func TestImpostaTranslations(t *testing.T) {
	const figure5 = "edition | shutter window-shutter | tax"
	translator := sense.NewTranslator(load(t, impostaForward), load(t, impostaReverse))
	for _, method := range []sense.Method{sense.Components, sense.Auto} {
		e, err := translator.Split("imposta", method)
		if got := groups(e, err); got != figure5 {
			t.Fatalf("%s: got %s, want %s", method, got, figure5)
		}
		if got := e.Senses[0].Back; !slices.Equal(got, []string{"persiana", "serranda"}) {
			t.Errorf("%s: the shutters translate back to %q", method, got)
		}
	}
}

func TestCappellisTable2(t *testing.T) {
	s := sense.NewSplitter(load(t, "w: s1, s2, s3\ns1: s2, w\ns2: s1, s3\ns3: s1"))
	tree, err := s.Tree("w", sense.TreeOptions{})
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprintln(tree.Words, tree.Similarity, tree.Merges, *tree.Cophenetic, tree.OneWay)
	const want = "[s1 s2 s3] [[1 0.5 0.25] [0.5 1 0.75] [0.25 0.75 1]] [{1 2 0.75 2} {0 3 0.5 3}] 0.866 [1 2]\n"
	if got != want {
		t.Errorf("got %swant %s", got, want)
	}
	if got := groups(s.Split("w", sense.Options{Method: sense.Hierarchy})); got != "s1 | s2 s3" {
		t.Errorf("hierarchy: got %s", got)
	}
}
