package driver

import (
	"regexp"
	"slices"
	"strings"
)

// cut matches the marks that Headline and boundedLog leave where they drop text.
var cut = regexp.MustCompile(cutMark + "|" + gapPattern)

// maxBroken is the most that can be left of a character which was cut in two, as in \\xf0\\x9f\\x98\\x8.
const maxBroken = 19

// trimCuts drops the start of a secret before each cut, and the end of one after it.
func (r *Redactor) trimCuts(text string, public func(string) bool) string {
	if !strings.Contains(text, cutMark) && !strings.Contains(text, " bytes left out]") {
		return text
	}
	marks := cut.FindAllString(text, -1)
	var trimmed strings.Builder
	for i, piece := range cut.Split(text, -1) {
		if i > 0 && marks[i-1] != cutMark {
			piece = piece[r.endOfSecret(piece, public):]
		}
		if i < len(marks) {
			piece = piece[:r.startOfSecret(piece, public)] + marks[i]
		}
		trimmed.WriteString(piece)
	}
	return trimmed.String()
}

// tokenStart matches as much of a value as is unlike any path, address or sentence, so that it gives the value away.
var tokenStart = regexp.MustCompile(`^[\w+=-]{16}`)

// hideTokenStarts hides what is left of a token that the driver cut short, as error messages do, with no mark of ours.
func (r *Redactor) hideTokenStarts(text string, public func(string) bool) string {
	for _, s := range r.secrets {
		if s.tokenStart == "" {
			continue
		}
		done := len(text)
		for _, place := range slices.Backward(occurrences(text, s.tokenStart)) {
			if place.end > done {
				continue
			}
			end := place.start + sharedStart(text[place.start:done], s.value)
			if !public(text[place.start:end]) {
				text = text[:place.start] + s.standIn + text[end:]
				done = place.start
			}
		}
	}
	return text
}

// startOfSecret returns where the secret starts that a piece breaks off in, or else the piece's length.
func (r *Redactor) startOfSecret(piece string, public func(string) bool) int {
	u := unescape(piece)
	start := len(piece)
	for _, s := range r.secrets {
		if len(s.plain) < minFragment {
			continue
		}
		for _, place := range occurrences(u.text, s.plain[:minFragment]) {
			shared := sharedStart(u.text[place.start:], s.plain)
			fragment := u.original(span{place.start, place.start + shared})
			if isBroken(piece[fragment.end:]) && !public(s.plain[:shared]) {
				start = min(start, fragment.start)
			}
		}
	}
	return start
}

// endOfSecret returns where the secret ends that a piece starts in, or else 0.
func (r *Redactor) endOfSecret(piece string, public func(string) bool) int {
	u := unescape(piece)
	end := 0
	for _, s := range r.secrets {
		if len(s.plain) < minFragment {
			continue
		}
		for _, place := range occurrences(u.text, s.plain[len(s.plain)-minFragment:]) {
			shared := sharedEnd(u.text[:place.end], s.plain)
			fragment := u.original(span{place.end - shared, place.end})
			if fragment.start <= maxBroken && !public(s.plain[len(s.plain)-shared:]) {
				end = max(end, fragment.end)
			}
		}
	}
	return end
}

// isBroken reports whether the last bytes before a cut are none, or may be half of an escape or a character.
func isBroken(rest string) bool {
	return rest == "" || len(rest) <= maxBroken && (strings.IndexByte(`\%&`, rest[0]) >= 0 || rest[0] >= 0x80)
}

func sharedStart(a, b string) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

func sharedEnd(a, b string) int {
	n := 0
	for n < min(len(a), len(b)) && a[len(a)-1-n] == b[len(b)-1-n] {
		n++
	}
	return n
}
