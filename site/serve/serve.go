// Package serve serves a written site, and nothing else that lies in its folder.
package serve

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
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
	"github.com/proofboard/proofboard/templates"
)

const (
	// A page that is served live waits on changesPath, and reloads when its own version is no longer the newest.
	changesPath = "/_proofboard/changes"
	scriptPath  = "/_proofboard/reload.js"
)

// Server serves one output folder.
type Server struct {
	dir      string
	listener net.Listener

	mu sync.Mutex
	// preview is set once the site is served live.
	preview func(name string) []byte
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

// Show serves the site live: from preview, without waiting for the files on disk, and with
// pages that reload at the next call.
func (s *Server) Show(preview func(name string) []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.preview = preview
	s.version = time.Now().UnixNano()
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

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	preview := s.preview
	version := strconv.FormatInt(s.version, 10)
	changed := s.changed
	s.mu.Unlock()
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	if preview != nil {
		if r.URL.Path == changesPath {
			awaitChange(r, version, changed)
			return
		}
		if data := liveFile(preview, name, version); data != nil {
			http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
			return
		}
	}
	// The list is read each time, because another run may have written to the folder.
	if !slices.Contains(outdir.Files(s.dir), name) {
		http.NotFound(w, r)
		return
	}
	file, err := os.OpenInRoot(s.dir, name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	defer func() { _ = file.Close() }()
	// No modification time: it counts whole seconds, and the site can change twice in one.
	http.ServeContent(w, r, name, time.Time{}, file)
}

// awaitChange returns when the page that asks is out of date.
func awaitChange(r *http.Request, version string, changed <-chan struct{}) {
	if r.URL.RawQuery == version {
		select {
		case <-changed:
		case <-r.Context().Done():
		}
	}
}

func liveFile(preview func(string) []byte, name, version string) []byte {
	if "/"+name == scriptPath {
		return reloadScript
	}
	data := preview(name)
	if path.Ext(name) != ".html" {
		return data
	}
	if data == nil {
		// The page of a half-saved case must come back when the case does.
		data = []byte(templates.Missing)
	}
	const script = `<script src="%s" data-changes="%s?%s"></script>`
	return fmt.Appendf(slices.Clip(data), script, scriptPath, changesPath, version)
}

//go:embed reload.js
var reloadScript []byte
