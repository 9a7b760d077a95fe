# Script mode: fails if a file under the folder SOURCES includes something that layers.cmake does not
# allow it. Link dependencies could not do this, since system headers are visible everywhere.
cmake_minimum_required(VERSION 3.20)

macro(layer name)
  set(allowed_in_${name} ${name} ${ARGN})
endmacro()
include(${CMAKE_CURRENT_LIST_DIR}/layers.cmake)

# Gives the layer of a path such as games/ball/view/box.hpp, in the game's own name.
function(layer_of path result)
  string(REGEX MATCH "^(games/[^/]+/[^/]+|games/[^/]+|hosts/[^/]+|[^/]+)/" folder "${path}")
  set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE paths RELATIVE ${SOURCES} ${SOURCES}/*.cpp ${SOURCES}/*.hpp)
foreach(path IN LISTS paths)
  layer_of(${path} layer)
  string(REGEX MATCH "^games/[^/]+" game "${layer}")
  string(REGEX REPLACE "^games/[^/]+" GAME line_name "${layer}")
  if(NOT DEFINED allowed_in_${line_name})
    message(FATAL_ERROR "src/${path} is in no layer. Add its folder to src/cmake/layers.cmake.")
  endif()
  string(REPLACE GAME "${game}" allowed "${allowed_in_${line_name}}")

  file(STRINGS ${SOURCES}/${path} catches REGEX "} catch \\(")
  if(catches AND NOT layer MATCHES "^(saves|platform|os|cli|hosts/desktop|games/.*/command|games/paint/(files|solver))$")
    message(FATAL_ERROR "src/${path} may not catch exceptions; see src/hosts/web/program.cmake.")
  endif()

  file(STRINGS ${SOURCES}/${path} includes REGEX "^[ \t]*#[ \t]*include")
  foreach(line IN LISTS includes)
    if(line MATCHES "[<\"](imgui|GLFW|glad|GL|sqlite3|SQLiteCpp|stb|CLI)")
      set(used ${CMAKE_MATCH_1})
    elseif(line MATCHES "\"(.*/.*)\"")
      layer_of(${CMAKE_MATCH_1} used)
    else()
      continue()
    endif()
    if(NOT used IN_LIST allowed)
      message(FATAL_ERROR "src/${path} may not use ${used}; see src/cmake/layers.cmake: ${line}")
    endif()
  endforeach()
endforeach()
