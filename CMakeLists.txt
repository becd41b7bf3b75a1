cmake_minimum_required(VERSION 3.25)
project(ramka VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Learns a valence dictionary from a tagged corpus")

option(RAMKA_TESTS "Build the tests" OFF)
option(RAMKA_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
set(RAMKA_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized) # GCC 12 misreads std::string and Abseil
endif()
if(RAMKA_SANITIZE)
  add_compile_options(-fsanitize=${RAMKA_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${RAMKA_SANITIZE})
endif()
if(RAMKA_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

# From the bottom up: a folder may use only those before it.
foreach(folder proto runtime input tally polish corpus grammar transport storage lexicon query coordinator worker
               aggregator web cli)
  add_subdirectory(${folder})
endforeach()
include(cmake/package.cmake)
if(RAMKA_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(RAMKA_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
