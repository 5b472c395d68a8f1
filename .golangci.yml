version: "2"
linters:
  default: standard
  enable: [bodyclose, errorlint, gocritic, lll, misspell, revive, unconvert, unparam]
  settings:
    lll:
      line-length: 120
      tab-width: 2
    misspell:
      ignore-rules: [colour, licence, behaviour]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
