package driver

import (
	"crypto/sha256"
	"encoding/hex"
	"hash"
	"regexp"
)

// requestID matches a frame's id, which differs from run to run. Inside a string, its quotes would be escaped.
var requestID = regexp.MustCompile(`"id"\s*:\s*\d+`)

// frameEdge is how far from the end of a frame that was cut its id is looked for.
const frameEdge = 1 << 10

// droppedHash sums up the part of an overlong answer that is not kept, so that a change in it still shows.
type droppedHash struct {
	sum hash.Hash
	// tail is the end of what was written, which is not yet in sum.
	tail []byte
}

func (d *droppedHash) Write(data []byte) (int, error) {
	if d.sum == nil {
		d.sum = sha256.New()
	}
	d.tail = append(d.tail, data...)
	if extra := len(d.tail) - frameEdge; extra > 0 {
		d.sum.Write(d.tail[:extra])
		d.tail = append(d.tail[:0], d.tail[extra:]...)
	}
	return len(data), nil
}

// endFrame ends a frame. Its rest has been written already, and start is the part that was read into memory.
func (d *droppedHash) endFrame(start []byte) {
	d.tail = requestID.ReplaceAll(d.tail, nil)
	_, _ = d.Write(requestID.ReplaceAll(start, nil))
}

// String returns the hash, or "" if nothing was dropped.
func (d *droppedHash) String() string {
	if d.sum == nil {
		return ""
	}
	whole := sha256.Sum256(append(d.sum.Sum(nil), d.tail...))
	return hex.EncodeToString(whole[:8])
}
