package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"time"

	"github.com/proofboard/proofboard/engine/protocol"
)

const tooNew = "Version of ink used to build story was newer than the current version of the engine"

// fakeManifests gives the drivers shot and shot_runtime, which are one-shot, and work and work_runtime, which are
// workers.
var fakeManifests = map[string]string{
	"drivers/shot/driver.yml": "name: shot\nsuite: ink\nroles: [compiler, runtime]\nkind: one-shot\n" +
		"run: [fakedriver, one-shot, \"{role}\"]\n",
	"drivers/work/driver.yml": "name: work\nsuite: ink\nroles: [compiler, runtime]\nrun: [fakedriver, worker, " +
		"\"{role}\"]\n",
}

func fakeBytecode(behaviour string) string {
	return fmt.Sprintf(`{"inkVersion":21,"root":["%s"]}`, behaviour)
}

// fake is a driver whose program names what it does. Unless told otherwise, it prints "Right.".
type fake struct {
	worker bool
	id     int
	// emitText sends a runtime's output, or writes a compiler's.
	emitText func(string)
}

func fakeDriver() {
	notePID()
	switch mode := os.Args[1]; mode {
	case "sleep":
		time.Sleep(time.Minute)
	case "deaf":
		fmt.Print("\x1e{\"protocol\":1}\n")
		time.Sleep(time.Minute)
	case "say":
		fmt.Println(strings.ReplaceAll(os.Args[2], "<RS>", "\x1e"))
	case "mute":
		muteWorker()
	case "one-shot":
		fakeOneShot(os.Args[2], os.Args[3:])
	default:
		fakeWorker(os.Args[2])
	}
}

func notePID() {
	if dir := os.Getenv("FAKE_PIDS"); dir != "" {
		_ = os.WriteFile(filepath.Join(dir, fmt.Sprint(os.Getpid())), nil, 0o644)
	}
}

func fakeOneShot(role string, args []string) {
	program, _ := os.ReadFile(args[len(args)-1])
	f := fake{emitText: func(text string) { fmt.Print(text) }}
	if role == "compiler" {
		f.emitText = func(text string) { _ = os.WriteFile(args[1], []byte(text), 0o644) }
	}
	f.act(role, string(program))
}

func fakeWorker(role string) {
	fmt.Print("\x1e{\"protocol\":1,\"version\":\"9.9\"}\n")
	for in := bufio.NewReader(os.Stdin); ; {
		line, err := in.ReadBytes('\n')
		var request protocol.Request
		if err != nil || json.Unmarshal(line, &request) != nil {
			return
		}
		f := fake{worker: true, id: request.ID}
		f.emitText = func(text string) {
			// Written by hand, so that invalid bytes go out as they are.
			text = strings.NewReplacer("\n", `\n`, `"`, `\"`, "\x00", `\u0000`, "\x1b", `\u001b`, "\f", `\f`, "\r",
				`\r`).Replace(text)
			f.frame(map[string]string{"compiler": "compiled", "runtime": "text"}[role], `"text":"`+text+`"`)
		}
		f.act(role, request.Program)
		for range request.Steps {
			if role == "runtime" {
				f.frame("choices", `"choices":[]`)
			}
			f.frame("ok", "")
		}
		f.frame("done", "")
	}
}

// muteWorker keeps to the protocol, claims every capability, and gives empty answers.
func muteWorker() {
	_ = protocol.WriteFrame(os.Stdout, protocol.Hello{Protocol: 1, Capabilities: strings.Fields(
		"choice-tags variables lists diverts observers unobserve externals unbind list-results functions paths path-args " +
			"visits tags save reset flows flow-names macros:javascript macros:python macros:perl " +
			"portable-save current list-operations list-items patch callbacks no-handler async background-save " +
			"warnings locations " +
			"stream set_bot get_bot set_global get_global set_sub set_person last_match subroutine " +
			"export import freeze thaw clear clear_all restart rewrite")})
	answers := map[string]string{
		"compile": "compiled", "play": "choices", "choices": "choices", "continue": "text", "input": "reply",
		"save": "saved", "finish_save": "saved", "finish_async": "text",
		"current": "value", "can_continue": "value", "list": "value", "start_async": "value",
		"get": "value", "call": "value", "visits": "value", "tags": "value", "current_flow": "value",
		"alive_flows": "value",
		"get_bot":     "value", "get_global": "value", "last_match": "value",
	}
	for in := json.NewDecoder(os.Stdin); ; {
		var request protocol.Request
		if in.Decode(&request) != nil {
			return
		}
		f := fake{id: request.ID}
		for _, step := range request.Steps {
			if event := answers[step.Do]; event == "compiled" {
				f.frame(event, fmt.Sprintf(`"text":%q`, fakeBytecode("")))
			} else if event != "" {
				f.frame(event, `"value":""`)
			}
			f.frame("ok", "")
		}
		f.frame("done", "")
	}
}

func (f fake) frame(event, fields string) {
	fmt.Printf("\x1e{\"id\":%d,\"event\":%q%s}\n", f.id, event, strings.TrimSuffix(","+fields, ","))
}

var poisoned bool

func (f fake) act(role, program string) {
	behaviour, right := strings.TrimSpace(program), "Right.\n"
	if role == "compiler" {
		right = fakeBytecode("right")
	} else if match := regexp.MustCompile(`\["(.*?)"`).FindStringSubmatch(program); match != nil {
		behaviour = match[1]
	} else {
		fail("SyntaxError: not JSON")
	}
	if poisoned {
		fail("poisoned by an earlier request")
	}
	texts := map[string]string{
		"wrong": "Wrong.\n", "invalid-utf8": "Right.\xff\n", "cut-character": "Right.\xe2\x82", "nul": "Right.\x00\n",
		"line-separator": "Right.\u2028", "form-feed": "Right.\f", "trailing-space": "Right. \n",
		"extra-line": "Right.\n\n",
		"forgiven":   "\ufeffRight.\r\n", "no-final-newline": "Right.", "replacement": "\xff\n", "not-json": "<html>",
		"empty":          "",
		"long":           strings.Repeat("A wrong line of quite an ordinary length.\n", 60_000),
		"markup":         "<script>alert(1)</script>\x1b[2J ]]> ``` ##[error]\n::stop::\n",
		"environment":    strings.Join(os.Environ(), "\n"),
		"reworded-error": "Right.\nRUNTIME ERROR: one\nRUNTIME ERROR: two\n",
	}
	if text, ok := texts[behaviour]; ok {
		f.emitText(text)
	} else if !f.misbehave(behaviour, right) {
		f.emitText(right)
	}
}

func fail(message string) {
	fmt.Fprintln(os.Stderr, message)
	os.Exit(1)
}

func (f fake) misbehave(behaviour, right string) (answered bool) {
	chunk := strings.Repeat("flood ", 10_000)
	switch behaviour {
	case "ignore-term":
		signal.Ignore(syscall.SIGTERM)
		fallthrough
	case "hang":
		time.Sleep(time.Minute)
	case "slow":
		time.Sleep(300 * time.Millisecond)
	case "await-twin":
		for pids := []os.DirEntry{}; len(pids)-1 < 2; time.Sleep(10 * time.Millisecond) {
			pids, _ = os.ReadDir(os.Getenv("FAKE_PIDS"))
		}
	case "child", "daemon":
		child := exec.Command("fakedriver", "sleep")
		child.Stdout, child.SysProcAttr = os.Stdout, detached(behaviour == "daemon")
		_ = child.Start()
		_ = os.WriteFile(filepath.Join(os.Getenv("FAKE_PIDS"), fmt.Sprint(child.Process.Pid)), nil, 0o644)
	case "temp-file":
		_, _ = os.CreateTemp("", "left-behind")
	case "flood":
		for {
			f.emitText(chunk)
		}
	case "flood-stderr":
		for {
			_, _ = io.WriteString(os.Stderr, chunk)
		}
	case "many-lines":
		for range 60_000 {
			f.emitText("A wrong line of quite an ordinary length.\n")
		}
		return true
	case "noisy":
		_, _ = io.WriteString(os.Stderr, strings.Repeat(chunk, 100))
	case "wrong-with-warning":
		fmt.Fprintln(os.Stderr, "warning: this is deprecated")
		f.emitText("Wrong.\n")
		return true
	case "right-then-fail":
		f.emitText(right)
		os.Exit(1)
	case "abort":
		abort()
	case "too-new":
		fail("Unhandled exception. System.Exception: " + tooNew)
	case "quotes-too-new":
		fail(`if(n>v)throw new Error("` + tooNew + `");` + "\nRangeError: Maximum call stack size exceeded")
	case "reject":
		if !f.worker {
			fail("ERROR: 'story.ink' line 1: no")
		}
		f.frame("error", `"message":"no"`)
		return true
	case "throw":
		fail("TypeError: undefined is not a function")
	case "poison":
		poisoned = true
	case "alternate":
		marker := filepath.Join(os.Getenv("FAKE_PIDS"), "..", fmt.Sprint("alternate", f.worker))
		if os.Remove(marker) != nil {
			_ = os.WriteFile(marker, nil, 0o644)
			f.emitText("Wrong.\n")
			return true
		}
	case "silent":
		return true
	}
	f.breakProtocol(behaviour, right)
	return false
}

func (f fake) breakProtocol(behaviour, right string) {
	switch behaviour {
	case "mid-frame":
		fmt.Print("\x1e{\"id\":")
		os.Exit(0)
	case "malformed":
		fmt.Print("\x1e{oops}\n")
	case "misnumbered":
		fake{id: f.id + 1}.frame("warning", `"message":""`)
	case "unknown-event":
		f.frame("dance", "")
	case "early-done":
		f.emitText(right)
		f.frame("done", "")
	case "early-exit":
		f.emitText(right)
		os.Exit(0)
	case "no-choices":
		f.emitText(right)
		f.frame("ok", "")
		f.frame("done", "")
		os.Exit(0)
	case "crash-event":
		f.emitText(right)
		f.frame("crash", `"message":"boom"`)
		os.Exit(0)
	}
}
