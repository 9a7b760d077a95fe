# The desktop's program, with its command line.

parlour_layer(platform/desktop GLUE LAYERS app saves platform engine base HEADERS GLFW glad)
target_link_libraries(parlour_platform_desktop PRIVATE glfw glad PkgConfig::FONTCONFIG X11::X11
  ALSA::ALSA)
parlour_embed(parlour_platform_desktop icon ${CMAKE_CURRENT_SOURCE_DIR}/desktop/window-icon.png)

parlour_layer(cli GLUE LAYERS platform/desktop platform saves classroom engine base)
target_link_libraries(parlour_cli PUBLIC CLI11::CLI11 nlohmann_json::nlohmann_json)
set_source_files_properties(cli/command_line.cpp PROPERTIES
  COMPILE_DEFINITIONS PARLOUR_VERSION="${PROJECT_VERSION}")

add_executable(parlour main.cpp)
target_link_libraries(parlour PRIVATE parlour_games parlour_cli parlour_warnings)
