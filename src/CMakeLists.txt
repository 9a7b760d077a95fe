# Makes the library parlour_<name> from the folder <name>. It may include only the LAYERS and the
# guarded HEADERS named here, or the build fails.
function(parlour_layer name)
  cmake_parse_arguments(ARG "" "" "LAYERS;HEADERS" ${ARGN})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.hpp)
  set(allowed ${name} ${ARG_LAYERS} ${ARG_HEADERS})
  set(check ${CMAKE_CURRENT_SOURCE_DIR}/cmake/check_layer.cmake)
  add_custom_command(OUTPUT ${name}.checked
    COMMAND ${CMAKE_COMMAND} -DDIRECTORY=${CMAKE_CURRENT_SOURCE_DIR}/${name}
            "-DALLOWED=${allowed}" -P ${check}
    COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked
    DEPENDS ${files} ${check} COMMENT "Checking the includes of ${name}" VERBATIM)
  add_library(parlour_${name} STATIC ${files} ${name}.checked)
  parlour_batch(parlour_${name} ${files})
  list(TRANSFORM ARG_LAYERS PREPEND parlour_)
  target_include_directories(parlour_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(parlour_${name} PUBLIC ${ARG_LAYERS} PRIVATE parlour_warnings)
endfunction()

# Compiles files into a layer, as parlour::embedded::<function>().
function(parlour_embed layer function)
  set(output ${PROJECT_BINARY_DIR}/embedded/${function}.cpp)
  set(embed ${CMAKE_CURRENT_SOURCE_DIR}/cmake/embed.cmake)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DFUNCTION=${function} "-DINPUTS=${ARGN}"
            -P ${embed}
    DEPENDS ${ARGN} ${embed} COMMENT "Embedding ${function}" VERBATIM)
  target_sources(parlour_${layer} PRIVATE ${output})
endfunction()

parlour_layer(base)
target_link_libraries(parlour_base PUBLIC fmt::fmt tl::expected Threads::Threads cereal::cereal
  PRIVATE PkgConfig::RAPIDJSON libcsv stb_images)

parlour_layer(games LAYERS base)
target_link_libraries(parlour_games PUBLIC Boost::headers)

parlour_layer(picture LAYERS games base HEADERS stb)
target_link_libraries(parlour_picture PRIVATE stb_images PkgConfig::PHOTO)
file(GLOB target_pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/targets/*)
parlour_embed(picture targets ${target_pictures})

parlour_layer(store LAYERS games base HEADERS sqlite3 SQLiteCpp)
target_link_libraries(parlour_store PUBLIC SQLiteCpp SQLite::SQLite3)

parlour_layer(platform LAYERS base HEADERS imgui GLFW glad)
target_link_libraries(parlour_platform PUBLIC imgui PRIVATE glfw glad PkgConfig::FONTCONFIG)
file(GLOB shader_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
parlour_embed(platform shaders ${shader_sources})

parlour_layer(ui LAYERS picture store platform games base HEADERS imgui)
parlour_embed(ui regular_font ${INTER_Regular})
parlour_embed(ui icon ${CMAKE_CURRENT_SOURCE_DIR}/desktop/window-icon.png)
parlour_embed(ui bold_font ${INTER_SemiBold})

parlour_layer(cli LAYERS ui picture store platform games base)
target_link_libraries(parlour_cli PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
set_source_files_properties(cli/command_line.cpp PROPERTIES
  COMPILE_DEFINITIONS PARLOUR_VERSION="${PROJECT_VERSION}")

add_executable(parlour main.cpp)
target_link_libraries(parlour PRIVATE parlour_cli parlour_warnings)
