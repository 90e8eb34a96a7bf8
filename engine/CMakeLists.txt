lander_joint_library(engine_toml engine_data engine_toml_edit)

# A layer may include what it names, and what those in turn name under USES. tests/layers checks that.
lander_layer(platform PRIVATE ${CMAKE_DL_LIBS})
include(platform/system.cmake)
lander_layer(core HOT USES engine_platform glm::glm fmt::fmt tl::expected Threads::Threads PRIVATE utf8::headers)
lander_layer(input USES engine_core)
lander_layer(data USES engine_core PRIVATE tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json utf8::headers)
lander_layer(toml_edit USES engine_data)
lander_layer(audio HOT USES engine_core)
lander_layer(draw HOT USES engine_core)
lander_layer(host USES engine_data engine_input engine_draw)

if(LANDER_DESKTOP OR LANDER_PYTHON OR EMSCRIPTEN)
  lander_layer(gl USES engine_host stb::truetype PRIVATE glad stb::image_write)
  file(GLOB shader_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*.vert ${PROJECT_SOURCE_DIR}/shaders/*.frag)
  lander_embed(engine_gl engine::embedded_shaders ${shader_files})
  lander_embed(engine_gl engine::embedded_fonts
    ${JETBRAINS_MONO_FOLDER}/JetBrainsMono-Regular.ttf ${JETBRAINS_MONO_FOLDER}/JetBrainsMono-Bold.ttf)
endif()

if(LANDER_DESKTOP OR EMSCRIPTEN)
  lander_layer(widgets USES engine_host imgui::imgui)
endif()

if(EMSCRIPTEN)
  set_source_files_properties(platform/linux.cpp gl/egl_context.cpp PROPERTIES HEADER_FILE_ONLY ON)
  target_link_libraries(engine_gl PRIVATE imgui::imgui)
  lander_layer(web USES engine_gl engine_audio emscripten::browser PRIVATE imgui::imgui)
  return()
endif()

if(NOT LANDER_DESKTOP)
  # The Python module has the renderer, without the panels.
  set_source_files_properties(gl/host.cpp gl/painter.cpp PROPERTIES HEADER_FILE_ONLY ON)
  return()
endif()

target_link_libraries(engine_gl PRIVATE imgui::imgui)
lander_layer(audio/openal USES engine_audio PRIVATE OpenAL::OpenAL)
lander_layer(desktop USES engine_gl engine_widgets engine_audio_openal PRIVATE glad glfw stb::image)
if(NOT WIN32)
  target_compile_definitions(engine_desktop PRIVATE LANDER_EGL)
  target_link_libraries(engine_desktop PRIVATE PkgConfig::egl)
endif()

# Optional. Without it, full screen on Wayland takes the first monitor.
pkg_check_modules(wayland QUIET wayland-client)
if(wayland_FOUND)
  target_compile_definitions(engine_desktop PRIVATE LANDER_WAYLAND)
  target_include_directories(engine_desktop SYSTEM PRIVATE ${wayland_INCLUDE_DIRS})
  target_link_libraries(engine_desktop PRIVATE ${wayland_LINK_LIBRARIES})
endif()
