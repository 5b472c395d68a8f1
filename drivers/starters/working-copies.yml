# How `proofboard new driver --from` aims each bundled shim at a working copy. The keys under
# `manifest` replace those of the bundled manifest. {copy} is the path that --path gives.
bink:
  path: the folder that holds the bink package
  manifest: {install: [], env: {PYTHONPATH: "{copy}"}, watch: ["{copy}/bink"]}
blade-ink:
  path: the jar that your build made
  classpath: true
  manifest: {watch: ["{copy}"]}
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
  manifest: {install: [], run: [node, --no-opt, "{dir}/shim.js", "{copy}", "{role}"], watch: ["{copy}/dist"]}
inklecate:
  path: the program that your build made
  manifest: {needs: [], run: ["{copy}"], watch: ["{copy}"]}
inkpython:
  path: the folder that holds the inkpython package
  manifest: {install: [], env: {PYTHONPATH: "{copy}"}, watch: ["{copy}/inkpython"]}
rivescript-java:
  path: the rivescript-core jar that your build made
  classpath: true
  manifest: {watch: ["{copy}"]}
rivescript-js:
  path: the root of the checkout
  manifest: {install: [], run: [node, "{dir}/shim.js", "{copy}"], watch: ["{copy}/src"]}
rivescript-perl:
  path: the root of the checkout
  manifest: {needs: [{command: perl, install: Perl}], env: {PERL5LIB: "{copy}/lib"}, watch: ["{copy}/lib"]}
rivescript-python:
  path: the root of the checkout
  manifest:
    install: [["{python}", -m, pip, install, --disable-pip-version-check, --no-deps, --target, dependencies, six==1.17.0]]
    env: {PYTHONPATH: "{copy}"}
    watch: ["{copy}/rivescript"]
rivescript-rust:
  path: the folder of the rivescript crate
  before:
    - [cargo, add, rivescript, --path, "{copy}"]
  manifest: {watch: ["{copy}/src", "{copy}/Cargo.toml"]}
