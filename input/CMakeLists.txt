ramka_folder(input/bytes USES runtime/containers runtime/errors)
ramka_folder(input/packing USES input/bytes
             LINKS BZip2::BZip2 PkgConfig::libarchive PkgConfig::libisal PkgConfig::liblzma PkgConfig::libzstd)
ramka_folder(input/text USES input/packing LINKS PkgConfig::libutf8proc)
