# Script mode: puts the static site in SITE, from what was compiled in PROGRAM and the files in PAGE.
#
# All that changes with a release goes in a folder that is named for its contents, so that no cache
# can mix two releases.

file(GLOB scripts ${PAGE}/*.js ${PAGE}/*.css)
list(FILTER scripts EXCLUDE REGEX "service-worker.js$")
file(GLOB icons ${PAGE}/icon-*.png ${PAGE}/*.webmanifest)
list(APPEND icons ${PAGE}/../../desktop/packaging/parlour.svg)
list(APPEND scripts ${PROGRAM}/parlour.js ${PROGRAM}/split/parlour.wasm ${PROGRAM}/split/database.wasm)

set(hashes "")
foreach(path IN LISTS scripts icons ITEMS ${PAGE}/index.html ${PAGE}/service-worker.js)
  file(SHA256 ${path} hash)
  string(APPEND hashes ${hash})
endforeach()
string(SHA256 hash ${hashes})
string(SUBSTRING ${hash} 0 10 RELEASE)

file(REMOVE_RECURSE ${SITE})
file(COPY ${scripts} DESTINATION ${SITE}/${RELEASE})
file(COPY ${icons} DESTINATION ${SITE})
file(GLOB_RECURSE FILES RELATIVE ${SITE} ${SITE}/*)
string(REPLACE ";" " " FILES "${FILES}")

# Chat apps need a picture's whole address. Players never load it, so it is not kept for offline use.
# There is no og:url, since some apps would open that instead of the link, and so lose its puzzle.
string(REGEX REPLACE "(index\\.html|/+)$" "" address "$ENV{PARLOUR_SITE_URL}")
string(REGEX REPLACE "/$" "" address "${address}")
if(address MATCHES "^https?://[^] \"'<>&#?;[]+$")
    file(COPY ${PAGE}/preview.png DESTINATION ${SITE})
    set(PREVIEW "<meta property=\"og:image\" content=\"${address}/preview.png\">
<meta name=\"twitter:card\" content=\"summary_large_image\">")
elseif(NOT address STREQUAL "")
    message(FATAL_ERROR "PARLOUR_SITE_URL must be the site's whole address, such as https://example.org/parlour/")
endif()
# Otherwise each script would be asked for only when the one that imports it has arrived.
file(GLOB modules RELATIVE ${PAGE} ${PAGE}/*.js)
list(FILTER modules EXCLUDE REGEX "^(main|instance|storage|worker|service-worker)\\.js$")
list(TRANSFORM modules REPLACE ".+" "<link rel=\"modulepreload\" href=\"${RELEASE}/\\0\">")
list(JOIN modules "\n" PRELOADS)

foreach(name index.html service-worker.js)
  configure_file(${PAGE}/${name} ${SITE}/${name} @ONLY)
endforeach()

# The licences of what is compiled in, in the words of the system's own packages.
file(WRITE ${SITE}/licences.txt "Parlour contains this software, and Emscripten's run-time library (MIT).\n")
foreach(package libimgui-dev libstb-dev fonts-inter libfmt-dev libexpected-dev libboost-dev
                libsqlitecpp-dev rapidjson-dev libcereal-dev libcsv-dev libmagic-dev zlib1g-dev libwebp-dev)
  if(EXISTS /usr/share/doc/${package}/copyright)
    file(READ /usr/share/doc/${package}/copyright notice)
    file(APPEND ${SITE}/licences.txt "\n==== ${package} ====\n\n${notice}")
  endif()
endforeach()
