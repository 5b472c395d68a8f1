package site

import (
	"cmp"
	"html/template"
	"slices"

	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/site/internal/markup"
)

// changeKinds are in the order in which changes are listed.
var changeKinds = [...]mark{{result.VerdictFail, "regressed"}, {result.VerdictPass, "fixed"}, {result.VerdictUndecided, "changed"}}

// changeKind returns an index into changeKinds. A case that was edited proves nothing about the driver.
func changeKind(c result.Change) int {
	switch {
	case c.CaseChanged:
	case c.From == result.VerdictPass && c.To == result.VerdictFail:
		return 0
	case c.From == result.VerdictFail && c.To == result.VerdictPass:
		return 1
	}
	return 2
}

type changeCount struct {
	mark
	Count int
}

func (b *board) changes() []result.Change {
	if b.Run.History == nil {
		return nil
	}
	return b.Run.History.Changes
}

func (b *board) changeCounts() []changeCount {
	counts := make([]changeCount, len(changeKinds))
	for _, c := range b.changes() {
		kind := changeKind(c)
		counts[kind] = changeCount{changeKinds[kind], counts[kind].Count + 1}
	}
	return slices.DeleteFunc(counts, func(c changeCount) bool { return c.Count == 0 })
}

func (s *site) writeChanges() error {
	if len(s.changes()) == 0 {
		return nil
	}
	lead := "Verdicts that differ from those of " + when(s.Run.History.Previous) + "."
	return s.writeList("changes.html", "Changed since the last run", lead, s.changeItems())
}

// changeItems are for pages at the site's root.
func (b *board) changeItems() []template.HTML {
	changes := slices.Clone(b.changes())
	slices.SortStableFunc(changes, func(x, y result.Change) int { return changeKind(x) - changeKind(y) })
	items := make([]template.HTML, len(changes))
	for i, change := range changes {
		var item markup.Builder
		item.Raw("<li class=change>")
		changeKinds[changeKind(change)].write(&item)
		c, d := b.caseByName[change.Case], b.driverByName[change.Driver]
		switch {
		case c == nil:
			item.Raw(" <code>").Text(name(change.Case)).Raw("</code>")
		case d != nil && d.Suite == c.suite && d.column >= 0 && c.standings[d.column].Verdict != "":
			c.writeLink(item.Raw(" "), "", d.anchor())
		default:
			c.writeLink(item.Raw(" "), "", "")
		}
		if d != nil {
			d.writeLink(item.Raw(" "), "")
		} else {
			item.Raw(" <span>").Text(name(change.Driver)).Raw("</span>")
		}
		item.Raw(" <span class=quiet>").Text(name(string(cmp.Or(change.From, "not run")))).Raw(" → ").Text(name(string(cmp.Or(change.To, "not run"))))
		if change.CaseChanged {
			item.Raw(", and the case was edited")
		}
		items[i] = item.Raw("</span>").HTML()
	}
	return items
}
