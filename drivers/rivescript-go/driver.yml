name: rivescript-go
suite: rivescript
roles: [interpreter]
language: Go
homepage: https://github.com/aichaos/rivescript-go
issues: https://github.com/aichaos/rivescript-go/issues
# Built in: the library is linked into Proofboard, which runs itself as the worker.
run: ["{proofboard}", worker]
versions:
  - version: 0.4.0
