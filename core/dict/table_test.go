package dict_test

import (
	"strings"
	"testing"

	"github.com/polyseme/polyseme/core/dict"
)

const (
	carList   = "lists\ncar: auto, wagon"
	ambiguous = `a row may be a head word with its list, or a set of equals: put "lists" or "sets" in the file's name, ` +
		`or add the header "word,synonyms"`
)

var tableCases = []readCase{
	{about: "header", name: "f.csv", text: "word,synonyms\ncar,auto,wagon\n,,\n", want: carList},
	{about: "list in one cell", name: "f.csv", text: `car,"auto, wagon"`, want: carList},
	{about: "list on several lines", name: "f.csv", text: "car,\"auto\r\nwagon\"", want: carList},
	{about: "semicolons", name: "f.csv", text: "sep=;\nWord;Synonym 1;Synonym 2\ncar;auto;wagon", want: carList},
	{about: "tabs", name: "f.txt", text: "car\tauto, wagon", want: carList},
	{about: "other columns", name: "f.csv", text: "id,Synonyms,Term,note\n1,auto|wagon,car,check this", want: carList},
	{about: "title", name: "f.csv", text: "My words,\n\nword,synonyms\ncar,auto,wagon", want: carList + "\nline 1: the row is a title"},
	{about: "named lists", name: "my-lists.csv", text: "car,auto,wagon", want: carList},
	{about: "bilingual", name: "f.csv", text: "car,auto,wagon", opts: dict.Options{Bilingual: true}, want: carList},
	{about: "lists that name each other", name: "f.csv", text: "a,b,c\nb,a", want: "lists\na: b, c\nb: a"},
	{about: "ambiguous", name: "f.csv", text: "car,auto,wagon", want: "f.csv: " + ambiguous},
	{about: "named sets", name: "f.sets.csv", text: "car,auto (fam.)\nbus", want: "sets\ncar, auto = auto [fam.]\nline 2: the set has fewer than two words"},
	{about: "sets asked for", name: "f", text: "car,auto,wagon", opts: dict.Options{Format: "sets"}, want: "sets\ncar, auto, wagon"},
	{about: "numbered header", name: "f.csv", text: "word1,word2,word3\ncar,auto,wagon", want: "sets\ncar, auto, wagon"},
	{about: "pairs", name: "f.tsv", text: "a\tb\nc\td\na\t5\" nail", want: "pairs\na: 5\" nail, b\nc: d"},
	{about: "weighted pairs", name: "f.csv", text: "a;b;0,5\na;c;1", want: "pairs\na: b, c\nb: a\nc: a"},
	{about: "senses", name: "f.tsv", text: "bank\tn\t1\tshore|side\nbank\tv\t2\ttilt", want: "lists\nbank <noun> = shore, side\nbank <verb> = tilt"},
	{about: "antonyms", name: "f.csv", text: "word,pos,synonyms,antonyms\nbig,adj,large,wee", want: "lists\nbig <adjective>: large, wee/antonym"},
	{about: "no head", name: "f.csv", text: "a,b\n,c", want: "f.csv:2: the row has no head word"},
	{about: "open quote", name: "f.csv", text: "a,b\nc,\"d\ne,f", want: "f.csv:2: a quote is opened and never closed"},
	{about: "stray quote", name: "f.csv", text: "a,b\nc,\"d\"e", want: `f.csv:2: column 5: extraneous or missing " in quoted-field`},
}

var ruleCases = []readCase{
	{about: "Solr", name: "f", text: "# c\ntv, telly\npc,mac=>computer\\, small", want: "solr\nmac: computer, small\npc: computer, small\ntv, telly"},
	{about: "Solr by name", name: "synonyms.txt", text: "tv, telly, box", want: "solr\ntv, telly, box"},
	{about: "huge set", name: "synonyms.txt", text: strings.Repeat("a,", dict.MaxSetSize+1), want: "synonyms.txt:1: the set has more than the limit of 5000 words"},
	{about: "Solr fault", name: "f", text: "a => b\na => b => c", want: "f:2: a rule may have only one =>"},
	{
		about: "OpenThesaurus", name: "f", text: "# OpenThesaurus - German Thesaurus\nReh;Bambi (Film; ugs.);(junges) Wild\n",
		want: "openthesaurus de\nReh, Bambi, (junges) Wild = Bambi [Film; ugs.]",
	},
}

func TestTable(t *testing.T) { check(t, tableCases) }
func FuzzTable(f *testing.F) { fuzz(f, tableCases) }
func TestRules(t *testing.T) { check(t, ruleCases) }
func FuzzRules(f *testing.F) { fuzz(f, ruleCases) }
