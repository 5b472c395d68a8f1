# How `proofboard new driver --from` aims each bundled shim at a working copy. The keys under
# `manifest` replace those of the bundled manifest. {copy} is the path that --path gives.
# `path` says what that must be. The paths under `watch` must exist, and so must a match in the
# copy for each pattern under `built`. `omit` lists the bundled files that are then of no use.
bink:
  path: the root of the checkout, with the native libraries in bink/native
  built: [bink/native/*/*bink.*]
  manifest: {install: [], env: {PYTHONPATH: "{copy}"}, watch: ["{copy}/bink"]}
blade-ink:
  path: the jar that ./gradlew jar makes, in runtime/build/libs
  classpath: true
  manifest:
    # The released jar is left out, so that a wrong path is an error and cannot test the release.
    install:
      - [mvn, --batch-mode, --quiet, "dependency:copy-dependencies", -DoutputDirectory=lib, -DexcludeArtifactIds=blade-ink]
      - [javac, --release, "17", -cp, "{copy}{pathsep}lib/*", -d, classes, Shim.java, Player.java, Values.java, ../shared/Worker.java]
      - [jar, --create, --no-compress, --file, lib/shim.jar, -C, classes, .]
    watch: ["{copy}"]
blade-ink-rs:
  path: the root of a checkout of 2.1.0 or later
  built: [runtime/src/runtime.rs]
  before:
    - [cargo, add, bladeink, --path, "{copy}/runtime"]
    - [cargo, add, bladeink-compiler, --path, "{copy}/compiler"]
  manifest: {watch: ["{copy}/runtime", "{copy}/compiler"]}
brink:
  path: the root of the checkout
  before:
    - [cargo, add, brink-compiler, --path, "{copy}/crates/brink-compiler"]
    - [cargo, add, brink-format, --path, "{copy}/crates/internal/brink-format"]
    - [cargo, add, brink-runtime, --path, "{copy}/crates/brink-runtime"]
  manifest: {watch: ["{copy}/crates/brink-compiler", "{copy}/crates/brink-runtime", "{copy}/crates/internal"]}
ink-engine:
  path: the folder that holds the ink_engine package
  manifest: {install: [], env: {PYTHONPATH: "{copy}"}, watch: ["{copy}/ink_engine"]}
inkcpp:
  path: >-
    the folder that holds the built inkcpp_py module. In the checkout, run
    "python3 -m pip install --upgrade --target build/module .", then use --path build/module
  built: [inkcpp_py.*]
  manifest: {install: [], env: {PYTHONPATH: "{copy}"}, watch: ["{copy}"]}
inkjs:
  path: the root of the checkout, after npm install and npm run build
  built: [dist/*.js]
  omit: [package.json, package-lock.json]
  manifest: {install: [], run: [node, "{dir}/shim.js", "{copy}", "{role}"], watch: ["{copy}/dist"]}
inklecate:
  # A .NET build changes the libraries beside the program, and not the program.
  path: the folder, under inklecate/bin, in which "dotnet build inklecate" puts the program
  built: ["inklecate{exe}"]
  manifest: {run: ["{copy}/inklecate{exe}"], watch: ["{copy}"]}
inkling:
  path: the root of the checkout
  before:
    - [cargo, add, inkling, --path, "{copy}"]
  manifest: {watch: ["{copy}/src"]}
inkpython:
  path: the folder that holds the inkpython package
  manifest: {install: [], env: {PYTHONPATH: "{copy}"}, watch: ["{copy}/inkpython"]}
rivescript-go:
  instead: >-
    it is built into Proofboard. In a checkout of Proofboard, run
    "go mod edit -replace github.com/aichaos/rivescript-go=PATH", then "go run ./cmd/proofboard"
rivescript-java:
  path: the jar that ./gradlew jar makes, in rivescript-core/build/libs
  classpath: true
  manifest:
    install:
      - [mvn, --batch-mode, --quiet, "dependency:copy-dependencies", -DoutputDirectory=lib, -DexcludeArtifactIds=rivescript-core]
      - [javac, --release, "17", -cp, "{copy}{pathsep}lib/*", -d, classes, Shim.java, ../shared/Worker.java]
      - [jar, --create, --no-compress, --file, lib/shim.jar, -C, classes, .]
    watch: ["{copy}"]
rivescript-js:
  path: the root of the checkout, after npm install
  built: [node_modules/*/package.json]
  omit: [package.json, package-lock.json]
  manifest: {install: [], run: [node, "{dir}/shim.js", "{copy}"], watch: ["{copy}/src"]}
rivescript-perl:
  path: the root of the checkout
  manifest: {needs: [{command: perl, install: Perl}], env: {PERL5LIB: "{copy}/lib"}, watch: ["{copy}/lib/RiveScript.pm"]}
rivescript-python:
  path: the root of the checkout
  manifest:
    install: [["{python}", -m, pip, install, --disable-pip-version-check, --no-deps, --target, dependencies, six==1.17.0]]
    env: {PYTHONPATH: "{copy}"}
    watch: ["{copy}/rivescript"]
rivescript-rust:
  path: the root of the checkout
  before:
    - [cargo, add, rivescript, --path, "{copy}/rivescript"]
    - [cargo, add, rivescript-core, --path, "{copy}/rivescript-core"]
  manifest: {watch: ["{copy}/rivescript", "{copy}/rivescript-core"]}
