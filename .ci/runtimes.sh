#!/bin/bash
# Lints the C# and Go programs of docs/other-runtimes.md, and runs them outside the checkout.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=.ci/common.sh
. .ci/common.sh

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# plays COMMAND...: it must print the refusal and the result, and nothing else.
plays() {
    "$@" 2>&1 | tee "$scratch/output"
    printf '%s\n' "The pawn on f7 is pinned by the queen on h5." "White has won." |
        diff - "$scratch/output"
}

step "C# and Go: tools"
need gcc libc6-dev pkg-config
tools=$PWD/target/tools/runtimes
if [ ! -x "$tools/bin/go" ] || [ ! -x "$tools/lib/dotnet/dotnet" ]; then
    # go-nocgo only leaves out conda's C compiler. cgo works with the system's.
    micromamba create -qy -p "$tools" --override-channels -c conda-forge go-nocgo=1.26 dotnet-sdk=10.0
fi
export PATH=$tools/bin:$tools/lib/dotnet:$PATH

step "C# and Go: the library and the programs"
prefix=$scratch/prefix
make -s install PREFIX="$prefix"
mkdir "$scratch"/{csharp,go}
sh tests/block.sh csharp docs/other-runtimes.md >"$scratch/csharp/FirstGame.cs"
sh tests/block.sh go docs/other-runtimes.md >"$scratch/go/main.go"
# The tools' settings and caches stay out of the user's home.
export DOTNET_CLI_HOME=$scratch XDG_{CONFIG,CACHE,DATA}_HOME="$scratch/xdg"

step "C#: lint and run"
cd "$scratch/csharp"
export DOTNET_ROOT=$tools/lib/dotnet DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 \
    DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true DOTNET_GENERATE_ASPNET_CERTIFICATE=false
echo '<configuration><packageSources><clear /></packageSources></configuration>' >nuget.config
# C# 9 is Unity's version of the language.
cat >FirstGame.csproj <<'END'
<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net10.0</TargetFramework>
    <LangVersion>9.0</LangVersion>
    <AnalysisMode>Recommended</AnalysisMode>
    <!-- A first game needs no namespace. -->
    <NoWarn>CA1050</NoWarn>
  </PropertyGroup>
</Project>
END
dotnet build --disable-build-servers --verbosity quiet -warnaserror --output built
dotnet format whitespace --folder --include FirstGame.cs --verify-no-changes
cp "$prefix/lib/libchess.so" built
plays built/FirstGame

step "Go: lint and run"
cd "$scratch/go"
export CGO_ENABLED=1 CC=gcc GOTOOLCHAIN=local GOPROXY=off PKG_CONFIG_PATH=$prefix/lib/pkgconfig
go telemetry off
gofmt main.go | diff main.go -
go vet main.go
LD_LIBRARY_PATH=$prefix/lib plays go run main.go
