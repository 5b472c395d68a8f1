# Whichever inklecate is on PATH. It has no way to tell its version.
name: inklecate
suite: ink
roles: [compiler, runtime]
kind: one-shot
language: C#
homepage: https://github.com/inkle/ink
issues: https://github.com/inkle/ink/issues
join: found
reference: true
needs:
  - {command: inklecate, install: inklecate on PATH}
env: {DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1"}
run: [inklecate]
