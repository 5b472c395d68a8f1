# Whichever inklecate is on PATH.
name: inklecate
suite: ink
roles: [compiler, runtime]
kind: one-shot
language: C#
homepage: https://github.com/inkle/ink
issues: https://github.com/inkle/ink/issues
join: found
identify: {assembly: ink-engine-runtime.dll, reference: 1.2.1}
needs:
  - {command: inklecate, install: inklecate on PATH}
env: {DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1"}
run: [inklecate]
worker: ../inklecate-worker
