package site

import (
	"fmt"
	"strings"
)

// badge is what badge.svg shows.
type badge struct {
	Label, Value badgeHalf
	Width        int
	Colour       string
}

// badgeHalf stretches its text to the width guessed for it, so any font fits.
type badgeHalf struct {
	Text                       string
	X, Width, TextX, TextWidth int
}

func newBadgeHalf(text string, x int) badgeHalf {
	const padding = 7
	width := textWidth(text)
	return badgeHalf{Text: text, X: x, Width: width + 2*padding, TextX: x + padding, TextWidth: width}
}

// LatestBadge is the path of the badge that stays when the driver gets a new version.
func (d *driver) LatestBadge() string { return "badge/" + d.lineage() + ".svg" }

// LatestPlace is the link to the implementation's newest version on the overview.
func (d *driver) LatestPlace() string { return "index.html#" + d.lineage() }

func (s *site) writeBadge(path, label string, d *driver) error {
	value, colour := badgeValue(d, s.Run.Scope.Partial() || s.Run.Scope.Exploration != "")
	left := newBadgeHalf(strings.ReplaceAll(name(label), "\n", " "), 0)
	right := newBadgeHalf(value, left.Width)
	svg, err := execute("badge.svg", badge{left, right, left.Width + right.Width, colour})
	if err != nil {
		return err
	}
	return s.put(path, []byte(svg))
}

// The colours of a badge. All are dark enough for white text.
const (
	badgeGreen = "#1b7a4b"
	badgeOlive = "#6b7a12"
	badgeAmber = "#a85f00"
	badgeRed   = "#c2321c"
	badgeGrey  = "#6b665e"
)

func badgeValue(d *driver, partial bool) (value, colour string) {
	s := d.Score
	if d.Unavailable != "" {
		return "unavailable", badgeGrey
	}
	value = fmt.Sprintf("%d/%d", s.Passed, s.Total())
	if s.Undecided > 0 {
		value += fmt.Sprintf(", %d undecided", s.Undecided)
	}
	if partial {
		value += ", partial run"
	}
	switch tried := s.Total() + s.Undecided; {
	case tried == 0, partial && s.Passed == tried:
		return value, badgeGrey
	case s.Passed == tried:
		return value, badgeGreen
	case s.Passed*100 >= tried*95:
		return value, badgeOlive
	case s.Passed*100 >= tried*75:
		return value, badgeAmber
	}
	return value, badgeRed
}

// textWidth estimates the width of text in 11-pixel Verdana.
func textWidth(text string) int {
	tenths := 0
	for _, r := range text {
		switch {
		case strings.ContainsRune("ijl.,:;' ", r):
			tenths += 36
		case strings.ContainsRune("frt-/()", r):
			tenths += 46
		case strings.ContainsRune("mwMW+", r), r > 0x2e80:
			tenths += 100
		default:
			tenths += 68
		}
	}
	return (tenths + 9) / 10
}
