package main

import (
	"bufio"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	rivescriptgo "github.com/proofboard/proofboard/drivers/rivescript-go"
	"github.com/proofboard/proofboard/engine/result"
)

// warpedBot is the built-in interpreter, but for a text that it misreads: its arguments are that text and another.
// It prints nothing of its own, and notes each request in the file that REQUESTS names.
func warpedBot() {
	requests, warped, err := os.Pipe()
	if err != nil {
		panic(err)
	}
	go func() {
		in := bufio.NewReader(os.Stdin)
		for line, err := in.ReadString('\n'); err == nil; line, err = in.ReadString('\n') {
			if log, err := os.OpenFile(os.Getenv("REQUESTS"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644); err == nil {
				_, _ = log.WriteString("request\n")
				_ = log.Close()
			}
			_, _ = warped.WriteString(strings.ReplaceAll(line, os.Args[1], os.Args[2]))
		}
		_ = warped.Close()
	}()
	if err := rivescriptgo.Serve(requests, os.Stdout); err != nil {
		panic(err)
	}
}

// botProject has a bot, two sound interpreters, and one that takes {uppercase} for {lowercase}.
func botProject(t *testing.T, source string) *project {
	t.Helper()
	t.Parallel()
	p := newProject(t, map[string]string{"bot/main.rive": source})
	p.interpreter("one", "zqzq", "zqzq")
	p.interpreter("two", "zqzq", "zqzq")
	p.interpreter("odd", "uppercase}", "lowercase}")
	return p
}

func (p *project) interpreter(name, text, readAs string) {
	p.write("drivers/"+name+"/driver.yml", fmt.Sprintf(
		"{name: %s, suite: rivescript, roles: [interpreter], run: [warpedbot, %q, %q]}", name, text, readAs))
}

func (p *project) exploreBot(code int, args ...string) *result.Exploration {
	p.Helper()
	p.expect(code, append([]string{"explore", "bot", "--out", "out"}, args...)...)
	return p.results("out").Exploration
}

func wantBotFindings(t *testing.T, x *result.Exploration, want ...string) {
	t.Helper()
	var got []string
	for _, f := range x.Findings {
		got = append(got, fmt.Sprintf("%s %d %v", f.Kind, f.Place.Line, f.Involved))
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the findings are %q, want %q", got, want)
	}
}

const shoutingBot = `+ shop
- We are closed.
- Come in. What do you want?{topic=shop}{weight=3}

> topic shop
  + *
  % * what do you want
  - <set order=<star>>Noted.

  + repeat
  * <get order> == undefined => You have not ordered.
  - Again: <get order>.
  - {uppercase}Again: <star>{/uppercase}

  + shout *
  - {uppercase}<star>{/uppercase}!

  + bye
  - Bye.{topic=random}
< topic
`

func TestBotDivergenceIsReportedOnceAndSaved(t *testing.T) {
	p := botProject(t, shoutingBot)
	x := p.exploreBot(1, "one", "two", "odd")
	wantBotFindings(t, x, "divergence 16 [odd]")
	f := x.Findings[0]
	contains(t, f.Summary, "the {uppercase} tag")
	if len(f.Also) != 1 || f.Also[0].Line != 13 || f.Sides[0].Blamed || !f.Sides[1].Blamed {
		t.Errorf("the finding is %+v", f)
	}
	if reached, total := x.Coverage(); reached != total {
		t.Errorf("reached %d of %d lines", reached, total)
	}
	contains(t, p.read("out/lcov.info"), "SF:bot/main.rive", "DA:13,1")

	p.expect(0, "--cases", "out/"+f.Cases[0], "--out", "cases", "one")
	p.expect(1, "--cases", "out/"+f.Cases[0], "--out", "cases", "odd")

	_, token, _ := strings.Cut(f.Command, "--replay ")
	replay := []string{"explore", "bot", "one", "odd", "--replay", strings.Trim(token, `'"`)}
	p.expect(1, replay...)
	gated := []string{"one", "two", "odd", "--baseline", "known.yml"}
	p.exploreBot(0, append(gated, "--update-baseline")...)
	p.write("bot/main.rive", "// Moved down.\n\n"+shoutingBot)
	p.exploreBot(0, gated...)
	p.write("bot/main.rive", strings.ReplaceAll(shoutingBot, "uppercase", "formal"))
	p.expect(0, replay...)
}

func TestBotTieBlamesNoOne(t *testing.T) {
	x := botProject(t, shoutingBot).exploreBot(1, "one", "odd")
	wantBotFindings(t, x, "divergence 16 [odd one]")
	if slices.ContainsFunc(x.Findings[0].Sides, func(s result.Side) bool { return s.Blamed }) {
		t.Errorf("a side is blamed: %+v", x.Findings[0].Sides)
	}
	for _, row := range x.Rows {
		if row.Differs > 0 || row.Tied == 0 {
			t.Errorf("the row is %+v", row)
		}
	}
}

func TestBotMajorityAgainstTheSourceBlamesNoOne(t *testing.T) {
	p := botProject(t, "+ hi\n- Hello.\n")
	p.interpreter("two", "Hello", "Go away")
	p.interpreter("odd", "Hello", "Go away")
	x := p.exploreBot(1, "one", "two", "odd")
	if slices.ContainsFunc(x.Rows, func(row result.Row) bool { return row.Differs > 0 }) {
		t.Errorf("the rows are %+v", x.Rows)
	}
}

const randomBot = `! array pets = cat|dog|pet rock
! var motto = {random}Onward|Upward{/random}

> begin
  + request
  - {ok}
  - {ok} {random}Really. Truly.{/random}
< begin

+ pet
- A (@pets).
- Two: (@pets) and {random}(@pets)|{random}x y{/random}{/random}.{weight=5}
- <set pet={random}owl|eel{/random}>Do you like it?

+ yes
% do you like it
- Good: <get pet>.
- {random}Fine|
^ Splendid{/random}.

+ which
* <get pet> == owl => {random}Hoot|Whoo{/random}
* {random}1 2{/random} == 1 => One.
- <bot motto>

+ roll
@ {random}pet|which{/random}

+ again
- {@again}
- Done.
- {topic=away}Off we go.

> topic away
  + *
  - Still away.
  - Back.{topic=random}
< topic
`

func TestBotRandomnessIsNoFinding(t *testing.T) {
	p := botProject(t, randomBot)
	seeds := 20
	if testing.Short() {
		seeds = 2
	}
	for seed := range seeds {
		x := p.exploreBot(0, "one", "two", "--seed", fmt.Sprint(seed))
		reached, total := x.Coverage()
		if row := x.Rows[0]; row.Played < 30 || row.Tied > 0 || reached < total-2 {
			t.Errorf("seed %d: the row is %+v, with %d of %d lines", seed, row, reached, total)
		}
	}
}

func TestBotIsLoadedOnce(t *testing.T) {
	p := botProject(t, shoutingBot)
	p.env = append(p.env, "REQUESTS="+p.path("requests"))
	p.exploreBot(0, "one", "two")
	if got := strings.Count(p.read("requests"), "\n"); got != 2 {
		t.Errorf("two interpreters got %d requests", got)
	}
}

func TestBotFaults(t *testing.T) {
	x := botProject(t, `+ hello *{weight=9}
- Hello.
+ hello there
- Never.
+ lost
- Well, {@nowhere}
+ ping
@ pong
+ pong
@ ping
+ jump
- Down.{topic=pit}
+ fly
- Up.{topic=sky}
> topic pit
  + *
  - Dark.
< topic
> topic attic
  + *
  - Dust.{topic=random}
< topic
`).exploreBot(1, "one", "two")
	wantBotFindings(t, x, "shadowed trigger 3 []", "redirect to nothing 6 []", "endless recursion 8 []",
		"missing topic 14 []", "no way out 15 []", "no way in 19 []")
}

func TestBotWithoutFaults(t *testing.T) {
	x := botProject(t, `+ hello _{weight=9}
- Hello.
+ hello *
- Reached by two words.
+ please *
@ <star>
+ count
* <get n> >= 3 => Enough.
- <add n=1>{@count}
+ role
* <get role> == admin => Only the host can set this.
* <id> == keeper => Only one user gets this.
- Guest.
+ age #
* <star> > 64 => Retired.
- Working.
+ hall
- In.{topic=hall}
> topic common
  + leave
  - Out.{topic=random}
  + look
  - Overridden on purpose.
< topic
> topic hall inherits common
  + look
  - A hall.
< topic
`).exploreBot(0, "one", "two")
	if missed := x.Sources[0].Missed; !slices.Equal(missed, []int{22, 23}) {
		t.Errorf("missed the lines %v", missed)
	}
}

func TestBotCrashLosesNoOtherConversation(t *testing.T) {
	p := botProject(t, "+ hi\n- Hello.\n+ go\n- Gone.{topic=yard}\n"+
		"> topic yard\n+ back\n- Back.{topic=random}\n+ dig [here]\n- Dug.\n< topic\n")
	p.interpreter("odd", "dig [here]", "dig (here") // The library panics as it tries such a trigger.
	x := p.exploreBot(1, "one", "two", "odd")
	if len(x.Findings) != 1 || x.Findings[0].Kind != "crash" || len(x.Findings[0].Route) != 2 {
		t.Fatalf("the findings are %+v", x.Findings)
	}
	for _, row := range x.Rows {
		if row.Played != x.Played || (row.Crashes > 0) != (row.Runtime == "odd") || row.Crashes == row.Played {
			t.Errorf("the row is %+v, of %d conversations", row, x.Played)
		}
	}
}

func TestBotStateDoesNotLeakBetweenConversations(t *testing.T) {
	p := botProject(t, "! var mood = calm\n+ shove\n- <bot mood=cross>Hey!\n+ mood\n- I am <bot mood>.\n"+
		"+ status\n* <bot mood> == calm => Calm.\n- Cross.\n")
	if reached, total := p.exploreBot(0, "one", "two").Coverage(); reached != total {
		t.Errorf("reached %d of %d lines", reached, total)
	}
}

func TestBotMacrosAndRejections(t *testing.T) {
	skipFor(t, lacking("node", "npm"))
	const js = "rivescript-js_v2.2.1"
	p := botProject(t, `> object mark javascript
  rs.setUservar(rs.currentUser(), "ran", "yes");
  return "Marked.";
< object
> object dice javascript
  return String(Math.random() < 0.5);
< object
+ hi
- Hello.
+ mark
- <call>mark</call>
+ dice
- <call>dice</call>
`)
	for _, flags := range [][]string{{js, "rivescript-js_v1.19.0"}, {js, "one", "--allow-macros"}} {
		p.run(append([]string{"explore", "bot", "--out", "out"}, flags...)...)
		x := p.results("out").Exploration
		ran := "none"
		if len(flags) == 3 {
			ran = js
		}
		if row := x.Tables[0].Rows[0]; row[0] != "mark" || row[5] != ran {
			t.Errorf("%v: the macro's row is %q", flags, row)
		}
		if slices.ContainsFunc(x.Rows, func(row result.Row) bool { return row.Uncompared < 2 }) {
			t.Errorf("%v: a macro that was not run counts as agreement: %+v", flags, x.Rows)
		}
	}
	p.run("explore", "bot", "--out", "out", js, "rivescript-js_v1.19.0", "--allow-macros")
	for _, f := range p.results("out").Exploration.Findings {
		if f.Place.Line >= 10 {
			t.Errorf("a macro gives the finding %+v", f)
		}
	}

	p.write("bot/main.rive", "+ hi\n- One.\n- Two.\n- Three.\n\n+ café\n- Open.\n")
	x := p.exploreBot(1, js)
	wantBotFindings(t, x, "rejected source 6 ["+js+"]")
	contains(t, x.Findings[0].Summary, "--utf8", "line 6")
	p.exploreBot(0, js, "--utf8")
}

func TestBotBadInput(t *testing.T) {
	p := botProject(t, "\ufeff! version = 2.0\r\n+ hi\r\n- One.\r\n- Two.\r\n")
	if reached, _ := p.exploreBot(0, "one", "two").Coverage(); reached != 3 {
		t.Errorf("reached %d lines of 3", reached)
	}
	contains(t, p.expect(3, "explore", "bot", "one", "--start", "x").stderr, "--start is only for an Ink story")
	contains(t, p.expect(3, "explore", "gone.rive", "one").stderr, "gone.rive")
	contains(t, p.expect(3, "explore", "bot", "one", "--replay", "hello").stderr, "say=hello")
	p.write("bot/main.rive", "// Nothing yet.\n")
	contains(t, p.expect(3, "explore", "bot", "one", "two").stderr, "reached none")
}

func TestBotRepeatedTriggerBehindRedirectIsOneCause(t *testing.T) {
	p := botProject(t, "+ *\n- First.\n+ tell me *\n- Well, {@<star>} <formal>\n+ please *\n- Yes. {@<star>}\n"+
		"+ well *\n@ <star>\n+ *\n- Second.\n")
	// The library keeps either at random, so each copy is made to give one of the two replies.
	p.interpreter("one", "Second.", "First.")
	p.interpreter("two", "Second.", "First.")
	p.interpreter("odd", "First.", "Second.")
	x := p.exploreBot(1, "one", "two", "odd")
	wantBotFindings(t, x, "divergence 1 [odd one two]", "shadowed trigger 9 []")
	contains(t, x.Findings[0].Summary, "which of two equal triggers is kept")
}

func TestBotTriggerThatOneMessageReachesIsNotShadowed(t *testing.T) {
	p := botProject(t, "+ gate (a|b){weight=9}\n- A.\n+ gate (c|d){weight=8}\n- C.\n+ gate (b|c){weight=5}\n- B.\n")
	wantBotFindings(t, p.exploreBot(1, "one", "two"), "shadowed trigger 5 []")
	p.interpreter("odd", "weight=8", "weight=2")
	wantBotFindings(t, p.exploreBot(1, "one", "odd"), "divergence 3 [odd one]")
}

func TestBotReplyShowsAnArrayByItsOwnName(t *testing.T) {
	p := botProject(t, "! array pets = cat|dog\n+ pet\n- A (@pets).\n")
	p.interpreter("odd", "! array", "! var")
	f := p.exploreBot(1, "one", "two", "odd").Findings[0]
	contains(t, f.Summary, "“A (@pets).”")
	contains(t, string(f.Sides[1].Output), "A (@pets).")
}

func TestRecordSharesLoadsOnlyIfPlaysCannotMeet(t *testing.T) {
	p := botProject(t, "+ hi\n- <add n=1>Often, <id> <get n>.{weight=29}\n- Rare.\n")
	p.env = append(p.env, "REQUESTS="+p.path("requests"))
	p.write("bot/padding.rive", strings.Repeat("// A large bot.\n", 1000))
	p.write("a.yml", "a:\n  tests:\n    - load: bot\n    - input: hi\n")
	p.expect(0, "record", "a.yml", "one")
	contains(t, p.read("a.yml"), `reply: ["Often, localuser 1.", "Rare."]`)
	if got := strings.Count(p.read("requests"), "\n"); got < 44 || got > 60 {
		t.Errorf("recording, and then a run on three interpreters, loaded the bot %d times", got)
	}

	p.write("bot/main.rive", "! var met = no\n+ hi\n- A <bot met><bot met=yes>{weight=5}\n- B\n")
	p.write("b.yml", "b:\n  tests:\n    - load: bot\n    - input: hi\n")
	p.expect(0, "record", "b.yml", "one")
	contains(t, p.read("b.yml"), `reply: ["A no", "B"]`)
}

func TestWrongReplyIsFoundOnSharedLoads(t *testing.T) {
	p := botProject(t, "+ hi\n- {random}a b c d e f g h i j k l m n o wrong{/random}\n")
	p.write("bot/padding.rive", strings.Repeat("// A large bot.\n", 1000))
	p.write("a.yml", "a:\n  tests:\n    - load: bot\n    - input: hi\n      reply: [a,b,c,d,e,f,g,h,i,j,k,l,m,n,o]\n")
	p.expect(1, "--cases", "a.yml", "--out", "out", "one")
}

func TestBotKeepsTheAnswersOfARequestThatTheTimeCuts(t *testing.T) {
	skipFor(t, lacking("node", "npm"))
	source := "> object slow javascript\n" +
		"  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);\n  return 'Late.';\n< object\n"
	for n := range 60 {
		source += fmt.Sprintf("+ wait %d\n- <call>slow</call>\n", n)
	}
	// With more jobs than cores, a request that runs out of time is otherwise tried again.
	x := botProject(t, source).exploreBot(0, "rivescript-js_v2.2.1", "rivescript-js_v1.19.0", "--allow-macros",
		"--time", "5", "--jobs", fmt.Sprint(4*runtime.NumCPU()))
	if row := x.Rows[0]; row.Played < 3 || row.Played >= 60 {
		t.Errorf("the row is %+v", row)
	}
}

func TestBotTriesTheItemsOfADeletedArray(t *testing.T) {
	p := botProject(t, "! array pets = cat\n! array pets = <undef>\n+ feed (@pets)\n- Fed.\n+ *\n- No such pet.\n")
	p.interpreter("odd", "array pets = \\u003cundef", "array rest = \\u003cundef")
	x := p.exploreBot(1, "one", "two", "odd")
	contains(t, x.Findings[0].Summary, "feed cat", "Fed.")
}
