package driver

import (
	"crypto/sha256"
	"encoding/hex"
	"hash"
	"regexp"
)

// droppedHash sums up the part of an overlong answer that is not kept, so that a change in it still shows.
type droppedHash struct{ sum hash.Hash }

func (d *droppedHash) add(data []byte) {
	if d.sum == nil {
		d.sum = sha256.New()
	}
	d.sum.Write(data)
}

// String returns the hash, or "" if nothing was dropped.
func (d *droppedHash) String() string {
	if d.sum == nil {
		return ""
	}
	return hex.EncodeToString(d.sum.Sum(nil)[:8])
}

// requestID matches a frame's id, which differs from run to run. Inside a string, its quotes would be escaped.
var requestID = regexp.MustCompile(`"id"\s*:\s*\d+`)

// frameEdge is how much of a frame is held back, so that an id near its end is seen whole.
const frameEdge = 1 << 10

// droppedFrames is a droppedHash of frames without their ids. A frame may be written in pieces.
type droppedFrames struct {
	droppedHash
	heldBack []byte
}

func (d *droppedFrames) Write(data []byte) (int, error) {
	d.heldBack = append(d.heldBack, data...)
	ready := max(len(d.heldBack)-frameEdge, 0)
	if len(data) > 0 && data[len(data)-1] == '\n' {
		ready = len(d.heldBack)
	}
	d.add(requestID.ReplaceAll(d.heldBack[:ready], nil))
	d.heldBack = append(d.heldBack[:0], d.heldBack[ready:]...)
	return len(data), nil
}
