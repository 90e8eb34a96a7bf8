# The `development` component: what `find_package(lander)` finds.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME development)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/lander)

# The headers that docs/engine.md tells a program to include. Whatever they include is installed with them.
set(public_headers
  engine/audio/band engine/audio/openal/openal_speaker engine/draw/concave_shape engine/widgets/key_panel
  engine/core/file_watcher engine/core/mailbox engine/core/random engine/core/trigonometry engine/data/key_file
  engine/draw/camera engine/draw/shapes engine/host/loop engine/host/panels engine/host/problem_panel engine/desktop/desktop
  game/levels/read_level game/sim/step game/sim/verdict game/pilots/pilot game/headless/headless_game
)
list(TRANSFORM public_headers APPEND .hpp)
install(CODE "
  set(headers ${public_headers})
  set(checkout \"${PROJECT_SOURCE_DIR}\")
  set(destination \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_INCLUDEDIR}/lander\")")
install(SCRIPT install_headers.cmake)

# Our headers include these headers of fetched libraries. Only `file(INSTALL)` takes files and folders alike.
foreach(path IN LISTS LANDER_FETCHED_HEADERS)
  install(CODE "file(INSTALL \"${path}\" DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_INCLUDEDIR}/lander\")")
endforeach()

# Installs a target as lander::<component>, with every library of this build that it links. A library that two
# components link is exported with the first of them.
function(lander_component component layer)
  get_target_property(target ${layer} NAME)
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${component})
  lander_install_with_links(${component} ${target})
  install(EXPORT lander-${component} NAMESPACE lander:: DESTINATION ${package_folder})
endfunction()

function(lander_install_with_links component link)
  string(REGEX REPLACE "^\\$<LINK_ONLY:(.*)>$" "\\1" target ${link})
  if(NOT TARGET ${target})
    return()
  endif()
  get_target_property(target ${target} NAME)
  get_target_property(imported ${target} IMPORTED)
  get_target_property(installed ${target} LANDER_INSTALLED)
  if(imported OR installed)
    return()
  endif()
  set_target_properties(${target} PROPERTIES LANDER_INSTALLED ON)
  add_dependencies(installable ${target})
  install(TARGETS ${target} EXPORT lander-${component}
    ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/lander INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/lander)
  get_property(links TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES)
  foreach(link IN LISTS links)
    lander_install_with_links(${component} ${link})
  endforeach()
endfunction()

lander_component(simulation game_levels)
# `game` and `engine` both link these. They are exported apart, so that neither needs the other's dependencies.
lander_install_with_links(host engine_host)
lander_install_with_links(host engine_audio)
install(EXPORT lander-host NAMESPACE lander:: DESTINATION ${package_folder})
lander_component(game game_headless)
if(LANDER_DESKTOP)
  lander_component(engine engine_desktop)
endif()

# A program that follows one release's manual builds with every later release, so a request for 1.0 is met too.
include(CMakePackageConfigHelpers)
write_basic_package_version_file(lander-config-version.cmake COMPATIBILITY AnyNewerVersion)
configure_file(lander-config.cmake.in lander-config.cmake @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/lander-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/lander-config-version.cmake
  ../third_party/find/Findimgui.cmake DESTINATION ${package_folder})
