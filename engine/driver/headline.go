package driver

import (
	"cmp"
	"regexp"
	"strings"
)

const (
	maxMessage = 300
	// cutMark ends a text whose rest was left out.
	cutMark = "…"
)

// Headline returns the first line of a message, cut to a length that fits in a report.
func Headline(message string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(message), "\n")
	if len(line) > maxMessage {
		line = line[:maxMessage] + cutMark
	}
	return strings.Clone(strings.ToValidUTF8(strings.TrimSpace(line), "\ufffd"))
}

// tracebacks capture the reason in the tracebacks of languages that do not simply start with it.
var tracebacks = []*regexp.Regexp{
	// Python: the line after the frames.
	regexp.MustCompile(`(?m)^Traceback \(most recent call last\):\n(?:[ \t].*\n)+(\S.*)`),
	// Lua: the message before the frames, which may have several lines.
	regexp.MustCompile(`(?m)^(\S*lua[\w.-]*: .*)\n(?:.*\n)*?stack traceback:$`),
	regexp.MustCompile(`(?m)^(\S.*)\n(?:[ \t].*\n)*stack traceback:$`),
	// Rust: the line after the place.
	regexp.MustCompile(`(?m)^thread '.*panicked at .*:\d+:\n(.+)`),
	// The JVM: the innermost cause.
	regexp.MustCompile(`(?m)^Caused by: (\S.*)\n[ \t]+(?:at |\.\.\. )`),
	// Mono: the line after the heading.
	regexp.MustCompile(`(?m)^Unhandled Exception:\n(\S.*)`),
	// Node.js: what follows the quoted line of source.
	regexp.MustCompile(`(?m)^\S.*:\d+\n.*\n[ \t]*\^+\n+([^\s\[{<].*)`),
	// Ruby: the line before the frames.
	regexp.MustCompile(`(?m)^(\S.*:\d+:in .*)`),
	// C++: what the exception says.
	regexp.MustCompile(`(?m)^terminate called .*\n +(what\(\): .*)`),
}

var (
	errorLine = regexp.MustCompile(
		`(?i)^(unhandled|exception in|thread '|panic|fatal|stack overflow|[\w.]*(error|exception)\b)`)
	// gap matches where the middle of a log was left out, with the half line after it.
	gap = regexp.MustCompile(gapPattern + `.*`)
	// afterword matches the frames and remarks that follow a reason.
	afterword = regexp.MustCompile(`^(\s|$|#\d+ |[\]}]$|Node\.js v\d|\(Use .node |exit status \d|note: run with |` +
		`(?i:(stack ?|back)trace:)|Aborted\b)`)
)

// reasonIn returns the line of a traceback, or else the first error message, that is in text. It may be "".
func reasonIn(text string) string { return cmp.Or(tracebackReason(text), errorLineIn(text)) }

// tracebackReason returns the reason that the last traceback in text gives, or "".
func tracebackReason(text string) string {
	text = strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r\n", "\n")
	for _, traceback := range tracebacks {
		if matches := traceback.FindAllStringSubmatch(text, -1); matches != nil {
			return matches[len(matches)-1][1]
		}
	}
	return ""
}

// errorLineIn returns the first line that looks like an error message, or "".
func errorLineIn(text string) string {
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		if errorLine.MatchString(line) {
			return line
		}
	}
	return ""
}

// explanation is the line that says why a driver crashed.
type explanation struct {
	line string
	// former is the line that the first release chose.
	former string
}

// explainLog chooses from what a process wrote to stderr before it ended.
func explainLog(log string) explanation {
	log = strings.TrimSpace(log)
	last := log[strings.LastIndex(log, "\n")+1:]
	joined := gap.ReplaceAllString(log, cutMark)
	lastSaid := last
	for line := range strings.SplitSeq(joined, "\n") {
		if !afterword.MatchString(line) {
			lastSaid = line
		}
	}
	return explanation{line: cmp.Or(reasonIn(joined), lastSaid), former: cmp.Or(errorLineIn(log), last)}
}

// explainOutput chooses from stdout, whose last line is more likely a part of the story than a reason.
func explainOutput(stdout string) explanation {
	return explanation{line: reasonIn(stdout), former: errorLineIn(stdout)}
}

// explainReport chooses from the message of a worker's crash event.
func explainReport(message string) explanation {
	return explanation{line: cmp.Or(tracebackReason(message[:min(len(message), 2*logEdge)]), message), former: message}
}

// crashBecause marks the trace as a crash, unless it has a fault already. It names the process's exit, if any.
func (t *Trace) crashBecause(why explanation) {
	if t.Fault != NoFault {
		return
	}
	word := func(line string) string {
		if t.Exit == "" {
			return Headline(line)
		}
		return Headline(cmp.Or(Headline(line), "ended before it finished") + " (" + t.Exit + ")")
	}
	t.Fault = Crashed
	t.Message = word(why.line)
	if former := word(why.former); former != t.Message {
		t.FormerMessage = former
	}
}
