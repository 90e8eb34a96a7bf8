# Written against release 1.0, and never edited: it uses each header that the release installed.
cmake_minimum_required(VERSION 3.25)
project(frozen LANGUAGES CXX)

find_package(lander 1.0 REQUIRED)

add_executable(uses_engine engine.cpp)
target_link_libraries(uses_engine PRIVATE lander::engine)

add_executable(uses_simulation simulation.cpp)
target_link_libraries(uses_simulation PRIVATE lander::simulation)
