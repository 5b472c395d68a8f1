package driver

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

const (
	platform        = runtime.GOOS + "/" + runtime.GOARCH
	maxArchiveSize  = 512 << 20
	downloadTimeout = 15 * time.Minute
)

// archive is a zip file to download.
type archive struct {
	URL    string
	SHA256 string
}

// download fetches the driver's archive for this platform, checks it, and unpacks it into dir.
func (d *Driver) download(ctx context.Context, dir string, progress io.Writer) error {
	archives := d.release.Download
	a := cmp.Or(archives[platform], archives[runtime.GOOS])
	if a.URL == "" {
		return fmt.Errorf("there is no archive for %s, only for %s", platform, strings.Join(sortedKeys(archives), ", "))
	}
	address := strings.ReplaceAll(a.URL, "{version}", d.release.Version)
	// Releases reuse their file names, so a mirror keeps the last folder of the address too.
	name := path.Join(path.Base(path.Dir(address)), path.Base(address))
	mirror := os.Getenv("PROOFBOARD_DOWNLOADS")
	if mirror != "" {
		address = strings.TrimSuffix(mirror, "/") + "/" + name
	}
	shown := address
	parsed, err := url.Parse(address)
	if err == nil && parsed.Host != "" {
		parsed.User = nil
		shown = parsed.String()
	}
	_, _ = fmt.Fprintf(progress, "Installing %s: downloading %s\n", d.Implementation, shown)
	data, err := fetch(ctx, address)
	if err != nil {
		const advice = "On a closed network, set PROOFBOARD_DOWNLOADS to a folder or mirror that holds"
		return fmt.Errorf("%w\n%s %s", err, advice, name)
	}
	sum := fmt.Sprintf("%x", sha256.Sum256(data))
	if !strings.EqualFold(sum, a.SHA256) {
		return fmt.Errorf("%s has the SHA-256 %s, and the manifest expects %q", name, sum, a.SHA256)
	}
	return unpack(data, dir)
}

func fetch(ctx context.Context, address string) ([]byte, error) {
	if !strings.HasPrefix(address, "http://") && !strings.HasPrefix(address, "https://") {
		return os.ReadFile(address)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	client := http.Client{Timeout: downloadTimeout}
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the server answered %s", response.Status)
	}
	return io.ReadAll(http.MaxBytesReader(nil, response.Body, maxArchiveSize))
}

// unpack makes every file executable, because archives made on Windows record no run bits.
func unpack(data []byte, dir string) error {
	zipped, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	return fs.WalkDir(zipped, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(zipped, name)
		if err != nil {
			return err
		}
		return file{data: content, executable: true}.writeTo(filepath.Join(dir, name))
	})
}
