# Compiles files into a target, and defines `std::span<const engine::EmbeddedFile> <function>()` to list them.
# The assembler's .incbin does in an instant what a generated array takes the compiler seconds to do.
function(lander_embed target function)
  string(MAKE_C_IDENTIFIER ${function} stem)
  set(enter ".pushsection .rodata")
  set(leave ".popsection")
  set(hidden "__attribute__((visibility(\"hidden\")))")
  if(WIN32)
    set(enter ".section .rdata")
    set(leave ".text")
    set(hidden "")
  endif()
  set(blobs "")
  set(entries "")
  foreach(path IN LISTS ARGN)
    cmake_path(GET path FILENAME name)
    string(MAKE_C_IDENTIFIER "${stem}_${name}" symbol)
    if(EMSCRIPTEN)
      # WebAssembly's assembler has other sections, and its compiler is new enough for #embed.
      string(APPEND blobs "#pragma clang diagnostic ignored \"-Wc23-extensions\"\n"
        "static const unsigned char ${symbol}[] = {\n#embed \"${path}\"\n, 0};\n")
      string(APPEND entries "      {\"${name}\", {reinterpret_cast<const char*>(${symbol}), sizeof ${symbol} - 1}},\n")
      continue()
    endif()
    string(APPEND blobs
      "asm(R\"(${enter}\n${symbol}: .incbin \"${path}\"\n${symbol}_end: .byte 0\n${leave})\");\n"
      "extern \"C\" ${hidden} const char ${symbol}[], ${symbol}_end[];\n")
    string(APPEND entries "      {\"${name}\", {${symbol}, ${symbol}_end}},\n")
  endforeach()
  string(REGEX MATCH "^(.*)::(.*)$" _ ${function})
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${stem}.cxx)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "engine/core/embedded_file.hpp"
@blobs@
namespace @CMAKE_MATCH_1@ {
std::span<const engine::EmbeddedFile> @CMAKE_MATCH_2@() {
  static const engine::EmbeddedFile files[] = {
@entries@  };
  return files;
}
}
]])
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${ARGN}" SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
