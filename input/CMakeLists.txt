ramka_library(input
  SOURCES archive.cpp codec.cpp error.cpp fault.cpp file.cpp parallel.cpp stream.cpp text.cpp unpacked_stream.cpp
  USES ramka_proto fmt::fmt absl::strings Threads::Threads
  PRIVATE BZip2::BZip2 PkgConfig::libarchive PkgConfig::libisal PkgConfig::liblzma PkgConfig::libutf8proc
          PkgConfig::libzstd)
