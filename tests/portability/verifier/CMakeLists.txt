# A project of its own, so that a cross-compiler needs none of the game's window or sound libraries.
cmake_minimum_required(VERSION 3.25)
project(verifier LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)
include(${root}/cmake/layers.cmake)

function(verifier_part name)
  list(TRANSFORM ARGN PREPEND ${root})
  list(TRANSFORM ARGN APPEND .cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${root})
  lander_compile_options(${name})
  set_property(GLOBAL APPEND PROPERTY parts ${name})
endfunction()

if(CMAKE_CROSSCOMPILING)
  add_compile_definitions(FMT_HEADER_ONLY)
  set(libraries -static)
else()
  add_compile_definitions(TOML_HEADER_ONLY=0 TOML_SHARED_LIB=1)
  set(libraries tomlplusplus fmt)
endif()

verifier_part(replays game/replay/*_replay)
verifier_part(levels game/levels/checks game/levels/generator game/levels/level game/levels/level_keys
  game/levels/read_level game/levels/warnings game/levels/spin_warning game/levels/write_level game/levels/fingerprint game/levels/mission_*)
verifier_part(sim game/sim/*)
verifier_part(data engine/data/*_advice engine/data/diagnostic engine/data/document engine/data/encoding engine/data/keys
  engine/data/read_* engine/data/spelling engine/data/syntax_* engine/data/toml_guard engine/data/toml_tokens)
verifier_part(core engine/core/files engine/core/polygon engine/core/segment_tree engine/core/trigonometry engine/core/utf8)
# Parsing does no arithmetic that an optimiser could change, and takes the longest to optimise.
target_compile_options(data PRIVATE -O0)

get_property(parts GLOBAL PROPERTY parts)
add_executable(verifier main.cpp)
target_link_libraries(verifier PRIVATE ${parts} ${libraries})
