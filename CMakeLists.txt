cmake_minimum_required(VERSION 3.25)
project(hustings VERSION 0.1.0 LANGUAGES CXX)

option(HUSTINGS_TESTS "Build the tests" OFF)
option(HUSTINGS_SANITIZE "Build with Clang's address and undefined-behaviour sanitizers, and its fuzzer" OFF)
option(HUSTINGS_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-adds would make layouts and statistics differ between processors.
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -ffp-contract=off)
# When it optimizes, GCC 12 reports faults that cannot happen inside std::string, optional and shared_ptr.
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>")
if(HUSTINGS_WERROR)
  add_compile_options(-Werror)
endif()

if(HUSTINGS_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1 -D_GLIBCXX_ASSERTIONS")
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

# The least versions, here and in cmake/layers.cmake, are those of Debian 12. No older ones have been tried.
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(fmt 9.1 REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
# Every shared library adds to the start of every command, so these small ones are linked in where they can be.
foreach(library deflate hyphen pugixml webp webpdemux yaml-cpp)
  find_library(${library}_LIBRARY NAMES lib${library}.a ${library} REQUIRED)
endforeach()
find_package(nlohmann_json 3.11 REQUIRED)
# Lua's C build. In its C++ build each yield throws, and a move costs ten times as much.
find_path(lua_INCLUDE_DIR lua.hpp PATH_SUFFIXES lua5.4 REQUIRED)
find_library(lua_LIBRARY NAMES liblua5.4.a lua5.4 lua REQUIRED)
add_library(lua INTERFACE IMPORTED)
target_include_directories(lua INTERFACE ${lua_INCLUDE_DIR})
target_link_libraries(lua INTERFACE ${lua_LIBRARY})

include(cmake/libraries.cmake)
set_source_files_properties(generator/render/pdf/file.cpp PROPERTIES COMPILE_OPTIONS -std=c++17)  # Its header says why.
set_source_files_properties(generator/formats/pictures/resample.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
set_source_files_properties(generator/render/pdf/file.cpp generator/formats/pictures/resample.cpp
  PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
target_compile_definitions(generator_cli PRIVATE HUSTINGS_VERSION="${PROJECT_VERSION}")

add_executable(hustings generator/cli/main.cpp)
target_link_libraries(hustings PRIVATE generator_cli)
# Layout makes many small objects, and mimalloc serves them faster than glibc. The sanitizers bring their own allocator.
if(NOT HUSTINGS_SANITIZE)
  find_library(mimalloc_LIBRARY mimalloc REQUIRED)
  # mimalloc's operator new aborts when memory runs out. libstdc++'s throws, and calls mimalloc's malloc, so it comes first.
  target_link_options(hustings PRIVATE "LINKER:--push-state,--no-as-needed,-lstdc++,${mimalloc_LIBRARY},--pop-state")
endif()

# Only `studio` loads this, since cpp-httplib brings OpenSSL and Brotli, which would slow the start of every command.
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib>=0.11)
add_library(http_server MODULE generator/studio/http_module.cpp)
target_include_directories(http_server PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(http_server PRIVATE PkgConfig::httplib Threads::Threads)
set_target_properties(http_server PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/hustings)
add_dependencies(hustings http_server)

# The program finds its kits and templates in share/hustings beside itself.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/hustings)
foreach(folder data studio templates)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/hustings/${folder} SYMBOLIC)
endforeach()

include(packaging/install.cmake)

if(HUSTINGS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
