# Gives lander::engine and lander::simulation. They are static, so their own libraries are needed too.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(glm)
find_dependency(fmt)
find_dependency(tomlplusplus)
find_dependency(nlohmann_json)
find_dependency(glfw3 3.3)
find_dependency(PkgConfig)
pkg_check_modules(egl REQUIRED QUIET IMPORTED_TARGET egl)
pkg_check_modules(stb REQUIRED QUIET IMPORTED_TARGET stb)
include(${CMAKE_CURRENT_LIST_DIR}/imgui.cmake)

include(${CMAKE_CURRENT_LIST_DIR}/lander-targets.cmake)
