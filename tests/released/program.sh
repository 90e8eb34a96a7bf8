#!/usr/bin/env bash
# Builds the program that was written against a release on today's installed package, and runs it.
source "$(dirname "$0")/../package/common.sh"
program=$checkout/tests/data/released/$1/program
install_component development
export CMAKE_PREFIX_PATH=$scratch/prefix${2:+:$2} HOME=$scratch XDG_CONFIG_HOME= XDG_DATA_HOME=

cmake -S "$program" -B build "${@:3}"
cmake --build build
build/uses_engine
build/uses_simulation
