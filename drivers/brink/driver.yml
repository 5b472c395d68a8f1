name: brink
suite: ink
roles: [compiler, runtime]
format: inkb
language: Rust
homepage: https://github.com/syynth/brink
issues: https://github.com/syynth/brink/issues
needs:
  - {command: cargo, install: Rust 1.88 or later, build: true}
files: [../shared/worker.rs, ../shared/ink.rs]
join: installed
install:
  - [cargo, generate-lockfile]
  - [cargo, install, --locked, --no-track, --path, ., --root, .]
  - [cargo, clean]
# These keep the build, and so cargo clean, away from a shared build folder that the user has set.
env: {CARGO_TARGET_DIR: "{dir}/target", CARGO_BUILD_BUILD_DIR: "{dir}/target"}
run: ["{dir}/bin/shim{exe}", "{role}"]
versions:
  - version: 0.0.17
releases:
  since: 0.0.17
  before:
    - [cargo, add, "brink-compiler@={version}", "brink-format@={version}", "brink-runtime@={version}"]
