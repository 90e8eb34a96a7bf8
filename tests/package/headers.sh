#!/usr/bin/env bash
source "$(dirname "$0")/common.sh"
install_component development
cd prefix/include/lander

installed=$(find engine game -type f)
documented=$(sed -n 's/^| `\(\(engine\|game\)\/[a-z0-9_/]*\.hpp\)`.*/\1/p' "$checkout/docs/engine.md")
expect_same "headers, against docs/engine.md" "$documented" "$installed"

included=$(sed -n 's/^#include "\(.*\)"/\1/p' $installed "$checkout"/{engine,game/pilots,game/headless}/example/main.cpp)
expect_same "headers, against what they and the examples include" "$included" "$installed"
