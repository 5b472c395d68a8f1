name: inklecate
suite: ink
roles: [compiler, runtime]
kind: one-shot
language: C#
homepage: https://github.com/inkle/ink
issues: https://github.com/inkle/ink/issues
join: installed
# Without this, .NET needs the system's ICU library and formats numbers by the user's locale.
env: {DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1"}
run: ["{dir}/inklecate{exe}"]
worker: ../inklecate-worker
bytecode: [18, 21]
versions:
  - version: 1.2.1
    reference: true
    download:
      linux/amd64:
        url: https://github.com/inkle/ink/releases/download/v1.2.1/inklecate_linux.zip
        sha256: 1997ff5bca618c90003ecd5fecb286e7468abb955005a2a185042949642f8fb5
      darwin:
        url: https://github.com/inkle/ink/releases/download/v1.2.1/inklecate_mac.zip
        sha256: 200aae0b4471b38142465559a0640baf143e87fc9a236c68d08e1adde48053cf
      windows:
        url: https://github.com/inkle/ink/releases/download/v1.2.1/inklecate_windows.zip
        sha256: 96bc130f57d134faf3d52019f36ce0879ea015fa7e84d280ccc1a9c8d376843f
  - version: 1.1.1
    download:
      linux/amd64:
        url: https://github.com/inkle/ink/releases/download/v1.1.1/inklecate_linux.zip
        sha256: 26f4e188e02536d6e99e73e71d9b13e2c2144187f1368a87e82fd5066176cff8
      darwin:
        url: https://github.com/inkle/ink/releases/download/v1.1.1/inklecate_mac.zip
        sha256: c516402bca5fa249a7712e62591b048b137eba3098c53f9fb85a4253f9b9e2c0
      windows:
        url: https://github.com/inkle/ink/releases/download/v1.1.1/inklecate_windows.zip
        sha256: 6f317cb4c59bf1b31c6dd61e80c6a2287a1d8c241a703f0586f736ae00871aab
