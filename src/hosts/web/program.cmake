# The browser's program, and the site around it.

file(GLOB host_sources CONFIGURE_DEPENDS hosts/web/*.cpp)
list(FILTER host_sources EXCLUDE REGEX "/exports\\.cpp$")
parlour_add_batch(parlour_glue web ${host_sources})

# Nothing calls the exports, so the linker would drop them from a library.
add_executable(parlour hosts/web/exports.cpp)
target_link_libraries(parlour PRIVATE parlour_library embind)
target_link_options(parlour PRIVATE --no-entry
  -sMODULARIZE -sEXPORT_NAME=instantiateParlour -sENVIRONMENT=web,worker
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sEXPORTED_RUNTIME_METHODS=FS,GL)

set(PARLOUR_SITE ${PROJECT_BINARY_DIR}/site CACHE PATH "Where the site goes. It is emptied first.")
add_custom_target(site ALL
  COMMAND ${CMAKE_COMMAND} -DSITE=${PARLOUR_SITE} -DPROGRAM=${PROJECT_BINARY_DIR}/parlour
          -DPAGE=${CMAKE_CURRENT_LIST_DIR}/page -P ${CMAKE_CURRENT_LIST_DIR}/site.cmake
  COMMENT "Gathering the site" VERBATIM)
add_dependencies(site parlour)
