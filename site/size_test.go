package site

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/proofboard/proofboard/engine/cause"
	"github.com/proofboard/proofboard/engine/result"
)

const (
	maxOverview = 100_000
	cutNotice   = "Too long to show in full"
)

// TestSizesAtTenTimes has ten times the bundled cases on 30 drivers, with long lists of all that the overview shows.
func TestSizesAtTenTimes(t *testing.T) {
	if testing.Short() {
		t.Skip("renders 15,000 pages")
	}
	run := largeRun(11250, 1, 20, 9, 20)
	run.History = &result.History{Previous: started, Trends: map[string][]result.Point{}}
	for i := range 60 {
		run.History.Runs = append(run.History.Runs, started)
		for _, d := range run.Drivers {
			run.History.Trends[d.Name] = append(run.History.Trends[d.Name], result.Point{
				Passed: 6000 + i*37%101, Total: 6750,
			})
		}
	}
	for _, c := range run.Cases {
		run.History.Changes = append(run.History.Changes, result.Change{
			Kind: result.Regressed, Case: c.Name, Driver: c.Results[0].Runtime, From: result.VerdictPass,
			To: result.VerdictFail,
		})
		run.Invalid = append(run.Invalid, result.Problem{File: c.Path, Message: c.Description})
	}

	var mu sync.Mutex
	sizes, overview, listed := map[string]int{}, "", 0
	err := Render(run, cause.Find(run), func(name string, data []byte) error {
		mu.Lock()
		defer mu.Unlock()
		sizes[name] = len(data)
		if len(data) > maxPage {
			t.Errorf("%s has %d bytes", name, len(data))
		}
		if name == "index.html" {
			overview = string(data)
		} else if strings.HasPrefix(name, "matrix/") && strings.HasSuffix(name, ".html") {
			listed += strings.Count(string(data), `<a class="case" `)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	total := len(overview)
	for _, asset := range regexp.MustCompile(`assets/[^"]+`).FindAllString(overview, -1) {
		total += sizes[asset]
	}
	t.Logf("%d cases, %d drivers, %d files; the overview with its assets has %d bytes", len(run.Cases),
		len(run.Drivers), len(sizes), total)
	if total > maxOverview {
		t.Errorf("the overview with its assets has %d bytes", total)
	}
	if extra := len(sizes) - len(run.Cases); extra > 8*len(run.Drivers) || listed != len(run.Cases) {
		t.Errorf("there are %d files beyond one per case, and the matrix lists %d cases", extra, listed)
	}
}

func TestNoCaseOverflowsAPage(t *testing.T) {
	if testing.Short() {
		t.Skip("renders huge cases several times each")
	}
	run := largeRun(0, 5, 14, 1, 1)
	interpreter := run.Drivers[19].Name
	for i, text := range []string{
		strings.Repeat("* [<a>] {b|c} -> d\n", 20000), strings.Repeat("\n", 100000), strings.Repeat("\x01", 300000),
		strings.Repeat("<&", 200000),
	} {
		c := gateCase(fmt.Sprint("huge", i), text, text[1:])
		c.Description = text
		c.Unscored = strings.Repeat(text, i%2)
		c.Links = []string{text}
		c.Input = result.Text(text)
		c.Expected = result.Text(text)
		for range 5 {
			c.Files = append(c.Files, result.File{Name: text + ".ink", Text: result.Text(text)})
		}
		for _, compiler := range run.Drivers[:5] {
			for _, runtime := range run.Drivers[5:19] {
				unique := result.Text(compiler.Name + runtime.Name + text[:20000])
				r := play(c, result.Key{Compiler: compiler.Name, Runtime: runtime.Name}, result.Outcome{
					Status: result.Fail, Output: unique, Log: unique, Message: text,
				})
				r.Bytecode, r.Known = c.AddBytecode(result.Text(compiler.Name+text)), &result.Known{Reason: text, Issue: text}
			}
		}
		chat := chatCase(fmt.Sprint("long", i))
		var answers []result.Answer
		for range 3000 {
			chat.Steps = append(chat.Steps, result.Step{Do: "input", Text: text[:100], Expected: []string{text[:100]}})
			answers = append(answers, result.Answer{Text: result.Text(text[:99]), Failed: true})
		}
		play(chat, result.Key{Runtime: interpreter}, result.Outcome{Status: result.Fail, Steps: answers})
		run.Cases = append(run.Cases, c, chat)
	}
	files := render(t, run)
	checkLinks(t, files)
	for name, text := range files {
		if len(text) > maxPage {
			t.Errorf("%s has %d bytes", name, len(text))
		}
		if strings.HasPrefix(name, "case/") &&
			(!strings.Contains(text, cutNotice) || !strings.Contains(text, `<div class="diff">`)) {
			t.Errorf("%s does not say that it was cut, or has no diff", name)
		}
	}
}

func TestAWholeGameFitsUncut(t *testing.T) {
	run := largeRun(0, 1, 1, 0, 1)
	c := gateCase("game")
	source := strings.Repeat(gateSource, 300) // 3,600 lines and 17,000 words
	transcript := strings.Repeat(gateTranscript, 300)
	c.Files[0].Text = result.Text(source)
	c.Input = result.Text(strings.Repeat("1\n", 300))
	c.Expected = result.Text(transcript + "The end.\n")
	play(c, result.Key{Compiler: run.Drivers[0].Name, Runtime: run.Drivers[1].Name}, wrong(transcript+"Fin.\n"))
	run.Cases = append(run.Cases, c)
	files := render(t, run)
	if strings.Contains(files[CasePath("game")], cutNotice) {
		t.Error("the page was cut")
	}
	wantText(t, files, CasePath("game"), "2,097 equal lines", "The end", "Fin",
		"Diverges at line 2,101, after choice 300 (“Pay”)")
}
