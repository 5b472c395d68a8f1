package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

const introduction = `Proofboard runs Ink and RiveScript test cases against real implementations,
and writes the results as a static site.
`

const examples = `
Examples:
  proofboard --serve
      Run every case on the default drivers, and open http://localhost:8000
  proofboard inkjs_v2.4.0 inkjs_v2.4.0_runtime --tags glue
      Run the cases of one feature on one compiler and runtime
  proofboard --cases my-cases --drivers my-drivers --watch --serve
      Rerun your own cases and drivers on every save
  proofboard my-bot --baseline known.yml --junit junit.xml
      In CI: fail only on a change from the known failures

Exit codes: 0 all passed; 1 wrong output, or a change from the baseline;
2 some other result is not a pass; 3 the run itself cannot be trusted;
130 interrupted.
`

// flagGroups are the headings of flags that several commands may have. A command's other flags come first.
var flagGroups = []struct {
	title string
	names []string
}{
	{"Choosing cases", []string{"cases", "bundled", "examples", "tags", "shard"}},
	{"Choosing drivers", []string{"list-drivers", "all", "drivers"}},
	{"Running", []string{"jobs", "timeout", "isolate", "repeat", "allow-macros", "save-load", "cross-save"}},
	{"The site", []string{"out", "serve", "host", "watch"}},
	{"In CI", []string{"baseline", "update-baseline", "history", "junit", "markdown", "exit-zero"}},
	{"About", []string{"version"}},
}

// The columns at which a flag's meaning starts, and by which it ends.
const (
	meaningColumn = 24
	helpWidth     = 80
)

func help(c command, flags *pflag.FlagSet) string {
	usage := "Usage: proofboard " + c.usage + "\n" + flagHelp(flags)
	if c.name != "" {
		return c.summary + ".\n\n" + usage
	}
	var list strings.Builder
	for _, sub := range commands {
		fmt.Fprintf(&list, "  %-9s %s\n", sub.name, sub.summary)
	}
	return introduction + "\n" + usage + "\nOther commands, each with a --help of its own:\n" + list.String() + examples
}

func flagHelp(flags *pflag.FlagSet) string {
	titles := []string{"Flags"}
	titleOf := map[string]string{}
	for _, group := range flagGroups {
		titles = append(titles, group.title)
		for _, name := range group.names {
			titleOf[name] = group.title
		}
	}
	lines := map[string]string{}
	flags.VisitAll(func(f *pflag.Flag) {
		title, grouped := titleOf[f.Name]
		if !grouped {
			title = titles[0]
		}
		if !f.Hidden {
			lines[title] += flagLine(f)
		}
	})
	var text strings.Builder
	for _, title := range titles {
		if lines[title] != "" {
			text.WriteString("\n" + title + ":\n" + lines[title])
		}
	}
	return text.String()
}

// flagLine words a flag as people type it, with its meaning.
func flagLine(f *pflag.Flag) string {
	value, meaning := pflag.UnquoteUsage(f)
	typed, fallback := "  --"+f.Name, f.DefValue
	switch {
	case f.Value.Type() == "bool":
	case f.NoOptDefVal != "":
		typed, fallback = typed+" ["+value+"]", f.NoOptDefVal
	default:
		typed += " " + value
	}
	if !slices.Contains([]string{"", "0", "false", "[]"}, fallback) {
		meaning += " (default: " + fallback + ")"
	}
	var text strings.Builder
	line := fmt.Sprintf("%-*s", meaningColumn-1, typed+" ")
	for word := range strings.FieldsSeq(meaning) {
		if len(line)+1+len(word) > helpWidth {
			text.WriteString(line + "\n")
			line = strings.Repeat(" ", meaningColumn-1)
		}
		line += " " + word
	}
	return text.String() + line + "\n"
}
