package bytecode

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"testing"
)

// The vocabulary of the format, from JsonSerialisation.cs and NativeFunctionCall.cs in inkle/ink 1.2.1.
// Its format document omits lists, tags and several commands.
var vocabulary = map[string][]string{
	"version": {"19", "20", "21"},
	"value":   {"text", "newline", "integer", "float", "boolean"},
	"operation": strings.Fields(`
		<> void ev out /ev du pop ~ret ->-> str /str nop choiceCnt turn turns readc rnd srnd visit seq
		thread done end listInt range lrnd # /#
		+ - / * % _ == > < >= <= != ! && || MIN MAX POW FLOOR CEILING INT FLOAT ? !? L^
		LIST_MIN LIST_MAX LIST_ALL LIST_COUNT LIST_VALUE LIST_INVERT`),
	"object key": strings.Fields(`
		^-> ^var ci -> f() ->t-> x() var c exArgs * flg VAR? CNT? VAR= temp= re # list origins`),
	"container key":  {"#f", "#n", "named content"},
	"container flag": {"1", "2", "4"},
	"choice flag":    {"1", "2", "4", "8", "16"},
}

// A term is one word of the vocabulary.
type term struct{ kind, name string }

// usage is the set of terms that some stories contain.
type usage map[term]bool

func TestScoredCasesUseExactlyTheVocabulary(t *testing.T) {
	used := scoredUsage(t)
	for kind, names := range vocabulary {
		for _, name := range names {
			if !used[term{kind, name}] {
				t.Errorf("no scored case uses the %s %q", kind, name)
			}
			delete(used, term{kind, name})
		}
	}
	for unknown := range used {
		t.Errorf("a case uses the %s %q, which the format does not have", unknown.kind, unknown.name)
	}
}

func scoredUsage(t *testing.T) usage {
	t.Helper()
	stories, err := fs.Glob(Files, "*/bytecode.json")
	if err != nil {
		t.Fatal(err)
	}
	used := usage{}
	for _, name := range stories {
		var metadata struct{ Unscored, Hide any }
		decode(t, path.Join(path.Dir(name), "metadata.json"), &metadata)
		if metadata.Unscored != nil || metadata.Hide != nil {
			continue
		}
		var story struct {
			InkVersion json.Number
			Root       []any
		}
		decode(t, name, &story)
		used[term{"version", story.InkVersion.String()}] = true
		used.addContainer(story.Root)
	}
	return used
}

func decode(t *testing.T, name string, into any) {
	t.Helper()
	text, err := Files.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber() // 4 and 4.0 are different values.
	if err := decoder.Decode(into); err != nil {
		t.Fatalf("%s: %v", name, err)
	}
}

func (u usage) addContainer(container []any) {
	last := len(container) - 1
	for _, element := range container[:last] {
		u.addElement(element)
	}
	attributes, _ := container[last].(map[string]any)
	for key, value := range attributes {
		if named, ok := value.([]any); ok {
			key = "named content"
			u.addContainer(named)
		}
		u[term{"container key", key}] = true
	}
	u.addFlags("container flag", attributes["#f"])
}

func (u usage) addElement(element any) {
	switch element := element.(type) {
	case []any:
		u.addContainer(element)
	case map[string]any:
		for key := range element {
			u[term{"object key", key}] = true
		}
		u.addFlags("choice flag", element["flg"])
	default:
		u[scalarTerm(element)] = true
	}
}

func (u usage) addFlags(kind string, field any) {
	number, _ := field.(json.Number)
	flags, _ := number.Int64() // An absent field has no flags.
	for bit := int64(1); bit <= flags; bit *= 2 {
		if flags&bit != 0 {
			u[term{kind, fmt.Sprint(bit)}] = true
		}
	}
}

func scalarTerm(scalar any) term {
	switch scalar := scalar.(type) {
	case bool:
		return term{"value", "boolean"}
	case json.Number:
		if strings.ContainsAny(scalar.String(), ".eE") {
			return term{"value", "float"}
		}
		return term{"value", "integer"}
	case string:
		if scalar == "\n" {
			return term{"value", "newline"}
		}
		if strings.HasPrefix(scalar, "^") {
			return term{"value", "text"}
		}
	}
	return term{"operation", fmt.Sprint(scalar)}
}
