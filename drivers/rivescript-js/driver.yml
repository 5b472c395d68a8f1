name: rivescript-js
suite: rivescript
roles: [interpreter]
language: JavaScript
homepage: https://github.com/aichaos/rivescript-js
issues: https://github.com/aichaos/rivescript-js/issues
needs:
  - {command: node, install: Node.js 20 or later}
  - {command: npm, install: "npm, which comes with Node.js", build: true}
files: [../shared/worker.js]
install:
  # The peer dependencies are webpack and Babel: 400 packages that the library never loads.
  - [npm, ci, --ignore-scripts, --legacy-peer-deps, --no-audit, --no-fund]
run: [node, "{dir}/shim.js", "rivescript-{version}"]
versions:
  - version: 2.2.1
  - version: 1.19.0
releases:
  install:
    - [npm, install, --ignore-scripts, --legacy-peer-deps, --no-audit, --no-fund, --prefix, release, "rivescript@{version}"]
  run: [node, "{dir}/shim.js", "{dir}/release/node_modules/rivescript"]
