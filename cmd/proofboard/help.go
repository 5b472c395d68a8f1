package main

import (
	"fmt"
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

func help(c command, flags *pflag.FlagSet) string {
	usage := fmt.Sprintf("Usage: proofboard %s\n\nFlags:\n%s", c.usage, flags.FlagUsagesWrapped(110))
	if c.name != "" {
		return c.summary + ".\n\n" + usage
	}
	var list strings.Builder
	for _, sub := range commands {
		fmt.Fprintf(&list, "  %-9s %s\n", sub.name, sub.summary)
	}
	return introduction + "\n" + usage + "\nOther commands, each with a --help of its own:\n" + list.String() + examples
}
