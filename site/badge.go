package site

import (
	"fmt"
	"html"
	"strings"
)

// badge draws a driver's score. Each text is stretched to the width guessed for it, so any font fits.
func badge(d *driver, partial bool) []byte {
	label := strings.ReplaceAll(name(d.Name), "\n", " ")
	value, colour := badgeValue(d, partial)
	const padding = 7
	left, right := textWidth(label)+2*padding, textWidth(value)+2*padding
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="20" role="img">`+
		`<title>%[2]s: %[3]s</title><clipPath id="c"><rect width="%[1]d" height="20" rx="3"/></clipPath>`+
		`<g clip-path="url(#c)"><rect width="%[4]d" height="20" fill="#2b2926"/><rect x="%[4]d" width="%[5]d" height="20" fill="%[6]s"/></g>`+
		`<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">`+
		`<text x="%[7]d" y="14" textLength="%[8]d">%[2]s</text><text x="%[9]d" y="14" textLength="%[10]d">%[3]s</text></g></svg>`+"\n",
		left+right, html.EscapeString(label), value, left, right, colour, padding, left-2*padding, left+padding, right-2*padding)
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
