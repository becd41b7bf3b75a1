find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(unit_tests ${sources})
target_link_libraries(unit_tests PRIVATE ramka_aggregator ramka_coordinator ramka_query_output ramka_worker GTest::gmock_main)
gtest_discover_tests(unit_tests DISCOVERY_MODE PRE_TEST WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

# Never built: it tells clang-tidy how to read the fuzz targets, which only a build with RAMKA_FUZZ has.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cpp)
add_library(fuzzers_to_lint OBJECT EXCLUDE_FROM_ALL ${fuzzers})
target_link_libraries(fuzzers_to_lint PRIVATE ramka_lexicon ramka_worker_counting)
