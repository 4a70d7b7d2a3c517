//go:build linux

package bench

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A surveyCoder is a program that answers survey group, next and suggest.
type surveyCoder struct {
	name, program string
	flags         []string
}

// surveyCoders returns polyseme, and the peer that POLYSEME_SURVEY_PEER names, if any.
func surveyCoders() []surveyCoder {
	coders := []surveyCoder{{name: "polyseme", program: polyseme}}
	if peer := os.Getenv("POLYSEME_SURVEY_PEER"); peer != "" {
		coders = append(coders, surveyCoder{name: "peer", program: peer})
	}
	return coders
}

// A codedSurvey has rows of an answer and the codes that people gave it.
type codedSurvey struct {
	language string
	rows     [][]string
}

func readCodedSurvey(b *testing.B, name, language string) codedSurvey {
	folder := os.Getenv("POLYSEME_DATA")
	if folder == "" {
		b.Skip("skipped: POLYSEME_DATA is not set")
	}
	data, err := os.ReadFile(filepath.Join(folder, "surveys", name+".csv"))
	if err != nil {
		b.Fatal(err)
	}
	rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if err != nil {
		b.Fatal(err)
	}
	s := codedSurvey{language: language}
	for _, row := range rows[1:] { // id, answer, codes
		s.rows = append(s.rows, row[1:])
	}
	return s
}

// write saves the survey, with codes in the rows that are coded.
func (s codedSurvey) write(b *testing.B, coded map[int]bool) string {
	rows := [][]string{{"id", "answer", "codes"}}
	for i, row := range s.rows {
		if rows = append(rows, []string{strconv.Itoa(i), row[0], ""}); coded[i] {
			rows[i+1][2] = row[1]
		}
	}
	var file bytes.Buffer
	path := filepath.Join(b.TempDir(), "survey.csv")
	if err := cmp.Or(csv.NewWriter(&file).WriteAll(rows), os.WriteFile(path, file.Bytes(), 0o600)); err != nil {
		b.Fatal(err)
	}
	return path
}

type surveyReply struct {
	Row         int
	Group       string
	Suggestions []struct {
		Code  string
		Score float64
	}
}

func (c surveyCoder) ask(b *testing.B, verb string, s codedSurvey, coded map[int]bool, flags ...string) (replies []surveyReply) {
	args := []string{"survey", verb, s.write(b, coded), "--column", "answer", "--language", s.language, "--format", "jsonl"}
	out, err := exec.Command(c.program, slices.Concat(args, flags, c.flags)...).Output()
	if err != nil {
		b.Fatal(err)
	}
	for line := range bytes.Lines(out) {
		var reply surveyReply
		if err := json.Unmarshal(line, &reply); err != nil {
			b.Fatal(err)
		}
		replies = append(replies, reply)
	}
	return replies
}

// nmi is the normalised mutual information of groups and codes, over the answers with one code.
func (c surveyCoder) nmi(b *testing.B, s codedSurvey) float64 {
	codes, groups, pairs := map[string]float64{}, map[string]float64{}, map[string]float64{}
	n := 0.0
	for _, row := range s.rows {
		if !strings.Contains(row[1], ";") {
			codes[row[1]]++
			n++
		}
	}
	for _, reply := range c.ask(b, "group", s, nil, "--groups", strconv.Itoa(len(codes))) {
		if code := s.rows[reply.Row-1][1]; codes[code] > 0 {
			groups[reply.Group]++
			pairs[reply.Group+";"+code]++
		}
	}
	entropy := func(counts map[string]float64) (h float64) {
		for count := range maps.Values(counts) {
			h -= count / n * math.Log(count/n)
		}
		return h
	}
	return 2 - 2*entropy(pairs)/(entropy(codes)+entropy(groups))
}

// play codes the answers that the program asks for, in batches. It returns the share of the
// rest whose first suggestion is right, and at a cut-off of 0.6: the share
// accepted, the share of those with no wrong code, and the share of their true codes that they get.
func (c surveyCoder) play(b *testing.B, s codedSurvey, batches []int) [4]float64 {
	coded := map[int]bool{}
	for _, count := range batches {
		count = min(count, len(s.rows)*9/10) // leaves a small survey something to be scored on
		for _, reply := range c.ask(b, "next", s, coded, "--codes", "codes", "--count", strconv.Itoa(count)) {
			coded[reply.Row-1] = true
		}
	}
	var right, accepted, clean, found, wanted float64
	for _, reply := range c.ask(b, "suggest", s, coded, "--codes", "codes") {
		truth := strings.Split(s.rows[reply.Row-1][1], ";")
		var given, good float64
		for k, suggestion := range reply.Suggestions {
			isRight := slices.Contains(truth, suggestion.Code)
			if k == 0 && isRight {
				right++
			}
			if suggestion.Score >= 0.6 {
				if given++; isRight {
					good++
				}
			}
		}
		if given > 0 {
			if accepted, found, wanted = accepted+1, found+good, wanted+float64(len(truth)); good == given {
				clean++
			}
		}
	}
	rest := float64(len(s.rows) - len(coded))
	return [4]float64{right / rest, accepted / rest, clean / max(accepted, 1), found / max(wanted, 1)}
}

// BenchmarkSurveyQuality plays a coder on five surveys, and reports means in percent.
func BenchmarkSurveyQuality(b *testing.B) {
	var surveys []codedSurvey
	for _, set := range [][2]string{{"anes_problem", "en"}, {"concerns_gb", "en"}, {"concerns_fr", "fr"}, {"concerns_es", "es"}, {"banking77", "en"}} {
		s := readCodedSurvey(b, set[0], set[1])
		rand.New(rand.NewPCG(1, 1)).Shuffle(len(s.rows), func(i, j int) { s.rows[i], s.rows[j] = s.rows[j], s.rows[i] })
		s.rows = s.rows[:min(len(s.rows), 2000)]
		surveys = append(surveys, s)
	}
	for _, c := range append(surveyCoders(), surveyCoder{"no-thesaurus", polyseme, []string{"-l", "none"}}) {
		plans := map[int][]int{100: {50, 10, 10, 10, 10, 10}, 200: {50, 50, 50, 50}}
		if c.name == "peer" { // it picks at random, so batches gain it nothing
			plans = map[int][]int{100: {100}, 500: {500}, 700: {700}, 900: {900}}
		}
		b.Run(c.name+"/group", func(b *testing.B) {
			var sum float64
			for _, s := range surveys {
				sum += c.nmi(b, s)
			}
			b.ReportMetric(100*sum/float64(len(surveys)), "nmi")
		})
		for _, n := range slices.Sorted(maps.Keys(plans)) {
			b.Run(fmt.Sprint(c.name, "/coded=", n), func(b *testing.B) {
				var sums [4]float64
				for _, s := range surveys {
					for k, x := range c.play(b, s, plans[n]) {
						sums[k] += x
					}
				}
				for k, unit := range []string{"accuracy", "accepted", "precision", "recall"} {
					b.ReportMetric(100*sums[k]/float64(len(surveys)), unit)
				}
			})
		}
	}
}
