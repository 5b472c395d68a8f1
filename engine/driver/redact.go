package driver

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/internal/shortpath"
	"github.com/proofboard/proofboard/engine/outdir"
	"github.com/proofboard/proofboard/engine/result"
)

const (
	// minSecret is the length below which an environment value is too likely to be an ordinary word or number.
	minSecret = 8
	// minFragment is the same for the part of a value that is left beside a cut.
	minFragment = 4
)

// Redactor takes this machine's paths and environment values out of text that will be published.
type Redactor struct {
	temp    string
	scratch *regexp.Regexp
	// These are sorted longest first, so that a path goes before its parent does. secrets includes folders.
	folders, secrets []secret
}

type secret struct {
	value, standIn string
	// plain is the value as it would be found in an unescaped text.
	plain string
	// tokenStart is the start of a value that looks like a token, and otherwise empty.
	tokenStart string
	isFolder   bool
}

func newSecret(value, standIn string, isFolder bool) secret {
	return secret{
		value: value, standIn: standIn, plain: unescape(value).text,
		tokenStart: tokenStart.FindString(value), isFolder: isFolder,
	}
}

// Redactor returns a Redactor for what the Supervisor's drivers print.
func (s *Supervisor) Redactor() *Redactor {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.redactor == nil {
		s.redactor = newRedactor(s.temp, s.scratch.Dir, s.driverPaths, os.Environ())
	}
	return s.redactor
}

func newRedactor(temp, out string, driverPaths, environment []string) *Redactor {
	r := &Redactor{temp: temp, scratch: scratchPattern(temp, out), folders: folderSecrets(driverPaths)}
	r.secrets = slices.Concat(r.folders, environmentSecrets(environment))
	for _, secrets := range [][]secret{r.folders, r.secrets} {
		slices.SortStableFunc(secrets, func(a, b secret) int { return len(b.value) - len(a.value) })
	}
	return r
}

// scratchPattern matches the temporary folder, and a job's folder in each way that a driver may spell it.
func scratchPattern(temp, out string) *regexp.Regexp {
	abs, _ := shortpath.Abs(out)
	linked, _ := filepath.Abs(out)
	var parents []string
	for _, dir := range []string{temp, abs, linked, shortpath.Real(out), out} {
		parents = append(parents, strings.ReplaceAll(regexp.QuoteMeta(filepath.ToSlash(dir)), "/", `[/\\]+`))
	}
	job := `(?:(?:` + strings.Join(parents, "|") + `)[/\\]+)?` + outdir.ScratchPrefix + `\d+`
	return regexp.MustCompile(job + "|" + parents[0])
}

// folderSecrets returns the folders that a driver's paths may start with. Of two that are equal, the first counts.
func folderSecrets(driverPaths []string) []secret {
	var folders []secret
	add := func(dir, standIn string) {
		for _, spelling := range []string{dir, shortpath.Real(dir)} {
			known := slices.ContainsFunc(folders, func(s secret) bool { return s.value == spelling })
			if filepath.IsAbs(spelling) && spelling != filepath.Dir(spelling) && !known {
				folders = append(folders, newSecret(spelling, standIn, true))
			}
		}
	}
	if dir, err := os.Getwd(); err == nil {
		add(dir, ".")
	}
	if dir, err := CacheDir(); err == nil {
		add(dir, "<cache>")
	}
	for _, dir := range shortpath.Homes() {
		add(dir, "~")
	}
	here, _ := shortpath.WorkingDir()
	for _, dir := range slices.Concat([]string{here}, driverPaths) {
		// A folder at the top, such as /tmp, is on every machine.
		for ; filepath.Dir(dir) != filepath.Dir(filepath.Dir(dir)); dir = filepath.Dir(dir) {
			standIn := shortpath.Of(dir)
			if strings.Contains("/"+standIn, filepath.ToSlash(dir)) {
				standIn = "<" + filepath.Base(dir) + ">"
			}
			if _, inside := shortpath.Below(here, dir); !inside {
				add(dir, standIn)
			}
		}
	}
	return folders
}

func environmentSecrets(environment []string) []secret {
	var secrets []secret
	for _, entry := range slices.Sorted(slices.Values(environment)) {
		name, value, _ := strings.Cut(entry, "=")
		// A headline takes one line of a value, and a log may indent each.
		parts := []string{value}
		for line := range strings.Lines(value) {
			parts = append(parts, strings.TrimSpace(line))
		}
		for _, part := range slices.Compact(parts) {
			if len(part) < minSecret {
				continue
			}
			s := newSecret(part, "$"+name, false)
			secrets = append(secrets, s)
			// What looks like an escape in the value is no longer undone once it is itself written in codes, as in %5Cn.
			if literal := strings.NewReplacer(`\`, "", "\r", "").Replace(part); literal != s.plain {
				s.plain = literal
				secrets = append(secrets, s)
			}
		}
	}
	return secrets
}

// HidePaths returns text without this machine's folders, so that it is the same on every machine.
func (r *Redactor) HidePaths(text string) string {
	return hide(r.hideScratch(text), r.folders, func(string) bool { return false })
}

// Redact returns text without the secrets, whether they are plain, escaped or cut short. It leaves any that public
// reports as part of the case itself, because hiding those would show a difference that is not there.
func (r *Redactor) Redact(text string, public func(string) bool) string {
	if text == "" {
		return text
	}
	if public == nil {
		public = func(string) bool { return false }
	}
	text = hide(r.trimCuts(r.hideScratch(text), public), r.secrets, public)
	return r.hideTokenStarts(text, public)
}

var capabilityName = regexp.MustCompile(`^[a-z:-]+$`)

// redactDriver cleans what a driver said of itself. The version that its manifest gives is public anyway.
func (r *Redactor) redactDriver(d *result.Driver, release string) {
	public := func(value string) bool { return strings.Contains(release, value) }
	d.Version = r.Redact(d.Version, public)
	d.Toolchain = r.Redact(d.Toolchain, public)
	for i, capability := range d.Capabilities {
		if !capabilityName.MatchString(capability) {
			d.Capabilities[i] = r.Redact(capability, public)
		}
	}
}

func (r *Redactor) hideScratch(text string) string {
	if !strings.Contains(text, filepath.Base(r.temp)) && !strings.Contains(text, outdir.ScratchPrefix) {
		return text
	}
	return r.scratch.ReplaceAllLiteralString(text, "<tmp>")
}

// hide puts each secret's stand-in in its place.
func hide(text string, secrets []secret, public func(string) bool) string {
	u := unescape(text)
	for _, s := range secrets {
		places := s.findIn(text, u)
		if len(places) == 0 || public(s.value) {
			continue
		}
		var hidden strings.Builder
		done := 0
		for _, place := range places {
			if place.start >= done {
				hidden.WriteString(text[done:place.start] + s.standIn)
			}
			done = max(done, place.end)
		}
		text = hidden.String() + text[done:]
		u = unescape(text)
	}
	return text
}

var restOfName = regexp.MustCompile(`^[\pL\pN_-]`)

// findIn returns the places of a secret in a text, in order. They may overlap.
func (s secret) findIn(text string, u unescaped) []span {
	places := occurrences(text, s.value)
	if len(u.escapes) > 0 && len(s.plain) >= minFragment {
		for _, place := range occurrences(u.text, s.plain) {
			places = append(places, u.original(place))
		}
	}
	slices.SortFunc(places, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	// /work/a is no part of /work/ab.
	return slices.DeleteFunc(places, func(p span) bool { return s.isFolder && restOfName.MatchString(text[p.end:]) })
}

func occurrences(text, part string) []span {
	var places []span
	for at := 0; ; {
		skipped := strings.Index(text[at:], part)
		if skipped < 0 {
			return places
		}
		places = append(places, span{at + skipped, at + skipped + len(part)})
		at += skipped + 1
	}
}
