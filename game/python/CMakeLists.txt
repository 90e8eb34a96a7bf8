# The extension module `lander._native`. pyproject.toml builds this; see docs/python.md.
find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

file(GLOB module_sources CONFIGURE_DEPENDS module/*.cpp)
nanobind_add_module(game_python_module NOMINSIZE NB_SUPPRESS_WARNINGS ${module_sources})
set_target_properties(game_python_module PROPERTIES OUTPUT_NAME _native INSTALL_RPATH_USE_LINK_PATH ON)
set_target_properties(nanobind-static PROPERTIES UNITY_BUILD OFF)
target_compile_definitions(game_python_module PRIVATE LANDER_VERSION="${PROJECT_VERSION}")
target_link_options(game_python_module PRIVATE LINKER:--as-needed)
lander_compile_options(game_python_module)
install(TARGETS game_python_module LIBRARY DESTINATION lander COMPONENT python)

nanobind_add_stub(game_python_stub MODULE _native OUTPUT _native.pyi
  PYTHON_PATH $<TARGET_FILE_DIR:game_python_module> DEPENDS game_python_module)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_native.pyi DESTINATION lander COMPONENT python)
