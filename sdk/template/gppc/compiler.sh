#!/bin/bash
# Stands in for each compiler that the entry's recipe calls. It compiles for a shared library, and
# where the recipe links its program, it links the plugin.
set -euo pipefail

PATH=$GPPC_PATH
name=${0##*/}
if ! compiler=$(command -v "$name"); then
    [[ $name == *++* ]] && compiler=$GPPC_COMPILER || compiler=cc
fi

arguments=()
links=true
output=a.out
previous=
for argument; do
    [[ $previous == -o ]] && output=$argument
    previous=$argument
    case $argument in
    -static | -static-pie | -pie | -no-pie) continue ;;
    -c | -E | -S | -M | -MM | -r | -shared) links=false ;;
    -o?*) output=${argument#-o} ;;
    esac
    arguments+=("$argument")
done
arguments+=(-fPIC -fvisibility=hidden -w "-ffile-prefix-map=$GPPC_WORK/=")

# The program is what takes in the bridge, as a source or as an object. Others are the recipe's own.
if $links && grep -qs pathscope_gppc -- "${arguments[@]}" </dev/null; then
    "$compiler" "${arguments[@]}" -shared -Wl,--no-undefined \
        "-Wl,--whole-archive,$GPPC_WORK/wrapper.a,--no-whole-archive"
    cp -- "$output" "$GPPC_WORK/plugin.so"
else
    exec "$compiler" "${arguments[@]}"
fi
