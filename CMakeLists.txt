cmake_minimum_required(VERSION 3.25)
project(lander VERSION 1.1.0 DESCRIPTION "Lunar Lander, with levels that reload as you edit them" LANGUAGES C CXX)

option(LANDER_WERROR "Treat compiler warnings as errors" OFF)
option(LANDER_DESKTOP "Build the game itself. Off builds only what needs no window, OpenGL or sound card" ON)
option(LANDER_PYTHON "Build the Python module. pyproject.toml turns this on, and the desktop off" OFF)
option(LANDER_TESTS "Build the tests" ON)
option(LANDER_BENCHMARKS "Build the benchmarks, which need the tests" OFF)
option(LANDER_FUZZ "Build the fuzzers too; the fuzz preset has the flags that they need" OFF)
option(LANDER_PRECOMPILE "Parse the standard headers once for all layers" OFF)
set(LANDER_OPTIMISED_LAYERS "" CACHE STRING "Layers to compile with -O1, whatever the build type")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()

if(LANDER_PYTHON)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(CMAKE_C_VISIBILITY_PRESET hidden)
  set(CMAKE_CXX_VISIBILITY_PRESET hidden)
  # An active conda environment is on the PATH, and its headers would be mixed with the system's libraries.
  set(CMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH OFF)
endif()

include(cmake/layers.cmake)
include(cmake/embed.cmake)
include(third_party/dependencies.cmake)

add_subdirectory(engine)
add_subdirectory(game)
add_subdirectory(packaging)

if(LANDER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
