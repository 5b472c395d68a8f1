name: inkcpp
suite: ink
roles: [runtime]
language: C++
homepage: https://github.com/JBenda/inkcpp
issues: https://github.com/JBenda/inkcpp/issues
needs:
  - {probe: ["{python}", -c, import pip], install: "Python 3.9 or later, with pip", build: true}
  - {command: c++, install: a C++17 compiler, build: true}
join: installed
files: [../shared/worker.py, ../shared/ink_player.py]
install:
  - ["{python}", -m, pip, install, --disable-pip-version-check, --no-deps, --target, packages, "inkcpp-py=={version}"]
env: {PYTHONPATH: "{dir}/packages"}
# -S hides any other installed copy of the library.
run: ["{python}", -S, -B, "{dir}/shim.py"]
versions:
  - version: 0.1.12
releases: {since: 0.1.11}
