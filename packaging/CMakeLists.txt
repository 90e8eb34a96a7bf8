include(GNUInstallDirs)
include(game.cmake)
include(development.cmake)
include(cpack.cmake)
