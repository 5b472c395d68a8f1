name: inkling
suite: ink
roles: [interpreter]
language: Rust
homepage: https://github.com/pjohansson/inkling
issues: https://github.com/pjohansson/inkling/issues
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
run: ["{dir}/bin/shim{exe}"]
versions:
  - version: 0.12.5
releases:
  since: 0.12.5
  before:
    - [cargo, add, "inkling@={version}"]
