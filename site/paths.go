package site

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
)

// maxSlug keeps a file's name, and the path to it on Windows, well within the limits.
const maxSlug = 100

// CasePath returns the URL of a case's page, relative to the site. It needs no escaping.
func CasePath(caseName string) string { return "case/" + caseSlug(caseName) + ".html" }

// BadgePath returns the URL of a driver's badge, relative to the site. It needs no escaping.
func BadgePath(driverName string) string { return slug(driverName) + ".svg" }

func driverPath(driverName string) string { return "driver/" + slug(driverName) + ".html" }

// caseSlug is slug, except that "replies.yml#redirects" becomes "replies.yml~redirects", without a hash.
// The dot keeps it apart from the slugs that have one.
func caseSlug(name string) string {
	if file, test, ok := strings.Cut(name, "#"); ok && len(name) <= maxSlug && isPlain(file) && isPlain(test) && strings.Contains(file, ".") {
		return file + "~" + test
	}
	return slug(name)
}

// slug returns a file name that depends on name alone, and that no other name gets, even where the file
// system ignores case. A plain name is its own slug. Any other keeps what it can, and gains a hash.
func slug(name string) string {
	if isPlain(name) {
		return name
	}
	readable := strings.Join(strings.FieldsFunc(name, func(r rune) bool { return r == '.' || !isPlainRune(r) && (r < 'A' || r > 'Z') }), "-")
	sum := sha256.Sum256([]byte(name))
	return readable[:min(len(readable), maxSlug)] + "~" + hex.EncodeToString(sum[:6])
}

var windowsDevices = []string{"con", "prn", "aux", "nul", "com", "lpt"}

func isPlain(name string) bool {
	stem, _, _ := strings.Cut(name, ".")
	return stem != "" && len(name) <= maxSlug && !strings.ContainsFunc(name, func(r rune) bool { return !isPlainRune(r) }) &&
		!slices.Contains(windowsDevices, strings.TrimRight(stem, "0123456789"))
}

func isPlainRune(r rune) bool {
	return 'a' <= r && r <= 'z' || '0' <= r && r <= '9' || r == '.' || r == '_' || r == '-' || r == '+'
}
