ramka_library(web
  SOURCES api.cpp report.cpp server.cpp ${CMAKE_CURRENT_BINARY_DIR}/files.cpp
  USES ramka_query
  PRIVATE PkgConfig::cpp-httplib)

file(GLOB files CONFIGURE_DEPENDS page/*.html page/*.css page/*.js page/*.svg)
foreach(file IN LISTS files CHART_JS)
  cmake_path(GET file FILENAME name)
  string(MAKE_C_IDENTIFIER page_${name} symbol)
  ramka_embed(ramka_web ${symbol} ${file})
  string(APPEND declarations "extern const std::string_view ${symbol};\n")
  string(APPEND branches "  if (name == \"${name}\") return embedded::${symbol};\n")
endforeach()
configure_file(files.cpp.in files.cpp @ONLY)
