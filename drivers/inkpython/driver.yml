name: inkpython
suite: ink
roles: [runtime]
language: Python
homepage: https://github.com/rawktron/inkpython
issues: https://github.com/rawktron/inkpython/issues
needs:
  - {probe: ["{python}", -c, import pip], install: "Python 3.10 or later, with pip", build: true}
files: [../shared/worker.py, ../shared/ink_player.py, ../shared/ink_line_player.py]
install:
  - ["{python}", -m, pip, install, --disable-pip-version-check, --no-deps, --target, packages, "inkpython=={version}"]
env: {PYTHONPATH: "{dir}/packages"}
# -S hides any other installed copy of the library.
run: ["{python}", -S, -B, "{dir}/shim.py"]
versions:
  - version: 0.1.0
releases: {}
