function(lander_compile_options target)
  # Fused multiply-add rounds differently from processor to processor, which would break replays.
  # Assertions stay on in every build, so the tests run the very program that is shipped.
  target_compile_options(${target} PUBLIC -ffp-contract=off PRIVATE -fno-math-errno -UNDEBUG
    -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast -Wnon-virtual-dtor
    -Woverloaded-virtual -Wformat=2 -Wimplicit-fallthrough -Wno-missing-field-initializers
    $<$<BOOL:${LANDER_WERROR}>:-Werror>)
  # MinGW's GCC counts on the registers that its own copy of a template spares, though the linker may keep another.
  if(MINGW)
    target_compile_options(${target} PRIVATE -fno-ipa-ra)
  endif()
endfunction()

# Makes a static library. A HOT one is where the time goes, so it gets all of the build's optimisation.
function(lander_library target hot private_links)
  add_library(${target} STATIC)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_compile_features(${target} PUBLIC cxx_std_20)
  lander_compile_options(${target})
  # A precompiled header suits one level of optimisation, and OpenMP's flag voids it. Two early layers make them.
  set(precompiler engine_input)
  if(hot)
    set(precompiler engine_core)
  endif()
  if(LANDER_PRECOMPILE AND target STREQUAL precompiler)
    target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <cmath> <condition_variable> <deque> <filesystem>
      <functional> <map> <memory> <optional> <set> <span> <thread> <variant> <vector> <fmt/format.h> <glm/vec2.hpp>
      <tl/expected.hpp>)
  elseif(LANDER_PRECOMPILE AND TARGET ${precompiler} AND NOT OpenMP::OpenMP_CXX IN_LIST private_links)
    target_precompile_headers(${target} REUSE_FROM ${precompiler})
  endif()
  if(LANDER_COLD_FLAGS AND NOT hot)
    # With little optimisation, GCC takes a std::optional's value for unset.
    target_compile_options(${target} PRIVATE ${LANDER_COLD_FLAGS} $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  endif()
endfunction()

# Has the layers that follow, which are yet to be declared, share one library. A translation unit spends seconds on
# headers and templates before it gets to its own code, so a few large ones build much sooner than many small ones.
function(lander_joint_library library)
  set(layers_in_${library} ${ARGN} PARENT_SCOPE)
  foreach(layer IN LISTS ARGN)
    set(library_of_${layer} ${library} PARENT_SCOPE)
  endforeach()
endfunction()

# Makes the target <engine|game>_<folder> from the sources in a folder and its sub-FOLDERS.
# It may include only what it USES.
function(lander_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "HOT" "" "FOLDERS;USES;PRIVATE")
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME side)
  string(MAKE_C_IDENTIFIER ${side}_${folder} layer)
  set(library ${layer})
  if(DEFINED library_of_${layer})
    set(library ${library_of_${layer}})
  endif()
  if(NOT TARGET ${library})
    lander_library(${library} ${arg_HOT} "${arg_PRIVATE}")
  endif()
  if(NOT TARGET ${layer})
    add_library(${layer} ALIAS ${library})
  endif()

  list(TRANSFORM arg_FOLDERS REPLACE "(.+)" "${folder}/\\1/*.cpp" OUTPUT_VARIABLE deeper)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${deeper})
  target_sources(${library} PRIVATE ${sources})
  list(REMOVE_ITEM arg_USES ${layers_in_${library}})
  list(REMOVE_ITEM arg_PRIVATE ${layers_in_${library}})
  target_link_libraries(${library} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
endfunction()
