name: ink-engine
suite: ink
roles: [runtime]
language: Python
homepage: https://github.com/bschollnick/ink_engine
issues: https://github.com/bschollnick/ink_engine/issues
needs:
  - probe: ["{python}", -c, "import pip, sys; sys.exit(not (3, 12) <= sys.version_info < (3, 15))"]
    install: Python 3.12 to 3.14 as python3, with pip
    build: true
files: [../shared/worker.py, ../shared/ink_player.py]
# Many systems still have an older Python.
join: found
install:
  - ["{python}", -m, pip, install, --disable-pip-version-check, --no-deps, --target, packages, "ink-engine=={version}"]
env: {PYTHONPATH: "{dir}/packages"}
# -S hides any other installed copy of the library.
run: ["{python}", -S, -B, "{dir}/shim.py"]
versions:
  - version: 1.0.0
releases: {since: 1.0.0}
