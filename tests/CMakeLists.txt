find_package(doctest REQUIRED)

add_library(parlour_test_support OBJECT main.cpp)
parlour_add_batch(parlour_test_support support support toy/doubling.cpp)
target_include_directories(parlour_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(parlour_test_support PUBLIC parlour_library doctest::doctest)
# The tests themselves do little work, and compile in half the time unoptimised.
target_compile_options(parlour_test_support PUBLIC -O0)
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
add_dependencies(parlour_tests parlour)

# One test alone, so that tests/sanitize need not build the rest.
add_executable(parlour_monkey EXCLUDE_FROM_ALL ui/monkey_test.cpp)
target_link_libraries(parlour_monkey PRIVATE parlour_test_support)

add_test(NAME parlour_tests COMMAND parlour_tests)

find_library(CADICAL_LIBRARY cadical)
if(CADICAL_LIBRARY)
  file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
  add_executable(parlour_bench EXCLUDE_FROM_ALL ${bench_sources}
    support/fake_host.cpp support/player.cpp support/process.cpp support/screen.cpp
    support/simulated_players.cpp)
  parlour_add_batch(parlour_bench bench ${bench_sources})
  target_include_directories(parlour_bench PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(parlour_bench PRIVATE
    parlour_library ${CADICAL_LIBRARY})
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
