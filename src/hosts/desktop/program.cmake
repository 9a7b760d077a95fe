# The desktop's program, with its command line.

parlour_add_batch(parlour_kernels base base engine platform widgets)
parlour_add_batch(parlour_glue app saves classroom view app games/list.cpp)
foreach(game IN LISTS games)
  get_filename_component(name ${game} NAME)
  parlour_add_batch(parlour_kernels ${name} ${game}/rules ${game}/solver ${game}/files)
  parlour_add_batch(parlour_glue ${name} ${game}/teaching ${game}/view ${game}/module.cpp)
endforeach()
parlour_embed(parlour_library regular_font ${INTER_Regular})
parlour_embed(parlour_library bold_font ${INTER_SemiBold})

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
