# The functions that turn folders and files into a target's sources.

# Adds the .cpp files under some folders to a target, as one batch. The compiler reads a batch as one
# file, so that its headers are parsed and their templates instantiated only once. The price is that
# private names must be unique within it.
#
# PARLOUR_DEV keeps a rebuild small instead. There the kernels, which have no precompiled header, are
# compiled a folder at a time, and all else a file at a time.
function(parlour_add_batch target batch)
  foreach(path IN LISTS ARGN)
    if(PARLOUR_DEV)
      string(MAKE_C_IDENTIFIER ${path} batch)
    endif()
    set(sources ${path})
    if(NOT path MATCHES "\\.cpp$")
      file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${path}/*.cpp)
    endif()
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${batch})
  endforeach()
  if(NOT PARLOUR_DEV OR target STREQUAL parlour_kernels)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  endif()
endfunction()

# Compiles files into a target, which can then get them from parlour::embedded::<function>().
function(parlour_embed target function)
  set(output ${PROJECT_BINARY_DIR}/embedded/${function}.cpp)
  set(embed ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DFUNCTION=${function} "-DINPUTS=${ARGN}"
            -P ${embed}
    DEPENDS ${ARGN} ${embed} COMMENT "Embedding ${function}" VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()
