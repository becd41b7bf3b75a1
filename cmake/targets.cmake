# ramka_library(NAME SOURCES ... USES ... PRIVATE ...): one folder's library, ramka_NAME.
function(ramka_library name)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES;PRIVATE" ${ARGN})
  add_library(ramka_${name} STATIC ${ARG_SOURCES})
  target_include_directories(ramka_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(ramka_${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE})
endfunction()

# ramka_embed(TARGET NAME FILE): defines `extern const std::string_view ramka::embedded::NAME` as the file's bytes.
function(ramka_embed target name file)
  cmake_path(ABSOLUTE_PATH file)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp)
  configure_file(${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in ${source} @ONLY)
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS ${file})
  target_sources(${target} PRIVATE ${source})
endfunction()
