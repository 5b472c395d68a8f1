package baseline

import (
	"cmp"
	"maps"
	"slices"

	"github.com/proofboard/proofboard/engine/result"
	"github.com/proofboard/proofboard/engine/textfile"
)

// Update makes the baseline at path agree with a run. It reads the file afresh, so that no other edit is lost.
func Update(path string, run *result.Run) error {
	return textfile.Edit(path, func(text string) (string, error) {
		b, err := parse(text)
		if err != nil {
			return "", textfile.InFile(path, err)
		}
		c := b.beside(run)
		text, err = rewrite(cmp.Or(text, blank), b, c.updated(), c.Renamed)
		if err != nil {
			return "", textfile.InFile(path, err)
		}
		return text, nil
	})
}

// Updated returns the baseline that Update would write.
func (b *Baseline) Updated(run *result.Run) *Baseline { return b.beside(run).updated() }

// updated keeps all that the baseline says of results which the user left out.
func (c check) updated() *Baseline {
	next := &Baseline{
		format: Format, entries: maps.Clone(c.entries), cover: maps.Clone(c.cover), capabilities: map[string][]string{},
	}
	maps.Copy(next.capabilities, c.capabilities)
	for _, d := range c.Differences {
		if d.After == "" && c.hasLeft(d) && !slices.ContainsFunc(d.Key.Drivers(), c.isIdle) {
			next.forget(c.idBefore(d))
		}
	}
	c.followUpgrades(next)
	for _, played := range c.run.Cases {
		for _, r := range played.Results {
			c.record(next, played, r)
		}
	}
	for _, d := range c.run.Drivers {
		if len(d.Capabilities) > 0 {
			next.capabilities[d.Name] = d.Capabilities
		} else if d.Unavailable == "" {
			delete(next.capabilities, d.Name)
		}
	}
	next.known = slices.SortedFunc(maps.Values(next.entries), func(a, b entry) int { return a.id().compare(b.id()) })
	return next
}

func (b *Baseline) forget(id id) {
	delete(b.entries, id)
	delete(b.cover, id)
}

// followUpgrades gives a new version all that was recorded of the old. The old keeps its own if it can still be run.
func (c check) followUpgrades(next *Baseline) {
	isGone := func(name string) bool { return c.Renamed[name] != "" && !c.isIdle(name) }
	for _, old := range slices.Concat(slices.Collect(maps.Keys(next.cover)), slices.Collect(maps.Keys(next.entries))) {
		upgraded := id{old.Case, old.Renamed(c.Renamed)}
		if from, ok := next.cover[old]; ok {
			next.cover[upgraded] = from
		}
		if e, ok := next.entries[old]; ok {
			e.Drivers = drivers(upgraded.Key)
			next.entries[upgraded] = e
		}
		if slices.ContainsFunc(old.Drivers(), isGone) {
			next.forget(old)
		}
	}
	maps.DeleteFunc(next.capabilities, func(name string, _ []string) bool { return isGone(name) })
}

func (c check) record(next *Baseline, played *result.Case, r result.Result) {
	id := id{played.Name, r.Key}
	state := played.StateOf(r)
	if !played.Counts(r) {
		delete(next.cover, id)
		if played.Unscored == "" {
			next.forget(id)
		}
		return
	}
	if from, ok := next.cover[id]; !ok || c.answersFor(from) {
		next.cover[id] = sourcesOf(c.run.Scope.Sources)
	}
	// A refused bytecode version has an entry too, so that a runtime which starts to refuse everything fails the gate.
	if state.Status == result.Success {
		delete(next.entries, id)
		return
	}
	e := next.entries[id]
	e.Case, e.Drivers, e.Status = id.Case, drivers(id.Key), state.Status
	if e.Signature != anySignature {
		e.Signature = state.Signature
	}
	next.entries[id] = e
}
