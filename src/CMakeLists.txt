# The program is compiled in two halves. The kernels do the work that a player or a benchmark waits
# for, and are fully optimised. The glue does little work, and is compiled in far less time.
add_library(parlour_kernels OBJECT)
add_library(parlour_glue OBJECT)
if(PARLOUR_SANITIZE)
  target_compile_options(parlour_kernels PRIVATE -O1)
  target_compile_options(parlour_glue PRIVATE -O0)
elseif(PARLOUR_DEV)
  target_compile_options(parlour_glue PRIVATE -Og)
else()
  target_compile_options(parlour_glue PRIVATE $<$<CONFIG:Release>:-O1>)
endif()

add_library(parlour_settings INTERFACE)
target_include_directories(parlour_settings INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(parlour_settings INTERFACE parlour_dependencies parlour_warnings)
target_compile_definitions(parlour_settings INTERFACE
  PARLOUR_COMMAND_LINE=$<NOT:$<BOOL:${EMSCRIPTEN}>> PARLOUR_VERSION="${PROJECT_VERSION}")
target_link_libraries(parlour_kernels PRIVATE parlour_settings)
target_link_libraries(parlour_glue PRIVATE parlour_settings)

# Parsing these headers takes longer than compiling most of the glue, so it is done only once. The
# kernels go without, because with a precompiled header GCC forgets which of the optimiser's warnings
# the standard library has turned off.
target_precompile_headers(parlour_glue PRIVATE
  base/text.hpp view/checking_view.hpp view/game_views.hpp view/step_through.hpp widgets/text_field.hpp)

# The program and the tests link to this.
add_library(parlour_library STATIC $<TARGET_OBJECTS:parlour_kernels> $<TARGET_OBJECTS:parlour_glue>)
target_link_libraries(parlour_library PUBLIC parlour_settings)

# Any folder of games/ with a module.cpp is a game.
file(GLOB games CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} games/*/module.cpp)
list(TRANSFORM games REPLACE "/module.cpp" "")

file(GLOB shader_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
file(GLOB target_pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/targets/*)
parlour_embed(parlour_library shaders ${shader_sources})
parlour_embed(parlour_library targets ${target_pictures})

file(GLOB_RECURSE all_sources CONFIGURE_DEPENDS *.cpp *.hpp)
add_custom_command(OUTPUT layers.checked
  COMMAND ${CMAKE_COMMAND} -DSOURCES=${CMAKE_CURRENT_SOURCE_DIR}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/check_layers.cmake
  COMMAND ${CMAKE_COMMAND} -E touch layers.checked
  DEPENDS ${all_sources} cmake/check_layers.cmake cmake/layers.cmake
  COMMENT "Checking the layers" VERBATIM)
target_sources(parlour_library PRIVATE layers.checked)

if(EMSCRIPTEN)
  include(hosts/web/program.cmake)
else()
  include(hosts/desktop/program.cmake)
endif()
