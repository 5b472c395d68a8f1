package ink

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/proofboard/proofboard/engine/textfile"
)

// operand is what a list operation takes, in the words of an error message.
type operand string

const (
	noOperand   operand = "no args"
	listOperand operand = "one list, as in args: [{list: [colours.red]}]"
	nameOperand operand = "the name of one item, as in args: [red]"
)

// listOperations are what the list step can do. capability is needed besides the step's own.
var listOperations = map[string]struct {
	takes      operand
	capability string
}{
	"min":       {takes: noOperand},
	"max":       {takes: noOperand},
	"inverse":   {takes: noOperand},
	"union":     {takes: listOperand},
	"intersect": {takes: listOperand},
	"without":   {takes: listOperand},
	"contains":  {takes: listOperand},
	"all":       {takes: noOperand, capability: "list-items"},
	"has_item":  {takes: nameOperand, capability: "list-items"},
	"add":       {takes: nameOperand, capability: "list-items"},
}

func (o operand) fits(args []json.RawMessage) bool {
	switch o {
	case listOperand:
		return len(args) == 1 && isList(args[0])
	case nameOperand:
		return len(args) == 1 && bytes.HasPrefix(args[0], []byte(`"`))
	default:
		return len(args) == 0
	}
}

func (p *stepParser) listOperation(main textfile.Field, fields textfile.Fields) (err error) {
	name := ""
	if op, ok := fields.Get("op"); ok {
		name = op.Value.Value
	}
	operation, known := listOperations[name]
	if !known {
		names := slices.Sorted(maps.Keys(listOperations))
		return textfile.Errorf(main.Line, "a list step needs an op; use one of: %s", strings.Join(names, ", "))
	}
	args, _ := fields.Get("args")
	p.step.Args, err = p.values(args)
	if err != nil {
		return err
	}
	if !operation.takes.fits(p.step.Args) {
		return textfile.Errorf(main.Line, "%s takes %s", name, operation.takes)
	}
	p.need(operation.capability)
	p.step.Text = &name
	p.shown.Text += "." + showCall(name, p.step.Args)
	return nil
}
