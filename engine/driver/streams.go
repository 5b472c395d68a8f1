package driver

import (
	"io"
	"os"
	"time"
)

// floodCheck is how often the size of a running one-shot driver's output is looked at.
const floodCheck = 10 * time.Millisecond

// streams are a one-shot driver's standard streams. They are files, as in ink-proof: with pipes, Node.js
// drops what is unwritten when it exits, so that a verdict would depend on how fast we read.
type streams struct {
	stdin, stdout, stderr *os.File
	logged                boundedLog
}

func newStreams(dir, input string) (s *streams, err error) {
	s = &streams{}
	for _, file := range []**os.File{&s.stdin, &s.stdout, &s.stderr} {
		if err == nil {
			*file, err = os.CreateTemp(dir, scratchPrefix)
		}
	}
	if err == nil {
		_, err = s.stdin.WriteAt([]byte(input), 0)
	}
	if err != nil {
		s.remove()
	}
	return s, err
}

// guard waits for the process to end, and meanwhile keeps a flood from filling the disk.
func (s *streams) guard(p *process) {
	ticker := time.NewTicker(floodCheck)
	defer ticker.Stop()
	for {
		select {
		case <-p.exited:
			return
		case <-ticker.C:
		}
		if sizeOf(s.stdout) > MaxOutput {
			p.kill()
		}
		if sizeOf(s.stderr) > MaxOutput {
			s.takeLog()
			// The process shares our position in the file.
			_, _ = s.stderr.Seek(0, io.SeekStart)
			_ = s.stderr.Truncate(0)
		}
	}
}

func (s *streams) takeLog() { _, _ = io.Copy(&s.logged, contentOf(s.stderr)) }

// log returns the bounded stderr of a process that has ended.
func (s *streams) log() string {
	s.takeLog()
	return s.logged.String()
}

// output returns the first keep bytes of stdout, and its whole size.
func (s *streams) output(keep int) (start []byte, size int64, err error) {
	content := contentOf(s.stdout)
	start, err = io.ReadAll(io.LimitReader(content, int64(keep)))
	return start, content.Size(), err
}

func (s *streams) remove() {
	for _, file := range []*os.File{s.stdin, s.stdout, s.stderr} {
		if file != nil {
			_ = file.Close()
			_ = os.Remove(file.Name())
		}
	}
}

func contentOf(file *os.File) *io.SectionReader { return io.NewSectionReader(file, 0, sizeOf(file)) }

func sizeOf(file *os.File) int64 {
	info, err := file.Stat()
	if err != nil {
		return 0
	}
	return info.Size()
}
