# Lists many sources in one file, for clang-tidy. Most of its time goes on parsing headers, so a
# batch costs little more than a file. The price is that a namespace's private names must be unique
# within a batch. The target is never built; it only puts the files in compile_commands.json.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/src/*.cpp ${PROJECT_SOURCE_DIR}/tests/*.cpp)
# Each build lints what it alone can compile.
if(EMSCRIPTEN)
  list(FILTER sources INCLUDE REGEX "/src/hosts/web/")
else()
  list(FILTER sources EXCLUDE REGEX "/src/hosts/web/")
endif()
set(folders "")
foreach(source IN LISTS sources)
  file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
  # Xlib's macros, and each main function, need a batch apart.
  if(path MATCHES "x11|/main.cpp")
    string(MAKE_C_IDENTIFIER ${path} folder)
  elseif(path MATCHES "^src/(widgets|view|app|games/[a-z]+/view)/")
    set(folder screens)
  elseif(path MATCHES "^src/(games|cli)")
    set(folder games)
  elseif(path MATCHES "^tests/(games|base|fuzz)/")
    set(folder rule_tests)
  else()
    string(REGEX MATCH "^(tests/bench|[a-z]+)" folder ${path})
    string(MAKE_C_IDENTIFIER ${folder} folder)
  endif()
  list(APPEND folders ${folder})
  string(APPEND includes_${folder} "#include \"${source}\"\n")
endforeach()
list(REMOVE_DUPLICATES folders)

file(REMOVE_RECURSE ${PROJECT_BINARY_DIR}/lint)
add_library(parlour_lint OBJECT EXCLUDE_FROM_ALL)
foreach(folder IN LISTS folders)
  # The static analyser looks inside included sources only when the name starts like this.
  set(batch ${PROJECT_BINARY_DIR}/lint/UnifiedSource-${folder}.cpp)
  file(WRITE ${batch} "${includes_${folder}}")
  target_sources(parlour_lint PRIVATE ${batch})
endforeach()
if(EMSCRIPTEN)
  # em++ adds these by itself, and clang-tidy does not.
  target_compile_options(parlour_lint PRIVATE --target=wasm32-unknown-emscripten
    --sysroot=${EMSCRIPTEN_SYSROOT} "SHELL:-Xclang -iwithsysroot/include/compat")
  target_link_libraries(parlour_lint PRIVATE parlour_library)
  return()
endif()
target_include_directories(parlour_lint PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(parlour_lint PRIVATE parlour_library)
target_compile_definitions(parlour_lint PRIVATE
  $<TARGET_PROPERTY:parlour_tests,COMPILE_DEFINITIONS> PARLOUR_BARE_BINARY="")
