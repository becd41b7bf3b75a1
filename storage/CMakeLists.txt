ramka_library(storage SOURCES folder.cpp store.cpp USES ramka_tally PRIVATE PkgConfig::rocksdb)
