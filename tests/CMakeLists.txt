find_package(GTest REQUIRED)
pkg_check_modules(PDF_READERS REQUIRED IMPORTED_TARGET poppler-cpp libqpdf libpng libturbojpeg libzip)
include(GoogleTest)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS support/*.cpp *_test.cpp)
add_executable(hustings_tests ${test_sources})
# The tests' own code needs no speed, and optimizing it would double the time of a build.
target_compile_options(hustings_tests PRIVATE -O0)
target_precompile_headers(hustings_tests PRIVATE ${common_headers} <gmock/gmock.h>)
target_compile_definitions(hustings_tests PRIVATE
  HUSTINGS_ROOT="${PROJECT_SOURCE_DIR}" HUSTINGS_BUILD="${PROJECT_BINARY_DIR}" HUSTINGS_PROGRAM="$<TARGET_FILE:hustings>"
  HUSTINGS_SANITIZE=$<BOOL:${HUSTINGS_SANITIZE}>)
target_link_libraries(hustings_tests PRIVATE generator_cli PkgConfig::PDF_READERS GTest::gmock GTest::gtest_main)
add_dependencies(hustings_tests hustings reference)
gtest_discover_tests(hustings_tests NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60)

# The studio is driven from Python. Debian's modules are for the system's own, which need not be first on the path.
find_program(SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
file(GLOB studio_tests CONFIGURE_DEPENDS studio/test_*.py)
foreach(file IN LISTS studio_tests)
  cmake_path(GET file STEM name)
  add_test(NAME Studio.${name} COMMAND ${SYSTEM_PYTHON} -B ${file})
  set_tests_properties(Studio.${name} PROPERTIES ENVIRONMENT HUSTINGS=$<TARGET_FILE:hustings>)
endforeach()

if(HUSTINGS_SANITIZE)
  add_executable(fuzz fuzz/main.cpp support/pictures.cpp support/readers.cpp support/scratch_folder.cpp
    support/script_readers.cpp support/setting_reader.cpp)
  target_compile_definitions(fuzz PRIVATE HUSTINGS_ROOT="${PROJECT_SOURCE_DIR}" HUSTINGS_BUILD="${PROJECT_BINARY_DIR}"
    HUSTINGS_PROGRAM="$<TARGET_FILE:hustings>")
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz PRIVATE generator_cli PkgConfig::PDF_READERS GTest::gmock)
else()
  add_library(fuzz OBJECT fuzz/main.cpp)  # So that it is compiled and linted with the rest.
  target_link_libraries(fuzz PRIVATE generator_cli)
endif()

add_executable(solo bench/solo.cpp support/solo_games.cpp)
target_compile_definitions(solo PRIVATE HUSTINGS_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(solo PRIVATE generator_cli)

add_executable(prices bench/prices.cpp)
target_compile_definitions(prices PRIVATE HUSTINGS_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(prices PRIVATE generator_cli)
