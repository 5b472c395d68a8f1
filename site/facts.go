package site

import (
	"strings"
	"time"
)

// facts is what a site's first page says of the run itself. templates/parts/facts.html shows it.
type facts struct {
	*board
	Cases, Played, Results  int
	Took, Machines, Sources string
	Unavailable             []*driver
}

func (b *board) facts() facts {
	f := facts{
		board: b, Cases: len(b.cases), Took: duration(time.Duration(b.Run.Millis) * time.Millisecond),
		Machines: line(strings.Join(b.Run.Machines, "; ")), Sources: line(strings.Join(b.Run.Scope.Sources, ", ")),
	}
	for _, c := range b.cases {
		f.Results += len(c.Results)
	}
	for _, d := range b.drivers {
		if d.Unavailable == "" {
			f.Played++
		} else {
			f.Unavailable = append(f.Unavailable, d)
		}
	}
	return f
}
