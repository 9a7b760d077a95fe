# The desktop's program, with its command line.

# Xlib's macros would break any file that followed them in a batch.
file(GLOB host_sources CONFIGURE_DEPENDS hosts/desktop/*.cpp)
list(FILTER host_sources EXCLUDE REGEX "/(main|codecs|x11_keys)\\.cpp$")
parlour_add_batch(parlour_glue desktop os cli games/*/command ${host_sources})
target_sources(parlour_glue PRIVATE hosts/desktop/x11_keys.cpp)
set_source_files_properties(hosts/desktop/x11_keys.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
parlour_add_batch(parlour_kernels base hosts/desktop/codecs.cpp)
parlour_embed(parlour_library icon ${CMAKE_CURRENT_LIST_DIR}/packaging/window-icon.png)

add_executable(parlour hosts/desktop/main.cpp)
target_link_libraries(parlour PRIVATE parlour_library)
