# Makes a library of a folder: games/ball/view becomes parlour_games_ball_view. Its files may
# include only the LAYERS and the guarded HEADERS named here, or the build fails. FLAT leaves out
# the folders inside it. GLUE is for code that does little work, and is built in less time.
function(parlour_layer folder)
  cmake_parse_arguments(ARG "FLAT;GLUE" "" "LAYERS;HEADERS" ${ARGN})
  if(ARG_FLAT)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp)
  else()
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp)
  endif()
  string(MAKE_C_IDENTIFIER parlour_${folder} target)
  set(allowed ${folder} ${ARG_LAYERS} ${ARG_HEADERS})
  set(check ${CMAKE_CURRENT_SOURCE_DIR}/cmake/check_layer.cmake)
  add_custom_command(OUTPUT ${target}.checked
    COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" "-DALLOWED=${allowed}" -P ${check}
    COMMAND ${CMAKE_COMMAND} -E touch ${target}.checked
    DEPENDS ${files} ${check} COMMENT "Checking the includes of ${folder}" VERBATIM)
  add_library(${target} STATIC ${files} ${target}.checked)
  parlour_batch(${target} ${files})
  if(ARG_GLUE)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
  # No layer waits for another to be compiled.
  set_target_properties(${target} PROPERTIES OPTIMIZE_DEPENDENCIES ON)
  list(TRANSFORM ARG_LAYERS REPLACE "/" "_")
  list(TRANSFORM ARG_LAYERS PREPEND parlour_)
  target_include_directories(${target} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${target} PUBLIC ${ARG_LAYERS} PRIVATE parlour_warnings)
endfunction()

# Compiles files into a library, as parlour::embedded::<function>().
function(parlour_embed target function)
  set(output ${PROJECT_BINARY_DIR}/embedded/${function}.cpp)
  set(embed ${CMAKE_CURRENT_SOURCE_DIR}/cmake/embed.cmake)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DFUNCTION=${function} "-DINPUTS=${ARGN}"
            -P ${embed}
    DEPENDS ${ARGN} ${embed} COMMENT "Embedding ${function}" VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()

if(EMSCRIPTEN)
  set(host web)
else()
  set(host desktop)
endif()

parlour_layer(base FLAT HEADERS stb)
target_sources(parlour_base PRIVATE base/${host}/photos.cpp)
target_link_libraries(parlour_base PUBLIC base_libraries PRIVATE libcsv stb_images)

parlour_layer(engine LAYERS base)
target_compile_definitions(parlour_engine PUBLIC PARLOUR_COMMAND_LINE=$<STREQUAL:${host},desktop>)

parlour_layer(classroom GLUE LAYERS engine base)

parlour_layer(platform FLAT LAYERS base HEADERS imgui glad GL)
target_link_libraries(parlour_platform PUBLIC imgui PRIVATE glad)
file(GLOB shader_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
parlour_embed(parlour_platform shaders ${shader_sources})

parlour_layer(saves GLUE LAYERS platform engine base HEADERS sqlite3 SQLiteCpp)
target_link_libraries(parlour_saves PUBLIC sqlite)

parlour_layer(widgets LAYERS platform base HEADERS imgui)
parlour_embed(parlour_widgets regular_font ${INTER_Regular})
parlour_embed(parlour_widgets bold_font ${INTER_SemiBold})

parlour_layer(view GLUE LAYERS widgets saves platform engine base HEADERS imgui)
parlour_layer(app GLUE LAYERS view widgets saves platform classroom engine base HEADERS imgui)

# Any folder of games/ with a module.cpp is a game. None may include another.
file(GLOB games CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} games/*/module.cpp)
list(TRANSFORM games REPLACE "/module.cpp" "")
foreach(game IN LISTS games)
  set(parts ${game}/view ${game}/rules)
  parlour_layer(${game}/rules LAYERS engine base)
  parlour_layer(${game}/view GLUE
    LAYERS ${game}/rules view widgets saves platform engine base HEADERS imgui)
  if(EMSCRIPTEN)
    # The rest is built to be small.
    string(MAKE_C_IDENTIFIER parlour_${game}/rules rules)
    target_compile_options(${rules} PRIVATE -O3)
  elseif(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${game}/command)
    list(APPEND parts ${game}/command)
    parlour_layer(${game}/command LAYERS ${game}/rules cli platform/desktop platform engine base)
  endif()
  parlour_layer(${game} FLAT GLUE LAYERS ${parts} engine base HEADERS ${game}/command)
endforeach()
parlour_layer(games FLAT GLUE LAYERS ${games} engine)
file(GLOB target_pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/targets/*)
parlour_embed(parlour_games_paint_rules targets ${target_pictures})

include(platform/${host}/program.cmake)
