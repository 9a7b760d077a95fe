# Script mode: fails if one of FILES includes a layer, or a guarded library, that is not in ALLOWED.
# Link dependencies cannot do this alone, since system headers are visible everywhere.

foreach(path IN LISTS FILES)
  file(STRINGS "${path}" includes REGEX "^[ \t]*#[ \t]*include")
  foreach(line IN LISTS includes)
    if(line MATCHES "[<\"](imgui|GLFW|glad|GL|sqlite3|SQLiteCpp|stb)")
      set(used "${CMAKE_MATCH_1}")
    elseif(line MATCHES "\"(games/[^/]+/[^/]+|games/[^/]+|platform/desktop|platform/web|[^/\"]+)/")
      set(used "${CMAKE_MATCH_1}")
    else()
      continue()
    endif()
    list(FIND ALLOWED "${used}" position)
    if(position EQUAL -1)
      message(FATAL_ERROR "${path} may not use ${used}: ${line}")
    endif()
  endforeach()
endforeach()
