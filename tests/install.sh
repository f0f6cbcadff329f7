#!/bin/bash
# Installs the library and plays a first game from outside the checkout, in each way that the docs
# give. The programs are the docs' own code blocks.
set -euo pipefail
repository=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

block() {
    sh "$repository/tests/block.sh" "$1" "$repository/$2"
}

wins() {
    local output
    output=$("$@")
    [ "${output##*$'\n'}" = "White has won." ] || { echo "$*: $output" >&2; exit 1; }
}

# with_pkg_config LIB: builds and runs the C program, given an installation's lib folder.
with_pkg_config() {
    local flags
    # shellcheck disable=SC2162 # pkg-config escapes spaces with backslashes.
    read -a flags < <(PKG_CONFIG_PATH=$1/pkgconfig pkg-config --cflags --libs chess)
    cc quick_start.c "${flags[@]}" -o from_c
    LD_LIBRARY_PATH=$1 wins ./from_c
}

# with_cmake PREFIX [OPTION...]: builds the project in this folder, and runs its program.
with_cmake() {
    rm -rf build
    cmake -B build -DCMAKE_PREFIX_PATH="$1" "${@:2}" >/dev/null
    cmake --build build >/dev/null
    wins build/quick_start
}

# finds VERSION: does find_package take the installation for a version or a range?
finds() {
    mkdir -p versions
    printf '%s\n' 'cmake_minimum_required(VERSION 3.19)' 'project(versions NONE)' \
        "find_package(chess $1 QUIET)" "message(\"found: \${chess_FOUND}\")" \
        >versions/CMakeLists.txt
    rm -rf versions/build
    cmake -S versions -B versions/build -DCMAKE_PREFIX_PATH="$prefix" 2>&1 | sed -n 's/^found: //p'
}

# Nothing is ever at PREFIX, so all that follows uses an installation that has been moved.
prefix=$scratch/prefix
make -s install PREFIX="$scratch/planned" DESTDIR="$scratch/stage"
mv "$scratch/stage$scratch/planned" "$prefix"
if grep -rlF "$scratch" "$prefix"; then exit 1; fi
cd "$scratch"
block c README.md >quick_start.c
block cpp README.md >quick_start.cpp

echo "pkg-config"
with_pkg_config "$prefix/lib"
read -ra flags < <(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs chess)
c++ -std=c++17 quick_start.cpp "${flags[@]}" -o from_cpp
LD_LIBRARY_PATH=$prefix/lib wins ./from_cpp
sed -n '/A FIRST GAME/,/CONVENTIONS/s/^ \*     //p' "$prefix/include/chess.h" >first.c
cc first.c "${flags[@]}" -o first
[ "$(LD_LIBRARY_PATH=$prefix/lib ./first)" = "Black has won." ]
for page in docs/analysis-board.md docs/analysis.md docs/tables.md; do
    block c $page >example.c
    cc example.c "${flags[@]}" -o example
    LD_LIBRARY_PATH=$prefix/lib ./example | grep -xF "$(block text $page)"
done

if [ "${CHESS_PGN-}" != no ]; then
    echo "chess-pgn"
    echo '1. e4 *' | "$prefix/bin/chess-pgn" check | grep -x '1 game: 1 good, 0 bad'
fi

echo "CMake"
block cmake docs/install.md >CMakeLists.txt
cat >>CMakeLists.txt <<'END'
add_executable(standalone quick_start.c)
target_link_libraries(standalone chess::static)
END
with_cmake "$prefix"
mv build/standalone .

echo "CMake: C++17 under Clang, whose default is older, and C++20 where a project asks for it"
mkdir -p mixed/cpp
cp quick_start.c mixed
cp quick_start.cpp mixed/cpp
echo 'static_assert(__cplusplus >= 202002L); int main() {}' >mixed/cpp/newer.cpp
# C++ is enabled after the package is found, and not in the folder of the C program.
{ block cmake docs/install.md && echo 'add_subdirectory(cpp)'; } >mixed/CMakeLists.txt
cat >mixed/cpp/CMakeLists.txt <<'END'
enable_language(CXX)
foreach(kind chess static)
  add_executable(with_${kind} quick_start.cpp)
  target_link_libraries(with_${kind} chess::${kind})
endforeach()
set(CMAKE_CXX_STANDARD 20)
add_executable(newer newer.cpp)
target_link_libraries(newer chess::chess)
END
cd mixed
with_cmake "$prefix" -DCMAKE_CXX_COMPILER=clang++
wins build/cpp/with_chess
wins build/cpp/with_static
cd ..

echo "CMake: versions and ranges"
version=$(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --modversion chess)
for wanted in "" 0.9 "$version EXACT" "0.9...$version" "$version...<99"; do
    [ "$(finds "$wanted")" = 1 ] || { echo "not found for $wanted" >&2; exit 1; }
done
for wanted in 99 "0.9 EXACT" 0.1...0.9 "0.9...<$version" 98...99; do
    [ "$(finds "$wanted")" = 0 ] || { echo "found for $wanted" >&2; exit 1; }
done

echo "a lib that is a link into the installation, as /lib is to /usr/lib"
mkdir merged
ln -s ../prefix/lib merged/lib
with_pkg_config "$scratch/merged/lib"
with_cmake "$scratch/merged"

echo "an odd prefix, and one whose lib is a link to elsewhere"
odd="$scratch/R&D #1 chess"
mkdir -p "$odd linked" disk/libraries
ln -s ../disk/libraries "$odd linked/lib"
for place in "$odd" "$odd linked"; do
    (umask 077 && make -s -C "$repository" install-built PREFIX="$place/")
    if find "$place/lib/" -type f ! -perm -o=r | grep .; then exit 1; fi
    with_pkg_config "$place/lib"
    with_cmake "$place"
done

echo "LuaJIT"
block lua docs/other-runtimes.md >first_game.lua
LD_LIBRARY_PATH=$prefix/lib wins luajit first_game.lua

echo "the static library, with the installation gone"
rm -r "$prefix"
wins ./standalone
