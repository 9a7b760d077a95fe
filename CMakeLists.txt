cmake_minimum_required(VERSION 3.20)
project(Parlour VERSION 0.3.0 LANGUAGES C CXX)

option(PARLOUR_TESTS "Build the tests and benchmarks" ON)
option(PARLOUR_WERROR "Treat compiler warnings as errors" OFF)
option(PARLOUR_DEV "Compile screens and tests file by file: slower at first, quicker after an edit" OFF)
set(PARLOUR_SANITIZE "" CACHE STRING "Clang's sanitizers, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# By default a precompiled header counts as a system header, which would silence warnings in ours.
set(CMAKE_PCH_PROLOGUE "")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_library(parlour_warnings INTERFACE)
# Designated initialisers leave fields at their defaults on purpose.
target_compile_options(parlour_warnings INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2
  -Wno-missing-field-initializers $<$<BOOL:${PARLOUR_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 sees an overlapping copy in every "text" + std::string, and an unset value in the
  # half of a variant that is not in use.
  target_compile_options(parlour_warnings INTERFACE -Wno-restrict -Wno-maybe-uninitialized)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
  # doctest's macros use __COUNTER__.
  target_compile_options(parlour_warnings INTERFACE -Wno-c2y-extensions)
endif()
if(EMSCRIPTEN)
  # There a size has 32 bits, and amounts that the limits keep small index tables.
  target_compile_options(parlour_warnings INTERFACE -Wno-shorten-64-to-32)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC spends a tenth of its time collecting garbage, unless it may keep this many kilobytes.
  add_compile_options(--param=ggc-min-heapsize=524288)
endif()

if(PARLOUR_SANITIZE)
  add_compile_options(-fsanitize=${PARLOUR_SANITIZE} -fno-sanitize-recover=all -g1 -UNDEBUG
    -fno-omit-frame-pointer -fsanitize-address-use-after-return=never -Wno-unused-command-line-argument
    -fsanitize-ignorelist=${PROJECT_SOURCE_DIR}/third_party/sanitizer-exceptions.txt)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${PARLOUR_SANITIZE})
endif()

include(src/cmake/sources.cmake)
include(third_party/dependencies.cmake)
add_subdirectory(src)
if(EMSCRIPTEN)
  include(.ci/lint.cmake)
  return()
endif()
include(src/hosts/desktop/packaging/install.cmake)

if(PARLOUR_TESTS)
  enable_testing()
  add_subdirectory(tests)
  include(.ci/lint.cmake)
endif()
