name: blade-ink-rs
suite: ink
roles: [compiler, runtime]
language: Rust
homepage: https://github.com/bladecoder/blade-ink-rs
issues: https://github.com/bladecoder/blade-ink-rs/issues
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
  - version: 2.1.0
releases:
  since: 2.1.0
  before:
    - [cargo, add, "bladeink@={version}", "bladeink-compiler@={version}"]
