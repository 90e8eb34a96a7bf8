# The `development` component: what `find_package(lander)` finds.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME development)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/lander)

# A header that is listed here is API for good, and has its line in docs/engine.md.
set(public_headers
  engine/core/file_watcher engine/core/files engine/core/fixed_clock engine/core/geometry engine/core/mailbox
  engine/core/random engine/core/result engine/core/segment_tree engine/core/trigonometry engine/core/utf8
  engine/data/diagnostic engine/data/key_binding engine/data/key_file engine/data/keys engine/data/reading
  engine/input/control engine/input/input_map engine/input/script
  engine/draw/camera engine/draw/colour engine/draw/draw_list engine/draw/renderer engine/draw/shapes engine/draw/text_style
  engine/host/event engine/host/loop engine/host/module engine/host/panels engine/host/problem_panel
  engine/gl/image engine/desktop/desktop engine/desktop/image
  game/sim/command game/sim/ground game/sim/hull game/sim/profile game/sim/rules game/sim/state game/sim/step game/sim/verdict
  game/levels/design game/levels/level game/levels/read_level
  game/pilots/pilot
)
foreach(header IN LISTS public_headers)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ../${header}.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/lander/${folder})
endforeach()

# Users link these two. The layers behind them may change.
set_target_properties(engine_desktop PROPERTIES EXPORT_NAME engine)
set_target_properties(game_levels PROPERTIES EXPORT_NAME simulation)
install(TARGETS engine_platform engine_core engine_data engine_toml_edit engine_input engine_draw engine_host engine_gl engine_desktop glad game_sim game_levels
  EXPORT lander ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/lander INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/lander)
install(EXPORT lander NAMESPACE lander:: FILE lander-targets.cmake DESTINATION ${package_folder})

include(CMakePackageConfigHelpers)
write_basic_package_version_file(lander-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES lander-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/lander-config-version.cmake ../third_party/imgui.cmake
  DESTINATION ${package_folder})
