// Package textfile reads the files that people write, and reports their faults by line.
package textfile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSize is the size of the largest file that Read accepts.
const MaxSize = 16 << 20

// Error is a fault at a line of a file. Its message gives the fix.
type Error struct {
	Line    int
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

// Errorf returns an Error.
func Errorf(line int, format string, args ...any) error {
	return &Error{line, fmt.Sprintf(format, args...)}
}

// Locate splits an error into its line, or 1 if it has none, and its message, without any path.
func Locate(err error) (line int, message string) {
	if located, ok := errors.AsType[*Error](err); ok {
		return located.Line, located.Message
	}
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		return 1, "cannot be read: " + onPath.Err.Error()
	}
	return 1, err.Error()
}

// InFile words an error as "file:line: message".
func InFile(file string, err error) error {
	line, message := Locate(err)
	return fmt.Errorf("%s:%d: %s", file, line, message)
}

// Read returns a file as UTF-8 with LF line ends.
func Read(fsys fs.FS, name string) (string, error) {
	data, err := ReadBytes(fsys, name)
	if err != nil {
		return "", err
	}
	return Decode(data)
}

// ReadBytes returns a file as it was saved.
func ReadBytes(fsys fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, Errorf(1, "this is not an ordinary file; replace it with one")
	}
	if info.Size() > MaxSize {
		return nil, Errorf(1, "the file is over the limit of %d MiB; split it", MaxSize>>20)
	}
	return fs.ReadFile(fsys, name)
}

// Decode returns a file's bytes as UTF-8 with LF line ends.
func Decode(data []byte) (string, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return "", err
	}
	text := UnifyLineEnds(string(data))
	// A NUL at the very start is UTF-16 without its byte order mark.
	if !utf8.ValidString(text) || bytes.IndexByte(data[:min(2, len(data))], 0) >= 0 {
		line := LineAt(text, strings.IndexRune(text, utf8.RuneError))
		return "", Errorf(line, "the file is not in UTF-8; save it as UTF-8")
	}
	return text, nil
}

// UnifyLineEnds turns CRLF and CR into LF.
func UnifyLineEnds(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// LineAt returns the number of the line that holds a byte offset.
func LineAt(text string, offset int) int {
	return 1 + strings.Count(text[:max(0, min(offset, len(text)))], "\n")
}

// DecodeJSON is json.Unmarshal with errors that give the line.
func DecodeJSON(text string, into any) error {
	err := json.Unmarshal([]byte(text), into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return Errorf(LineAt(text, int(syntax.Offset)-1), "this is not valid JSON (%v); mend the syntax here", err)
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		kinds := map[string]string{
			"slice": "a list in [ ]", "struct": "an object in { }", "string": "a string in quotes", "int": "a whole number",
		}
		return Errorf(LineAt(text, int(mistyped.Offset)-1), "%s is a JSON %s; make it %s",
			cmp.Or(mistyped.Field, "the file"), mistyped.Value, kinds[mistyped.Type.Kind().String()])
	}
	return err
}

// ReadPath is Read for a path on disk.
func ReadPath(name string) (string, error) {
	return Read(os.DirFS(filepath.Dir(name)), filepath.Base(name))
}
