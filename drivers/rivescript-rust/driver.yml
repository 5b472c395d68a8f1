name: rivescript-rust
suite: rivescript
roles: [interpreter]
language: Rust
homepage: https://github.com/aichaos/rivescript-rs
issues: https://github.com/aichaos/rivescript-rs/issues
needs:
  - {command: cargo, install: Rust 1.88 or later, build: true}
files: [../shared/worker.rs]
join: installed
install:
  - [cargo, generate-lockfile]
  - [cargo, install, --locked, --no-track, --path, ., --root, .]
  - [cargo, clean]
# These keep the build, and so cargo clean, away from a shared build folder that the user has set.
env: {CARGO_TARGET_DIR: "{dir}/target", CARGO_BUILD_BUILD_DIR: "{dir}/target"}
run: ["{dir}/bin/shim{exe}"]
versions:
  - version: 0.3.0
releases:
  before:
    - [cargo, add, "rivescript@={version}", "rivescript-core@={version}"]
