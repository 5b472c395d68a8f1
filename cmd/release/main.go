// Release builds Proofboard's archives for every platform, with their checksums.
//
//	go run ./cmd/release [-out DIR] [-platforms LIST] VERSION
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

const mainPackage = "./cmd/proofboard"

var documents = []string{"README.md", "CHANGELOG.md", "LICENSE"}

func main() {
	out := flag.String("out", "dist", "the folder for the archives")
	platforms := flag.String("platforms", "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64",
		"the platforms to build for")
	flag.Parse()
	if err := release(flag.Args(), *out, strings.Split(*platforms, ",")); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release(args []string, out string, platforms []string) error {
	if len(args) != 1 || !regexp.MustCompile(`^v\d+\.\d+\.\d+(-[\w.]+)?$`).MatchString(args[0]) {
		return errors.New("give one version, such as v1.2.3, and run this from the root of the checkout")
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var checksums strings.Builder
	for _, platform := range platforms {
		name, archive, err := build(args[0], platform)
		if err == nil {
			err = os.WriteFile(filepath.Join(out, name), archive, 0o644)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "checksums.txt"), []byte(checksums.String()), 0o644)
}

// build returns the archive for one platform. It holds one folder, with the archive's own name.
func build(version, platform string) (name string, archive []byte, err error) {
	goos, goarch, _ := strings.Cut(platform, "/")
	name = fmt.Sprintf("proofboard_%s_%s_%s", version, goos, goarch)
	temp, err := os.MkdirTemp("", "proofboard-release-")
	if err != nil {
		return "", nil, err
	}
	defer func() { _ = os.RemoveAll(temp) }()
	folder := filepath.Join(temp, name)
	linkFlags := "-s -w -X main.version=" + version
	cmd := exec.Command("go", "build", "-trimpath", "-ldflags", linkFlags, "-o", folder+"/", mainPackage)
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+goos, "GOARCH="+goarch), os.Stderr
	if err := errors.Join(cmd.Run(), addDocuments(folder, cmd.Env)); err != nil {
		return "", nil, err
	}
	var packed bytes.Buffer
	if goos == "windows" {
		zipped := zip.NewWriter(&packed)
		err = errors.Join(zipped.AddFS(os.DirFS(temp)), zipped.Close())
		return name + ".zip", packed.Bytes(), err
	}
	err = writeTarball(&packed, temp)
	return name + ".tar.gz", packed.Bytes(), err
}

func writeTarball(w io.Writer, dir string) error {
	compressed := gzip.NewWriter(w)
	tarred := tar.NewWriter(compressed)
	return errors.Join(tarred.AddFS(os.DirFS(dir)), tarred.Close(), compressed.Close())
}

// addDocuments copies our documents, and the licence of each module that is linked in, as those licences require.
func addDocuments(folder string, env []string) error {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}}={{.Dir}}{{end}}{{end}}"
	list := exec.Command("go", "list", "-deps", "-f", format, mainPackage)
	list.Env, list.Stderr = env, os.Stderr
	modules, err := list.Output()
	if err != nil {
		return err
	}
	copies := map[string]string{}
	for _, name := range documents {
		copies[name] = name
	}
	for line := range strings.Lines(string(modules)) {
		module, dir, _ := strings.Cut(strings.TrimSpace(line), "=")
		licences, _ := filepath.Glob(filepath.Join(dir, "[LN][IO][CT][EI][NC]*")) // LICENSE and NOTICE
		for _, file := range licences {
			copies[filepath.Join("licences", module, filepath.Base(file))] = file
		}
	}
	for name, source := range copies {
		target := filepath.Join(folder, name)
		data, err := os.ReadFile(source)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(target), 0o755), os.WriteFile(target, data, 0o644))
		if err != nil {
			return err
		}
	}
	return nil
}
