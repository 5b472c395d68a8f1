name: bink
suite: ink
roles: [runtime]
language: Python over Rust
homepage: https://github.com/bladecoder/blade-ink-python
issues: https://github.com/bladecoder/blade-ink-python/issues
needs:
  - {probe: ["{python}", -c, import pip], install: "Python 3.9 or later, with pip", build: true}
files: [../shared/worker.py, ../shared/ink_player.py, ../shared/ink_line_player.py]
install:
  - ["{python}", -m, pip, install, --disable-pip-version-check, --no-deps, --target, packages, "bink=={version}"]
env: {PYTHONPATH: "{dir}/packages"}
# -S hides any other installed copy of the library.
run: ["{python}", -S, -B, "{dir}/shim.py"]
versions:
  - {version: 0.7.1, bytecode: [18, 21]}
releases: {since: 0.7.0}
