# What `cmake --install` installs, and the Debian package that CPack makes of it.

include(GNUInstallDirs)
string(TOLOWER ${PROJECT_NAME} name)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/${name})

# Libraries from outside the system's folders, such as conda's, are still found once it is installed.
set_target_properties(parlour PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS parlour)
install(FILES ${here}/games.parlour.Parlour.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES ${here}/games.parlour.Parlour.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo)
install(FILES ${here}/parlour.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)

set(manual_page ${PROJECT_BINARY_DIR}/parlour.6.gz)
add_custom_command(OUTPUT ${manual_page}
  COMMAND gzip --best --no-name --stdout ${here}/parlour.6 > ${manual_page}
  DEPENDS ${here}/parlour.6 COMMENT "Compressing the manual page")
add_custom_target(parlour_manual DEPENDS ${manual_page})
add_dependencies(parlour parlour_manual)
install(FILES ${manual_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

install(FILES README.md CHANGELOG.md DESTINATION ${documents})
install(DIRECTORY docs DESTINATION ${documents} PATTERN make-pictures EXCLUDE)
install(FILES third_party/README.md DESTINATION ${documents}/third_party)
# The licences of what is compiled into the program, in the words of the system's own packages.
foreach(package libimgui-dev libstb-dev python3-glad fonts-inter libfmt-dev libexpected-dev
                libcli11-dev libboost-dev libsqlitecpp-dev rapidjson-dev
                libcereal-dev)
  if(EXISTS /usr/share/doc/${package}/copyright)
    file(REAL_PATH /usr/share/doc/${package}/copyright notice)
    install(FILES ${notice} DESTINATION ${documents}/third_party RENAME ${package}.copyright)
  endif()
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ${name})
set(CPACK_PACKAGE_CONTACT "The Parlour project" CACHE STRING "The Debian package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "five small games that know perfect play")
set(CPACK_PACKAGE_DESCRIPTION "Quick Colour, Guess the Colour, Where Is the Ball?, Change Maker and Knapsack.
Parlour proves each puzzle's par, gives hints that explain, and reviews a game
move by move.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# OpenGL is loaded at run time, where the search for libraries cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "zenity | kdialog")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-core, fonts-noto-cjk")
include(CPack)
