# A layer may include what it names, and what those in turn name under USES. tests/layers checks that.
lander_layer(sim USES engine_core)
lander_layer(levels USES game_sim engine_toml_edit)
lander_layer(pilots USES game_sim)
lander_layer(batch USES game_pilots PRIVATE OpenMP::OpenMP_CXX hwy::hwy)
set_source_files_properties(batch/kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
lander_layer(replay USES game_levels)
lander_layer(profile USES game_replay engine_input)
lander_layer(session USES game_profile game_batch)
lander_layer(audio USES engine_audio)
lander_layer(view USES game_session engine_draw)
lander_layer(editor/model USES game_levels)
lander_layer(editor/ui USES game_editor_model game_view engine_host)
lander_layer(screens/menu USES game_view engine_host)
lander_layer(screens USES game_screens_menu game_editor_ui game_audio)

file(GLOB level_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/levels/*.toml)
lander_embed(game_levels lander::embedded_levels ${level_files})

if(NOT LANDER_DESKTOP)
  return()
endif()

lander_layer(imgui USES game_screens PRIVATE imgui::imgui)

file(GLOB app_sources CONFIGURE_DEPENDS app/*.cpp)
add_executable(lander ${app_sources})
target_link_libraries(lander PRIVATE game_imgui engine_desktop engine_audio_openal CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(lander PRIVATE LANDER_VERSION="${PROJECT_VERSION}")
set_target_properties(lander PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
lander_compile_options(lander)
# Reading options and writing JSON take long to optimise, and no time to run.
target_compile_options(lander PRIVATE -O0)
lander_embed(lander lander::embedded_icon ${PROJECT_SOURCE_DIR}/packaging/lander.png)
