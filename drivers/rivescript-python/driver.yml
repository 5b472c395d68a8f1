name: rivescript-python
suite: rivescript
roles: [interpreter]
language: Python
homepage: https://github.com/aichaos/rivescript-python
issues: https://github.com/aichaos/rivescript-python/issues
needs:
  - {probe: ["{python}", -c, import pip], install: "Python 3.9 or later, with pip", build: true}
files: [../shared/worker.py]
install:
  - ["{python}", -m, pip, install, --disable-pip-version-check, --no-deps, --target, packages, "rivescript=={version}"]
  # Kept apart, so that it serves a working copy too. The library also declares setuptools, but never loads it.
  - ["{python}", -m, pip, install, --disable-pip-version-check, --no-deps, --target, dependencies, six==1.17.0]
env: {PYTHONPATH: "{dir}/packages"}
# -S hides any other installed copy of the library.
run: ["{python}", -S, -B, "{dir}/shim.py"]
versions:
  - version: 1.15.0
releases: {since: 1.13.0}
