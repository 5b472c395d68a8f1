module github.com/proofboard/proofboard

go 1.26.0

require (
	github.com/aichaos/rivescript-go v0.4.0
	github.com/fsnotify/fsnotify v1.10.1
	github.com/rogpeppe/go-internal v1.16.0
	github.com/sergi/go-diff v1.4.5
	github.com/spf13/pflag v1.1.0
	github.com/yuin/goldmark v1.8.7
	golang.org/x/sync v0.25.0
	golang.org/x/sys v0.51.0
	golang.org/x/term v0.49.0
	golang.org/x/text v0.45.0
	gopkg.in/yaml.v3 v3.0.1
)

require (
	github.com/mattn/go-shellwords v1.0.12 // indirect
	golang.org/x/tools v0.53.0 // indirect
)
