name: inkjs
suite: ink
roles: [compiler, runtime]
language: JavaScript
homepage: https://github.com/y-lohse/inkjs
issues: https://github.com/y-lohse/inkjs/issues
needs:
  - {command: node, install: Node.js 20 or later}
  - {command: npm, install: "npm, which comes with Node.js", build: true}
files: [../shared/worker.js]
install:
  - [npm, ci, --ignore-scripts, --no-audit, --no-fund]
run: [node, "{dir}/shim.js", "inkjs-{version}", "{role}"]
versions:
  - version: 2.4.0
  - version: 2.3.2
  - version: 2.2.1
  - version: 2.2.0
  - version: 2.1.0
  - {version: 2.0.0, roles: [runtime]}
  - {version: 1.11.0, roles: [runtime]}
  - {version: 1.10.5, roles: [runtime]}
  - {version: 1.9.0, roles: [runtime]}
releases:
  since: 1.8.0
  install:
    - [npm, install, --ignore-scripts, --no-audit, --no-fund, --prefix, release, "inkjs@{version}"]
  run: [node, "{dir}/shim.js", "{dir}/release/node_modules/inkjs", "{role}"]
