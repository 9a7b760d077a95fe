find_package(doctest REQUIRED)

add_library(parlour_test_support OBJECT main.cpp)
parlour_add_batch(parlour_test_support support support toy/doubling.cpp)
target_include_directories(parlour_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(parlour_test_support PUBLIC parlour_library doctest::doctest)
# GCC compiles -Og as quickly as -O0, and brute force runs several times as fast.
target_compile_options(parlour_test_support PUBLIC $<IF:$<CXX_COMPILER_ID:GNU>,-Og,-O0>)
target_precompile_headers(parlour_test_support PRIVATE support/player.hpp support/testing.hpp)
# It has to define doctest's implementation before including it.
set_source_files_properties(main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
target_compile_definitions(parlour_test_support PUBLIC
  DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  PARLOUR_BINARY="$<TARGET_FILE:parlour>"
  PARLOUR_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  CMAKE_PROGRAM="${CMAKE_COMMAND}")

add_executable(parlour_tests)
parlour_add_batch(parlour_tests rules base games fuzz/parsers.cpp fuzz/samples_test.cpp)
parlour_add_batch(parlour_tests screens ui toy/doubling_test.cpp)
parlour_add_batch(parlour_tests program cli hosts released store window)
target_link_libraries(parlour_tests PRIVATE parlour_test_support)
target_precompile_headers(parlour_tests REUSE_FROM parlour_test_support)
add_dependencies(parlour_tests parlour)

# One test alone, so that tests/sanitize need not build the rest.
add_executable(parlour_monkey EXCLUDE_FROM_ALL ui/monkey_test.cpp)
target_link_libraries(parlour_monkey PRIVATE parlour_test_support)
target_precompile_headers(parlour_monkey REUSE_FROM parlour_test_support)

# Each file is a test of its own, so that CTest can run files side by side.
file(GLOB_RECURSE test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
# A file in which nothing ran is in no batch above.
set(failures "\n0 passed, 0 failed, 0 skipped")
if(EXISTS ${PROJECT_SOURCE_DIR}/../shared)
  list(APPEND failures "failed, [1-9][0-9]* skipped")
endif()
foreach(file IN LISTS test_files)
  add_test(NAME ${file} COMMAND parlour_tests --source-file=*/tests/${file})
  set_tests_properties(${file} PROPERTIES FAIL_REGULAR_EXPRESSION "${failures}"
    ENVIRONMENT XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/data)
endforeach()
# The longest go first, so that no core is left waiting at the end.
set_tests_properties(window/crash_test.cpp ui/monkey_test.cpp PROPERTIES COST 100)

find_library(CADICAL_LIBRARY cadical)
if(CADICAL_LIBRARY)
  file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
  add_executable(parlour_bench EXCLUDE_FROM_ALL
    support/fake_host.cpp support/player.cpp support/process.cpp support/screen.cpp
    support/simulated_players.cpp)
  parlour_add_batch(parlour_bench bench ${bench_sources})
  target_include_directories(parlour_bench PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(parlour_bench PRIVATE parlour_library ${CADICAL_LIBRARY})
  target_compile_definitions(parlour_bench PRIVATE
    PARLOUR_BINARY="$<TARGET_FILE:parlour>" PARLOUR_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    PARLOUR_BARE_BINARY="$<TARGET_FILE:parlour_bare>")
  add_executable(parlour_bare EXCLUDE_FROM_ALL bench/bare/main.cpp)
  target_link_libraries(parlour_bare PRIVATE imgui glfw X11::X11 parlour_warnings)
  add_dependencies(parlour_bench parlour parlour_bare)
endif()

# tests/fuzz/run builds this.
if(PARLOUR_SANITIZE MATCHES "fuzzer-no-link")
  add_executable(parlour_fuzz fuzz/main.cpp fuzz/parsers.cpp)
  target_include_directories(parlour_fuzz PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(parlour_fuzz PRIVATE parlour_library)
  target_link_options(parlour_fuzz PRIVATE -fsanitize=fuzzer)
endif()
