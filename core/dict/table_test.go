package dict_test

import (
	"strings"
	"testing"

	"github.com/polyseme/polyseme/core/dict"
)

const (
	carList   = "lists\ncar: auto, wagon"
	addHeader = `: add a header that names the columns, such as "id,word,synonyms,note"`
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
	{about: "a row for each word of a sense", name: "f.csv", text: "word,sense,synonym\na,1,b\na,2,d\ne,1,f\na,1,c", want: "lists\na = b, c\na = d\ne = f"},
	{about: "one definition", name: "f.csv", text: "word,synonym,definition\na,b,x\na,c,x\na,d,y", want: "lists\na = b, c \"x\"\na = d \"y\""},
	{about: "a row for each word of a set", name: "f.csv", text: "synset,word\ns1,a\ns2,a\ns3,d\ns1,b\ns2,c", want: "sets\na, b\na, c\nline 4: the set has fewer than two words"},
	{about: "sets with ids", name: "f.csv", text: "Synset ID,Synonyms\ns1,a|b\ns2,c,d", want: "sets\na, b\nc, d"},
	{about: "antonyms", name: "f.csv", text: "word,pos,synonyms,antonyms\nbig,adj,large,wee", want: "lists\nbig <adjective>: large, wee/antonym"},
	{about: "tabs and a list on several lines", name: "f.tsv", text: "car\t\"auto\n\nwagon\"\n", want: carList},
	{about: "tabs and a quote left open", name: "f.tsv", text: "a\t\"b\nc\td\"\ne\t\"f\ng", want: "pairs\na: \"b\nc: d\"\ne: \"f\nline 4: the entry lists no words"},
	{about: "languages", name: "f.csv", text: "id,English,it\n1,car,auto|wagon", want: carList},
	{about: "three languages", name: "f.csv", text: "en,it,de\ncar,auto,Wagen", want: `f.csv: the table has more than two languages: keep two, or name those two columns "word" and "translation"`},
	{about: "a language left out", name: "f.csv", text: "word,de,translation\ncar,Wagen,auto|wagon", want: carList},
	{about: "languages as words", name: "f.lists.csv", text: "dutch,english,go dutch", want: "lists\ndutch: english, go dutch"},
	{about: "German header", name: "f.csv", text: "Synonyme;Wort\nauto|wagon;car", want: carList},
	{about: "a sense with no number", name: "f.csv", text: "a,1,b\na,2,c\nd,?,e", want: "lists\na = b\na = c\nd = e"},
	{about: "lists first", name: "f.tsv", text: "b, c\ta\ne, f\td\nh\tg", want: "f.tsv: column 1 holds lists, where head words should be" + addHeader},
	{about: "ids first", name: "f.sets.csv", text: "1,a,b\n2,c,d\n3,e,f", want: "f.sets.csv: column 1 holds numbers" + addHeader},
	{about: "part of speech last", name: "f.csv", text: "a,b,noun\nc,d,verb\ne,f,adj", want: "f.csv: column 3 holds parts of speech" + addHeader},
	{about: "one remark", name: "f.csv", text: "a,b,ok\nc,d,ok\ne,f,ok\nb,a", want: "f.csv: column 3 holds remarks, it seems" + addHeader},
	{about: "remarks after lists", name: "f.tsv", text: "a\tb|c\tnew\nd\te|f\told\ng\th", want: "f.tsv: column 3 holds remarks, it seems" + addHeader},
	{about: "no head", name: "f.csv", text: "a,b\n,c", want: "f.csv:2: the row has no head word"},
	{about: "open quote", name: "f.csv", text: "a,b\nc,\"d\ne,f", want: "f.csv:2: a quote is opened and never closed"},
	{about: "stray quote", name: "f.csv", text: "a,b\nc,\"d\"e", want: `f.csv:2: column 5: extraneous or missing " in quoted-field`},
}

var ruleCases = []readCase{
	{about: "Solr", name: "f", text: "# c\ntv, telly\npc,mac=>computer\\, small", want: "solr\nmac: computer, small\npc: computer, small\ntv, telly"},
	{about: "Solr with weights", name: "f", text: "tiger => big cat|0.8, a|b", want: "solr\ntiger: a|b, big cat"},
	{about: "Solr by name", name: "synonyms.txt", text: "tv, telly, box", want: "solr\ntv, telly, box"},
	{about: "huge set", name: "synonyms.txt", text: strings.Repeat("a,", dict.MaxSetSize+1), want: "synonyms.txt:1: a set has more than the limit of 5000 words"},
	{
		about: "huge rule", name: "f", text: strings.Repeat("a,", 2000) + "a=>" + strings.Repeat("b,", 2000),
		want: "f:1: lists that several heads share make more than the limit of 3000000 links",
	},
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
