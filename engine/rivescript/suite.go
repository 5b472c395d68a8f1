// Package rivescript is the suite for the RiveScript language: it loads RSTS files, and runs and judges their steps.
package rivescript

import (
	_ "embed"
	"path"
	"strings"

	"github.com/proofboard/proofboard/engine"
	"github.com/proofboard/proofboard/engine/result"
)

//go:embed features.yml
var features []byte

var describe = engine.Description(Suite{}.Name(), "RiveScript", features)

// Suite implements engine.Suite.
type Suite struct{}

// Name implements engine.Suite.
func (Suite) Name() string { return "rivescript" }

// Describe implements engine.Suite.
func (Suite) Describe() (result.Suite, error) { return describe() }

// Roles implements engine.Suite.
func (Suite) Roles() []result.Role { return []result.Role{result.Interpreter} }

// Claims implements engine.Suite.
// A JSON file counts only when it is named, because RSTS keeps a JSON twin of one of its files.
func (Suite) Claims(e engine.Entry) bool {
	extension := strings.ToLower(path.Ext(e.Name))
	return !e.IsDir && (extension == ".yml" || extension == ".yaml" || extension == ".json" && e.Named)
}
