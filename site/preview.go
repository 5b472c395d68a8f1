package site

import (
	"bytes"
	"strings"
	"sync"

	"github.com/proofboard/proofboard/engine/result"
)

// Preview returns a function that renders one file of the site when it is asked for, or nil if the
// site has no such file. One page takes milliseconds, where the whole site can take a second.
func Preview(run *result.Run) (func(name string) []byte, error) {
	b, err := newBoard(run)
	if err != nil {
		return nil, err
	}
	var files sync.Map
	jobs := (&site{board: b, put: func(name string, data []byte) error {
		files.Store(name, bytes.Clone(data))
		return nil
	}}).jobs()
	for i := range jobs {
		jobs[i].write = sync.OnceValue(jobs[i].write)
	}
	return func(name string) []byte {
		for _, j := range jobs {
			if strings.HasPrefix(name, j.prefix) {
				_ = j.write() // Render reports the same error.
			}
		}
		stored, _ := files.Load(name)
		data, _ := stored.([]byte)
		return data
	}, nil
}
