# Leaves engine_platform with the sources of the system that it is built for.
file(GLOB windows_sources ${CMAKE_CURRENT_LIST_DIR}/windows_*.cpp)
if(WIN32)
  set_property(TARGET engine_platform PROPERTY SOURCES ${windows_sources})
  target_link_libraries(engine_platform PRIVATE winmm)
  # `std::codecvt<wchar_t, char>::do_in`, which windows_files.cpp replaces.
  set(widen _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
  target_compile_definitions(engine_platform PRIVATE ENGINE_WIDEN="__wrap_${widen}")
  target_link_options(engine_platform INTERFACE LINKER:--wrap=${widen},--undefined=__wrap_${widen})
else()
  set_source_files_properties(${windows_sources} PROPERTIES HEADER_FILE_ONLY ON)
endif()
