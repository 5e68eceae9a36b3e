#!/bin/bash
# Builds a copy of the entry by its own recipe, so with its own sources, flags and libraries. As in
# the competition, its main.cpp is replaced. compiler.sh turns the program into a plugin.
#
# CMake runs this in the build folder, with the compiler to use if the entry's is not installed.
set -euo pipefail

project=$(dirname "$0")
plugin=$PWD/${project##*/}.so
wrapper=$PWD/wrapper.a

# Taken away, so that each build makes it again and comes here to see if the entry has changed.
cmp -s libwrapper.a "$wrapper" || cp libwrapper.a "$wrapper"
rm libwrapper.a

if [[ ! -f $project/entry/Entry.h ]]; then
    echo "$project/entry no longer leads to a folder with Entry.h; point that link at one" >&2
    exit 1
fi
inputs=("$project"/{entry,entry/,pathscope_bridge.*,*.sh} "$wrapper")
if [[ -f $plugin && -z $(find "${inputs[@]}" -cnewer "$plugin" -print -quit) ]]; then
    exit
fi

# Few recipes would survive the spaces and signs that the real paths may have.
work=$(mktemp -d /tmp/pathscope-build-XXXXXX)
trap 'rm -rf "$work"' EXIT
mkdir "$work"/{entry,compilers}
cp "$wrapper" "$work"
# Without what an earlier build left, which was not compiled for a library.
tar -C "$project/entry" -c --dereference --ignore-failed-read --mode=u+w --exclude-vcs \
    --exclude={'*.o',CMakeCache.txt,CMakeFiles,./run,'./index_data/*'} . | tar -C "$work/entry" -x
cp "$project/pathscope_bridge.cpp" "$work/entry/main.cpp"
cp "$project/pathscope_bridge.h" "$work/entry"
install -m 755 "$project/compiler.sh" "$work"

# The usual names, and those with a version that the recipe mentions.
mapfile -t versioned < <(grep -shoE '\<(g\+\+|gcc|clang(\+\+)?)-[0-9]+' \
    "$work"/entry/{compile.sh,[Mm]akefile})
for name in c++ cc g++ gcc clang++ clang "${versioned[@]}"; do
    ln -sf ../compiler.sh "$work/compilers/$name"
done

followRecipe() (
    cd "$work/entry"
    export GPPC_WORK=$work GPPC_PATH=$PATH GPPC_COMPILER=$1 PATH=$work/compilers:$PATH
    # Nothing of ours may change its flags.
    export MAKEFLAGS=-j${CMAKE_BUILD_PARALLEL_LEVEL:-1}
    unset CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS MAKELEVEL
    if [[ -f compile.sh ]]; then
        bash compile.sh
    elif [[ -f Makefile || -f makefile ]]; then
        make
    else
        c++ -O3 -DNDEBUG ./*.cpp
    fi
)

# A recipe may fail later, as when it tries to run its program.
followRecipe "$1" </dev/null || true
if [[ ! -f $work/plugin.so ]]; then
    echo "The entry's recipe linked no program from main.cpp. If no error stands above, see that" \
        "it calls its compiler by a name, such as g++, and not by a path." >&2
    exit 1
fi
# In one step, since the window may be watching it.
cp "$work/plugin.so" "$plugin.part"
mv "$plugin.part" "$plugin"
