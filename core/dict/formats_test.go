package dict_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/polyseme/polyseme/core/dict"
)

func beside(name, text string) dict.Options {
	return dict.Options{Folder: fstest.MapFS{name: {Data: []byte(text)}}}
}

var dictCases = []readCase{
	{about: "list and senses", name: "freedict-eng-ita.dict.dz", text: gzipped("oak /oʊk/ <n>\nquercia, rovere\nyard /jɑːd/\n1. cortile\n2. iarda\n"), want: `
		dict en
		oak <noun>: quercia, rovere
		yard = cortile
		yard = iarda`},
	{about: "glosses", name: "f.dict.dz", text: "yard /j/ <n>\n1. piha 2.\nland\n 3.\nenclosure\n2. jaardi\nunit", want: `
		dict
		yard <noun> = piha "land"
		yard <noun> = jaardi "unit"`},
	{
		about: "grammar and asides", name: "f.dict.dz", text: "yard /j/\nHof <masc> [agr.], Werft (für Boote, Schiffe)\n   Synonym: {court}\n see: {yards}",
		want: "dict\nyard: Hof [agr.], Werft [für Boote, Schiffe]",
	},
	{
		about: "parts of speech", name: "f.dict.dz", text: "saw /s/\nI.  <N> 1.  [narzędzie]  piła\n 2.  rzekło\nII.  <V>  piłować\nIII.  <V Phras>saw off  odciąć",
		want: "dict\nsaw <noun> = piła\nsaw <noun> = rzekło\nsaw <verb> = piłować",
	},
	{
		about: "index", name: "f.dict.dz", text: "about\nup‐to\nfino a\n24/7\nsempre\n", opts: beside("f.index", "00databaseinfo\tA\tG\n247\tV\tM\nupto\tG\tP\n"),
		want: "dict\n24/7: sempre\nup-to: fino a",
	},
	{about: "bad index", name: "d/f.dict.dz", text: "a\nb", opts: beside("f.index", "a\tA\tE\nb"), want: "d/f.index:2: expected a key, an offset and a length, separated by tabs"},
	{
		about: "index needed", name: "f.dict.dz", text: "\nSize: 2 headwords\noak /o/\nquercia\nyard\ncortile",
		want: "f.dict.dz: its entries cannot be told apart: a DICT file needs its .index file beside it, and StarDict files are not read",
	},
}

var xmlCases = []readCase{
	{about: "TEI", name: "eng-ita.tei", text: `<TEI><text><entry><form><orth>yard</orth></form><gramGrp><pos>n</pos></gramGrp>
		<sense n="1"><cit type="trans"><quote>cortile</quote><quote>aia</quote></cit><cit type="example"><quote>x</quote></cit></sense>
		<sense><cit type="trans"><quote>iarda</quote></cit><def>a unit</def></sense></entry>
		<entry><form><orth>oak</orth></form></entry></text></TEI>`, want: `
		tei en
		yard <noun> = aia, cortile
		yard <noun> = iarda "a unit"
		line 4: the entry lists no words`},
	{
		about: "declared encoding", name: "f", want: "tei\ncafé: bar",
		text: "<?xml version='1.0' encoding='ISO-8859-1'?><TEI><entry><form><orth>caf\xe9</orth></form><cit type='trans'><quote>bar</quote></cit></entry></TEI>",
	},
	{about: "WN-LMF", name: "f.xml", text: `<?xml version="1.0"?><!DOCTYPE LexicalResource SYSTEM "WN-LMF-1.3.dtd"><LexicalResource>
		<Lexicon id="x" language="en-GB">
		<LexicalEntry><Lemma writtenForm="big" partOfSpeech="a"/>
			<Sense id="b" synset="x-1"><SenseRelation relType="antonym" target="w"/><Count>3</Count></Sense></LexicalEntry>
		<LexicalEntry><Lemma writtenForm="large" partOfSpeech="a"/><Sense id="l" synset="x-1"/></LexicalEntry>
		<LexicalEntry><Lemma writtenForm="wee" partOfSpeech="s"/><Sense id="w" synset="x-2"/></LexicalEntry>
		<Synset id="x-0" ili=""/><Synset id="x-2" ili="in"><Definition>small</Definition>
			<SynsetRelation relType="also" target="x-1"/><SynsetRelation relType="hypernym" target="x-0"/></Synset>
		</Lexicon><Lexicon id="y" language="it">
		<LexicalEntry><Lemma writtenForm="grande" partOfSpeech="a"/><Sense id="g" synset="x-1"/></LexicalEntry>
		</Lexicon></LexicalResource>`, want: `
		lmf en
		big ×3 {wee/antonym}, large <adjective> #1
		wee <adjective> →related big #2 "small"
		line 9: the lexicon is not in en`},
	{about: "bad XML", name: "f", text: "<TEI>\n<entry></TEI>", want: "f:2: bad XML: element <entry> closed by </TEI>"},
	{about: "entities", name: "f", text: `<?xml version="1.0"?><!DOCTYPE TEI [<!ENTITY a "b">]><TEI>&a;</TEI>`, want: "f:1: bad XML: invalid character entity &a;"},
	{about: "deep XML", name: "f", text: "<TEI>" + strings.Repeat("<a>", dict.MaxDepth), want: "f:1: elements nest deeper than the limit of 100"},
}

const wiktionary = `{"word": "yard", "lang_code": "en", "pos": "noun", "synonyms": [{"word": "court", "tags": ["dated"]}], ` +
	`"senses": [{"glosses": ["a spar"], "synonyms": [{"word": "boom"}], "hypernyms": [{"word": "pole"}]}, {"glosses": ["a unit"]}], ` +
	`"translations": [{"code": "it", "word": "iarda", "sense": "unit"}, {"lang_code": "de", "word": "Hof"}]}
{"word": "Hof", "lang_code": "de", "synonyms": [{"word": "Gut"}]}`

var lineCases = []readCase{
	{about: "Wiktextract", name: "f", text: wiktionary, want: `
		wiktextract en
		yard <noun> = boom, pole/broader "a spar"
		yard <noun>: court [dated]
		line 2: the word is not in en`},
	{
		about: "its translations", name: "f", text: wiktionary, opts: dict.Options{Bilingual: true, Into: "it"},
		want: "wiktextract en\nyard <noun> = iarda \"unit\"\nline 2: the word is not in en",
	},
	{
		about: "no language named", name: "f", text: wiktionary, opts: dict.Options{Bilingual: true},
		want: "f:1: the file translates into several languages: compile it for one, with --into",
	},
	{about: "bad JSON", name: "f", text: `{"word": "a"`, want: "f:1: this line is not JSON: unexpected end of JSON input"},
	{about: "deep JSON", name: "f", text: `{"a":` + strings.Repeat("[", 10001), want: "f:1: this line is not JSON: invalid character '[' exceeded max depth"},
	{
		about: "OMW", name: "f.tab", want: "omw it\ncasa, casa rurale <noun> #00000001-n \"edificio\"\nline 3: the row stands for a missing word",
		text: "# Test\tita\t-\tCC0 \n00000001-n\tita:lemma\tcasa\n00000002-n\tita:lemma\tGAP!\n00000001-n\tlemma\tCasa\n" +
			"00000001-n\tlemma\tcasa_rurale\t0.5\n00000001-n\tita:def\t0\tedificio\n00000001-n\tita:exe\t0\tuna casa\n",
	},
	{about: "OMW with remarks", name: "f.tab", text: "00000001-n \tlemma\ta\tok\n00000001-n\tdef\tb\tok", want: "omw\na <noun> #00000001-n \"b\""},
	{about: "OMW fault", name: "f.tab", text: "00000001-n\tlemma\ta\nb", want: "f.tab:2: " + omwFault},
	{about: "OMW in another order", name: "f.tab", text: "a\tlemma\t00000001-n", want: "f.tab:1: " + omwFault},
	{about: "OMW with commas", name: "f.csv", text: "00000001-n,lemma,a", want: "f.csv:1: " + omwFault},
}

const omwFault = "a row needs a synset, a type and a value, in that order and separated by tabs"

func TestDICT(t *testing.T)  { check(t, dictCases) }
func FuzzDICT(f *testing.F)  { fuzz(f, dictCases) }
func TestXML(t *testing.T)   { check(t, xmlCases) }
func FuzzXML(f *testing.F)   { fuzz(f, xmlCases) }
func TestLines(t *testing.T) { check(t, lineCases) }
func FuzzLines(f *testing.F) { fuzz(f, lineCases) }
