ramka_library(input
  SOURCES codec.cpp file.cpp stream.cpp tar.cpp text.cpp unpacked_stream.cpp
  USES fmt::fmt absl::strings
  PRIVATE BZip2::BZip2 PkgConfig::libarchive PkgConfig::libisal PkgConfig::liblzma PkgConfig::libutf8proc
          PkgConfig::libzstd)
