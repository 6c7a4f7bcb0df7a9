# `cmake --install`, and the Debian package that `cpack` makes. The tree may be moved anywhere, because the
# program finds share/hustings from its own place.

add_executable(write_reference generator/cli/reference.cpp)
target_compile_definitions(write_reference PRIVATE HUSTINGS_VERSION="${PROJECT_VERSION}")
target_link_libraries(write_reference PRIVATE generator_cli)
add_custom_command(OUTPUT hustings.1 hustings.bash _hustings hustings.fish schemas/kit.json schemas/template.json
  COMMAND write_reference ${PROJECT_BINARY_DIR} DEPENDS write_reference)
add_custom_target(reference ALL DEPENDS hustings.1 hustings.bash)

install(TARGETS hustings DESTINATION bin)
install(TARGETS http_server DESTINATION lib/hustings)
install(DIRECTORY data studio templates DESTINATION share/hustings)
install(DIRECTORY ${PROJECT_BINARY_DIR}/schemas DESTINATION share/hustings)
install(FILES ${PROJECT_BINARY_DIR}/hustings.1 DESTINATION share/man/man1)
install(FILES ${PROJECT_BINARY_DIR}/hustings.bash DESTINATION share/bash-completion/completions RENAME hustings)
install(FILES ${PROJECT_BINARY_DIR}/_hustings DESTINATION share/zsh/vendor-completions)
install(FILES ${PROJECT_BINARY_DIR}/hustings.fish DESTINATION share/fish/vendor_completions.d)
install(DIRECTORY docs DESTINATION share/doc/hustings)
# The manual links to the kits and templates as a checkout has them.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/doc-links)
foreach(folder data templates)
  file(CREATE_LINK ../../hustings/${folder} ${PROJECT_BINARY_DIR}/doc-links/${folder} SYMBOLIC)
endforeach()
install(DIRECTORY ${PROJECT_BINARY_DIR}/doc-links/ DESTINATION share/doc/hustings)
install(FILES README.md LICENSE DESTINATION share/doc/hustings)
install(FILES LICENSE DESTINATION share/doc/hustings RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Hustings project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "print-and-play PDFs from game data")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Hustings turns a spreadsheet or a folder of game data into cards, boards
and rulebooks to print, and plays the same data to check it.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-league-spartan, fonts-sil-charis, fonts-noto-core, fonts-noto-color-emoji")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, hyphen-en-us, hyphen-fr, hyphen-de, xdg-utils")
include(CPack)
