# How `proofboard new driver --from` aims each bundled shim at a working copy. The keys under
# `manifest` replace those of the bundled manifest. {copy} is the path that --path gives.
bink:
  path: the folder that holds the bink package
  manifest: {install: [], env: {PYTHONPATH: "{copy}"}, watch: ["{copy}/bink"]}
blade-ink:
  path: the jar that your build made
  classpath: true
  manifest:
    # The released jar is left out, so that a wrong path is an error and cannot test the release.
    install:
      - [mvn, --batch-mode, --quiet, "dependency:copy-dependencies", -DoutputDirectory=lib, -DexcludeArtifactIds=blade-ink]
      - [javac, --release, "17", -cp, "{copy}{pathsep}lib/*", -d, classes, Shim.java, Player.java, Values.java, ../shared/Worker.java]
      - [jar, --create, --no-compress, --file, lib/shim.jar, -C, classes, .]
    watch: ["{copy}"]
blade-ink-rs:
  path: the root of the checkout
  before:
    - [cargo, add, bladeink, --path, "{copy}/runtime"]
    - [cargo, add, bladeink-compiler, --path, "{copy}/compiler"]
  manifest: {watch: ["{copy}/runtime", "{copy}/compiler"]}
inkcpp:
  path: the folder that holds the built inkcpp_py module
  manifest: {install: [], env: {PYTHONPATH: "{copy}"}, watch: ["{copy}"]}
inkjs:
  path: the root of the checkout, after npm run build
  manifest: {install: [], run: [node, --no-turbo-inlining, "{dir}/shim.js", "{copy}", "{role}"], watch: ["{copy}/dist"]}
inklecate:
  # A .NET build changes the libraries beside the program, and not the program.
  path: the folder that holds the inklecate that your build made
  manifest: {run: ["{copy}/inklecate{exe}"], watch: ["{copy}"]}
inkpython:
  path: the folder that holds the inkpython package
  manifest: {install: [], env: {PYTHONPATH: "{copy}"}, watch: ["{copy}/inkpython"]}
rivescript-java:
  path: the rivescript-core jar that your build made
  classpath: true
  manifest:
    install:
      - [mvn, --batch-mode, --quiet, "dependency:copy-dependencies", -DoutputDirectory=lib, -DexcludeArtifactIds=rivescript-core]
      - [javac, --release, "17", -cp, "{copy}{pathsep}lib/*", -d, classes, Shim.java, ../shared/Worker.java]
      - [jar, --create, --no-compress, --file, lib/shim.jar, -C, classes, .]
    watch: ["{copy}"]
rivescript-js:
  path: the root of the checkout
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
  manifest: {watch: ["{copy}/rivescript", "{copy}/rivescript-core"]}
