# Sourced by the scripts beside it. It finds the SDK, and keeps it off the network and out of the home directory.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
out=$root/build-dotnet

# scripts/setup puts an SDK here if the machine has none.
if [ -x "$out/sdk/lib/dotnet/dotnet" ]; then
    export DOTNET_ROOT=$out/sdk/lib/dotnet PATH=$out/sdk/lib/dotnet:$PATH
fi
export DOTNET_CLI_HOME=$out/home DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false
export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_SKIP_WORKLOAD_INTEGRITY_CHECK=1
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_EnableDiagnostics=0
build_options=(--configuration Release --disable-build-servers --verbosity quiet --source "$out/packages")

# Moves into a new folder outside the checkout, where NuGet has never seen the package.
enter_fresh_folder() {
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    export NUGET_PACKAGES=$work/packages
    cp "$root"/dotnet/{Directory.Build.props,global.json} "$work"
    cd "$work"
}

# build_program NAME SOURCE...: installs the package into a new project of these files, which ends up in NAME/out.
build_program() {
    mkdir -p "$1"
    cp "${@:2}" "$1"
    cp "$root/dotnet/tests/Program.csproj" "$1/$1.csproj"
    dotnet build "$1" "${build_options[@]}" --output "$1/out"
}

# build_native_game NAME [SOURCE...]: gives that program the game in C, linked to the library from its package.
build_native_game() {
    cc -O2 -Wall -Wextra -shared -fPIC -I"$root/include" "$root/dotnet/tests/game/game.c" "${@:2}" \
        "$1/out/runtimes/linux-x64/native/libcamrig.so" -Wl,-rpath,'$ORIGIN/runtimes/linux-x64/native' \
        -o "$1/out/libgame.so"
}
