package driver

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const (
	scratchPrefix = "job"
	// minSecret is the length below which an environment value is too likely to be an ordinary word or number.
	minSecret = 8
)

// Redactor takes this machine's paths and environment values out of text that will be published.
type Redactor struct {
	temp    string
	scratch *regexp.Regexp
	// secrets are sorted longest first, so that a path goes before its parent does.
	secrets []secret
}

type secret struct{ value, standIn string }

// Redactor returns a Redactor for what the Supervisor's drivers print.
func (l *Supervisor) Redactor() *Redactor {
	r := &Redactor{temp: l.temp, scratch: regexp.MustCompile(regexp.QuoteMeta(l.temp) + `([/\\]` + scratchPrefix + `\d+)?`)}
	for standIn, find := range map[string]func() (string, error){"<cache>": CacheDir, ".": os.Getwd, "~": os.UserHomeDir} {
		if dir, err := find(); err == nil && dir != filepath.Dir(dir) {
			r.secrets = append(r.secrets, secret{dir, standIn})
		}
	}
	slices.SortFunc(r.secrets, func(a, b secret) int { return cmp.Compare(a.standIn, b.standIn) })
	for _, entry := range slices.Sorted(slices.Values(os.Environ())) {
		if name, value, _ := strings.Cut(entry, "="); len(value) >= minSecret {
			r.secrets = append(r.secrets, secret{value, "$" + name})
		}
	}
	slices.SortStableFunc(r.secrets, func(a, b secret) int { return len(b.value) - len(a.value) })
	return r
}

// HidePaths returns text without this machine's folders, so that it is the same on every machine.
func (r *Redactor) HidePaths(text string) string {
	return r.Redact(text, func(value string) bool { return !filepath.IsAbs(value) })
}

// Redact returns text without the secrets. It leaves any that public reports as part of the case
// itself, because hiding those would show a difference that is not there.
func (r *Redactor) Redact(text string, public func(string) bool) string {
	if text == "" {
		return text
	}
	if strings.Contains(text, r.temp) {
		text = r.scratch.ReplaceAllString(text, "<tmp>")
	}
	for _, s := range r.secrets {
		if strings.Contains(text, s.value) && (public == nil || !public(s.value)) {
			text = strings.ReplaceAll(text, s.value, s.standIn)
		}
	}
	return text
}
