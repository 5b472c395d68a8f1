// Package serve serves a written site, and nothing else that lies in its folder.
package serve

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/proofboard/proofboard/engine/outdir"
)

const (
	// A page that is served live waits on changesPath, and reloads when its own version is no longer the newest.
	changesPath = "/_proofboard/changes"
	scriptPath  = "/_proofboard/reload.js"
)

// Server serves one output folder.
type Server struct {
	// Live makes pages reload on Changed. The files on disk stay as they are.
	Live bool

	dir      string
	listener net.Listener

	mu      sync.Mutex
	files   []string
	version int64
	changed chan struct{}
}

// Listen takes the port at once, so that a run does not find it taken only after its work.
func Listen(host string, port int, dir string) (*Server, error) {
	listener, err := net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(port)))
	if err != nil {
		return nil, fmt.Errorf("cannot serve on port %d (%w); choose another with --serve PORT", port, err)
	}
	return &Server{dir: dir, listener: listener, changed: make(chan struct{})}, nil
}

// URL is the address of the site.
func (s *Server) URL() string {
	host, port, _ := net.SplitHostPort(s.listener.Addr().String())
	if ip := net.ParseIP(host); ip.IsUnspecified() || host == "127.0.0.1" {
		host = "localhost"
	}
	return "http://" + net.JoinHostPort(host, port)
}

// Changed tells the server that the site has been written.
func (s *Server) Changed() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.files, s.version = outdir.Files(s.dir), time.Now().UnixNano()
	close(s.changed)
	s.changed = make(chan struct{})
}

// Serve answers requests until ctx ends.
func (s *Server) Serve(ctx context.Context) error {
	server := &http.Server{Handler: s, ReadHeaderTimeout: 10 * time.Second}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(s.listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// Close frees the port.
func (s *Server) Close() { _ = s.listener.Close() }

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	files, version, changed := s.files, strconv.FormatInt(s.version, 10), s.changed
	s.mu.Unlock()
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	_, listed := slices.BinarySearch(files, name)
	switch {
	case s.Live && r.URL.Path == scriptPath:
		http.ServeContent(w, r, scriptPath, time.Time{}, bytes.NewReader(reloadScript))
	case s.Live && r.URL.Path == changesPath:
		if r.URL.RawQuery == version {
			select {
			case <-changed:
			case <-r.Context().Done():
			}
		}
	case listed || slices.Contains(outdir.Files(s.dir), name): // Another run may have written to the folder.
		s.serveFile(w, r, name, version)
	default:
		http.NotFound(w, r)
	}
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request, name, version string) {
	file, err := os.OpenInRoot(s.dir, name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	defer func() { _ = file.Close() }()
	var content io.ReadSeeker = file
	if s.Live && path.Ext(name) == ".html" {
		page, _ := io.ReadAll(file)
		content = bytes.NewReader(fmt.Appendf(page, `<script src="%s" data-changes="%s?%s"></script>`, scriptPath, changesPath, version))
	}
	// No modification time: it counts whole seconds, and the site can change twice in one.
	http.ServeContent(w, r, name, time.Time{}, content)
}

//go:embed reload.js
var reloadScript []byte
