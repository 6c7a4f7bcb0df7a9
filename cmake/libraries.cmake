# Makes a static library of each folder in layers.cmake: generator/base is generator_base.

# Compiled once for the generator, and once for the tests. Files still include what they use.
set(common_headers <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <mutex> <optional> <set> <span>
  <stop_token> <string> <variant> <vector> <fmt/format.h> <fmt/ranges.h>)
add_compile_options(-pthread)  # Some packages bring it, and the headers serve only files that agree on it.

function(layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 own "" "" "USES;PACKAGES;TARGETS")
  string(REPLACE "/" "_" name ${folder})
  string(REPLACE "/" "_" used "${own_USES}")

  # Folders inside it that are libraries of their own have come first.
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  get_property(taken GLOBAL PROPERTY taken_sources)
  list(REMOVE_ITEM sources ${taken})
  set_property(GLOBAL APPEND PROPERTY taken_sources ${sources})

  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${used} ${own_TARGETS})
  if(own_PACKAGES)
    pkg_check_modules(${name}_packages REQUIRED IMPORTED_TARGET ${own_PACKAGES})
    target_link_libraries(${name} PUBLIC PkgConfig::${name}_packages)
  endif()
  if(folder MATCHES "^engine/")
    target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O3>)  # The exact odds need their loops vectorized.
  endif()
  if(folder STREQUAL "generator/base")
    target_precompile_headers(${name} PRIVATE ${common_headers})
  elseif(folder MATCHES "^generator/")
    target_precompile_headers(${name} REUSE_FROM generator_base)
  endif()
  if(HUSTINGS_SANITIZE AND folder MATCHES "^generator/|^engine/script")
    target_compile_options(${name} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
endfunction()

# These are programs, and a module.
set_property(GLOBAL PROPERTY taken_sources
  ${PROJECT_SOURCE_DIR}/generator/cli/main.cpp ${PROJECT_SOURCE_DIR}/generator/cli/reference.cpp
  ${PROJECT_SOURCE_DIR}/generator/studio/http_module.cpp)
include(${CMAKE_CURRENT_LIST_DIR}/layers.cmake)

file(GLOB_RECURSE layered_files CONFIGURE_DEPENDS engine/*.[ch]pp generator/*.[ch]pp)
add_custom_command(OUTPUT layers-checked
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_LIST_DIR}/check_layers.cmake
  COMMAND ${CMAKE_COMMAND} -E touch layers-checked
  DEPENDS ${layered_files} ${CMAKE_CURRENT_LIST_DIR}/layers.cmake ${CMAKE_CURRENT_LIST_DIR}/check_layers.cmake
  COMMENT "Checking that includes run one way")
add_custom_target(check_layers ALL DEPENDS layers-checked)
