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
	in    *bufio.Reader
	frame []byte
}

// NewReader returns a Reader of a worker's output.
func NewReader(r io.Reader) *Reader {
	return &Reader{in: bufio.NewReaderSize(r, 64<<10)}
}

// Next copies what stands before the next frame to log, and returns that frame's JSON, which may
// be at most limit bytes long. The slice is valid until the next call.
func (r *Reader) Next(log io.Writer, limit int) ([]byte, error) {
	for {
		chunk, err := r.in.ReadSlice(frameMark)
		if err == nil {
			_, _ = log.Write(chunk[:len(chunk)-1])
			break
		}
		_, _ = log.Write(chunk)
		if !errors.Is(err, bufio.ErrBufferFull) {
			return nil, io.EOF
		}
	}
	r.frame = r.frame[:0]
	for {
		chunk, err := r.in.ReadSlice('\n')
		if len(r.frame)+len(chunk) > limit {
			return nil, ErrTooLarge
		}
		r.frame = append(r.frame, chunk...)
		if err == nil {
			return r.frame, nil
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return nil, ErrTruncated
		}
	}
}
