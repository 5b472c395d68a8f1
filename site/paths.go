package site

import (
	"crypto/sha256"
	"encoding/hex"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/proofboard/proofboard/engine/result"
)

// Paths are relative to the site's root, and need no escaping in a URL or in HTML.

// maxSlug keeps a file's name, and the path to it on Windows, well within the limits.
const maxSlug = 100

// CasePath returns the URL of a case's page, relative to the site. It needs no escaping.
func CasePath(caseName string) string { return "case/" + caseSlug(caseName) + ".html" }

// pagePath returns the path of page n, from 1, of the list whose first page is at first.
func pagePath(first string, n int) string {
	if n == 1 {
		return first
	}
	return strings.TrimSuffix(first, ".html") + "~page" + strconv.Itoa(n) + ".html"
}

// badgePath keeps the capitals of a driver's name, as ink-proof does, unless only they tell two drivers apart.
func badgePath(name string, drivers []result.Driver) string {
	lookalike := func(d result.Driver) bool { return d.Name != name && strings.EqualFold(d.Name, name) }
	if isPlain(lowerASCII(name)) && !slices.ContainsFunc(drivers, lookalike) {
		return name + ".svg"
	}
	return slug(name) + ".svg"
}

// caseSlug is slug, except that "replies.yml#redirects" becomes "replies.yml~redirects".
// The dot keeps it apart from other slugs with a tilde, which have none before it.
func caseSlug(name string) string {
	file, test, _ := strings.Cut(name, "#")
	if len(name) <= maxSlug && isPlain(file) && isPlain(test) && strings.Contains(file, ".") {
		return file + "~" + test
	}
	return slug(name)
}

// slug returns a file name that depends on name alone, and that no other name gets, even where the file
// system ignores case. A plain name is its own slug. One with capitals gains a bit mask of where they are,
// so I026 is I026~1. Any other keeps what it can, and gains a hash.
func slug(name string) string {
	if isPlain(name) {
		return name
	}
	if lower := lowerASCII(name); isPlain(lower) && !strings.Contains(name, ".") {
		var capitals big.Int
		for i := range len(name) {
			if name[i] != lower[i] {
				capitals.SetBit(&capitals, i, 1)
			}
		}
		return name + "~" + capitals.Text(16)
	}
	words := strings.FieldsFunc(lowerASCII(name), func(r rune) bool { return r == '.' || !isPlainRune(r) })
	readable := strings.Join(words, "-")
	sum := sha256.Sum256([]byte(name))
	// The leading zero keeps a hash apart from a mask.
	return readable[:min(len(readable), maxSlug)] + "~0" + hex.EncodeToString(sum[:6])
}

var windowsDevices = []string{"con", "prn", "aux", "nul", "com", "lpt"}

func isPlain(name string) bool {
	stem, _, _ := strings.Cut(name, ".")
	unusual := strings.ContainsFunc(name, func(r rune) bool { return !isPlainRune(r) })
	isDevice := slices.Contains(windowsDevices, strings.TrimRight(stem, "0123456789"))
	return stem != "" && len(name) <= maxSlug && !unusual && !isDevice
}

func isPlainRune(r rune) bool {
	return 'a' <= r && r <= 'z' || '0' <= r && r <= '9' || r == '.' || r == '_' || r == '-' || r == '+'
}

func lowerASCII(s string) string {
	return strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' {
			return r - 'A' + 'a'
		}
		return r
	}, s)
}
