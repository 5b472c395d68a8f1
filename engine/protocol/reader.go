package protocol

import (
	"bufio"
	"errors"
	"io"
)

const frameMark = 0x1e

// The ways in which a stream can fail to hold a next frame, besides io.EOF.
var (
	ErrTruncated = errors.New("ended in the middle of a frame")
	ErrTooLarge  = errors.New("frame is too large")
)

// Reader separates a worker's frames from its log.
type Reader struct {
	// Overflow receives the whole of each frame that is too long to be kept.
	Overflow io.Writer

	in    *bufio.Reader
	frame []byte
}

// NewReader returns a Reader of a worker's output.
func NewReader(r io.Reader) *Reader {
	return &Reader{Overflow: io.Discard, in: bufio.NewReaderSize(r, 64<<10)}
}

// Next copies what stands before the next frame to log, and reads that frame, which may be at most
// limit bytes long. It returns the frame's size and its first keep bytes, which are valid until the next call.
func (r *Reader) Next(log io.Writer, keep, limit int) (frame []byte, size int, err error) {
	for {
		chunk, err := r.in.ReadSlice(frameMark)
		if err == nil {
			_, _ = log.Write(chunk[:len(chunk)-1])
			break
		}
		_, _ = log.Write(chunk)
		if !errors.Is(err, bufio.ErrBufferFull) {
			return nil, 0, io.EOF
		}
	}
	r.frame = r.frame[:0]
	for {
		chunk, err := r.in.ReadSlice('\n')
		size += len(chunk)
		if size > limit {
			return nil, 0, ErrTooLarge
		}
		if size > keep {
			if size-len(chunk) <= keep { // This is the first chunk that does not fit.
				_, _ = r.Overflow.Write(r.frame)
			}
			_, _ = r.Overflow.Write(chunk)
		}
		r.frame = append(r.frame, chunk[:min(len(chunk), keep-len(r.frame))]...)
		if err == nil {
			return r.frame, size, nil
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return nil, 0, ErrTruncated
		}
	}
}
