# shellcheck shell=bash
# Helpers for the scripts in this folder.

step() {
    printf '\n== %s (%d s)\n' "$1" "$SECONDS"
}

# Installs the Debian packages that are missing.
need() {
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -Wf '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    # Jobs take turns, since apt refuses a second caller.
    "${as_root[@]}" flock /etc/apt apt-get update -qq
    "${as_root[@]}" flock /etc/apt env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# What bindings/java/mvn-offline.sh works with, and any other packages that are given.
# shellcheck disable=SC2120
need_maven() {
    need default-jdk-headless maven python3 gcc libjna-java junit5 libsurefire-java \
        libmaven-{compiler,enforcer,jar,resources}-plugin-java "$@"
}

# Puts the linters, maturin and pytest in target/venv.
need_python_tools() {
    if [ ! -x target/venv/bin/pip ]; then
        python3 -c 'import ensurepip' 2>/dev/null || need python3-venv
        python3 -m venv target/venv
    fi
    target/venv/bin/pip install --quiet --disable-pip-version-check --no-compile \
        --requirement bindings/python/requirements-dev.txt --requirement benches/requirements.txt
}

# Sets $python to one that has python-chess and the mutation tester's parser.
need_reference_python() {
    need python3-venv
    python3 -m venv target/robustness
    python=target/robustness/bin/python
    $python -m pip install --quiet --disable-pip-version-check --requirement tests/python/requirements.txt
}

# Chromium, Rust for WebAssembly, Node.js, and what SQLite's binding is compiled with.
need_web_tools() {
    need chromium-headless-shell fonts-dejavu-core g++ make libc6-dev python3
    sh bindings/web/scripts/install-rust.sh
    export PATH=$PWD/target/tools/wasm/bin:$PWD/target/tools/node/bin:$PATH
    # Debian 12's Node.js is too old for Vite.
    if ! printf 'v20.19\n%s\n' "$(node --version 2>/dev/null)" | sort --check=quiet --version-sort; then
        micromamba create -qy -p "$PWD/target/tools/node" -c conda-forge nodejs=22
        hash -r
    fi
    # Node's own headers spare node-gyp a download.
    local prefix
    prefix=$(node --print 'path.resolve(process.execPath, "../..")')
    [ ! -d "$prefix/include/node" ] || export npm_config_nodedir=$prefix
}

# It has no ready-made package, and building it takes far longer than running it. So it is not
# optimized, which --debug would not give: its own dev profile optimizes every dependency.
need_semver_checks() {
    export PATH=$PWD/target/tools/semver/bin:$PATH
    local version=0.51.0
    [ "$(cargo-semver-checks --version 2>/dev/null)" != "cargo-semver-checks $version" ] || return 0
    CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_DEBUG=false \
        CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 \
        cargo install --quiet --locked --root target/tools/semver cargo-semver-checks@$version
}
