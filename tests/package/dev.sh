#!/usr/bin/env bash
# Runs `./dev build` on made-up systems, whose only other programs are the stubs below.
source "$(dirname "$0")/common.sh"
mkdir -p copy/third_party
cp "$checkout/dev" copy
cp "$checkout"/third_party/*.sh copy/third_party

# stub NAME [OUTPUT]: a program that records its call.
stub() {
  printf '#!/bin/sh\necho "%s $*" >>"%s/calls"\necho "%s"\n' "$1" "$scratch" "${2:-}" >"bin/$1"
  chmod +x "bin/$1"
}

# system GLIBC PACKAGE_MANAGER GCC CMAKE
system() {
  rm -rf bin && mkdir bin
  for tool in bash dirname grep head sort nproc; do ln -s "$(command -v $tool)" bin; done
  for tool in sudo ninja pkg-config dpkg-query "$2"; do stub "$tool"; done
  stub uname Linux
  stub id 1000
  stub getconf "glibc $1"
  stub c++ "$3"
  stub cmake "cmake version $4"
}

# expect EXIT_CODE SUDO_CALLS WORDS
expect() {
  local code=0
  : >calls
  env -u CXX PATH="$scratch/bin" copy/dev build >said 2>&1 || code=$?
  [[ $code == "$1" && $(grep -c ^sudo calls) == "$2" && $(<said) == *"$3"* ]] && return
  echo "Expected exit code $1, $2 calls of sudo and the words '$3', but the code was $code, after:"
  cat calls said
  exit 1
}

system 2.36 apt-get "" ""
expect 0 2 "Installing: g++"
rm bin/sudo
expect 1 0 "install those as root"

system 2.35 apt-get 11 3.22.1
expect 1 0 $'GCC 12 or Clang 14, or newer\n  CMake 3.25 or newer'
expect 1 0 "On Ubuntu 22.04"
system 2.35 apt-get 12 4.1.0
expect 0 0 "Nothing is installed for you"
grep -q '^cmake --build' calls

system 2.41 dnf 15 ""
expect 1 0 "sudo dnf install"
system 2.42 pacman "" 4.1.0
expect 1 0 "sudo pacman"
stub uname Darwin
expect 1 0 "Linux only"
