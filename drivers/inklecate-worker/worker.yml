# Serves in place of a one-shot inklecate that has its two libraries beside it.
libraries: [ink-engine-runtime.dll, ink_compiler.dll]
needs:
  - {command: dotnet, install: .NET 8 or later}
  - {probe: [dotnet, --version], install: the .NET SDK 8 or later, build: true}
install:
  # The two imports would bring in the settings of whatever project lies above the cache.
  - [dotnet, build, shim.csproj, --configuration, Release, --output, bin, --disable-build-servers,
     "-p:ImportDirectoryBuildProps=false", "-p:ImportDirectoryBuildTargets=false"]
env:
  DOTNET_CLI_TELEMETRY_OPTOUT: "1"
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: "1"
  DOTNET_GENERATE_ASPNET_CERTIFICATE: "false"
  DOTNET_NOLOGO: "1"
  # Without this, .NET needs the system's ICU library and formats numbers by the user's locale.
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1"
  # A debugger's pipes and threads slow each start.
  DOTNET_EnableDiagnostics: "0"
  # Each compile builds a big table of letters, which is costly to collect as a large object. This is 2 MiB, in hex.
  DOTNET_GCLOHThreshold: "200000"
run: [dotnet, "{dir}/bin/shim.dll", "{role}"]
