# The browser's program, and the site around it.

# A player waits for the download too, so all but Quick Colour's solver is compiled for size. The
# glue also goes without the code that tidies up as an exception passes. It can throw one, but any
# `catch` in it would be ignored, which check_layers.cmake guards against.
add_library(parlour_catchers OBJECT)
target_link_libraries(parlour_catchers PRIVATE parlour_settings)
target_sources(parlour_library PRIVATE $<TARGET_OBJECTS:parlour_catchers>)
target_compile_options(parlour_kernels PRIVATE -O2)
target_compile_options(parlour_catchers PRIVATE -Oz)
target_compile_options(parlour_glue PRIVATE -Oz -fignore-exceptions)

parlour_add_batch(parlour_kernels solver games/paint/solver)
parlour_add_batch(parlour_catchers catchers saves platform games/paint/files)
parlour_add_batch(parlour_glue base base engine widgets)
parlour_add_batch(parlour_glue app classroom view app games/list.cpp)
foreach(game IN LISTS games)
  get_filename_component(name ${game} NAME)
  parlour_add_batch(parlour_glue ${name}_rules ${game}/rules)
  if(NOT name STREQUAL paint)
    parlour_add_batch(parlour_glue ${name}_rules ${game}/solver ${game}/files)
  endif()
  parlour_add_batch(parlour_glue ${name} ${game}/teaching ${game}/view ${game}/module.cpp)
endforeach()

file(GLOB host_sources CONFIGURE_DEPENDS hosts/web/*.cpp)
list(FILTER host_sources EXCLUDE REGEX "/exports\\.cpp$")
parlour_add_batch(parlour_glue web ${host_sources})

# The site's fonts have only the commonest letters, since the browser draws any others. Dear ImGui
# uses neither hints nor layout tables.
find_program(HB_SUBSET hb-subset NO_CMAKE_FIND_ROOT_PATH REQUIRED)
function(parlour_embed_latin function font)
  set(subset ${PROJECT_BINARY_DIR}/embedded/${function}.otf)
  add_custom_command(OUTPUT ${subset}
    COMMAND ${HB_SUBSET} ${font} --output-file=${subset} --no-hinting --drop-tables+=GSUB,GPOS,GDEF
            --unicodes=20-7E,A0-17F,2013-2026,20AC,2190-2193,2212,2264,2265,2605,2606
    DEPENDS ${font} VERBATIM)
  parlour_embed(parlour_library ${function} ${subset})
endfunction()
parlour_embed_latin(regular_font ${INTER_Regular})
parlour_embed_latin(bold_font ${INTER_SemiBold})

# Nothing calls the exports, so the linker would drop them from a library.
add_executable(parlour hosts/web/exports.cpp)
target_link_libraries(parlour PRIVATE parlour_library embind)
# The names of functions are kept for split.py, which drops them.
target_link_options(parlour PRIVATE --no-entry --profiling-funcs
  -sINCOMING_MODULE_JS_API=instantiateWasm -sGL_TRACK_ERRORS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
  -sMODULARIZE -sEXPORT_NAME=instantiateParlour -sENVIRONMENT=web,worker
  -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=4MB -sMAXIMUM_MEMORY=200MB -sMEMORY_GROWTH_LINEAR_STEP=2MB
  -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sEXPORTED_RUNTIME_METHODS=FS,GL)

execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT
  OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/split/parlour.wasm
  COMMAND python3 ${CMAKE_CURRENT_LIST_DIR}/split.py ${PROJECT_BINARY_DIR}/parlour.wasm $<TARGET_FILE:sqlite>
          ${CMAKE_NM} ${binaryen}/bin ${PROJECT_BINARY_DIR}/split
  DEPENDS parlour ${CMAKE_CURRENT_LIST_DIR}/split.py COMMENT "Splitting off the database" VERBATIM)

set(PARLOUR_SITE ${PROJECT_BINARY_DIR}/site CACHE PATH "Where the site goes. It is emptied first.")
add_custom_target(site ALL
  COMMAND ${CMAKE_COMMAND} -DSITE=${PARLOUR_SITE} -DPROGRAM=${PROJECT_BINARY_DIR}
          -DPAGE=${CMAKE_CURRENT_LIST_DIR}/page -P ${CMAKE_CURRENT_LIST_DIR}/site.cmake
  DEPENDS ${PROJECT_BINARY_DIR}/split/parlour.wasm COMMENT "Gathering the site" VERBATIM)
