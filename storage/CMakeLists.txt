ramka_library(storage
  SOURCES commit.cpp database.cpp folder.cpp migrations.cpp rocks.cpp snapshot.cpp store.cpp
  USES ramka_tally
  PRIVATE PkgConfig::rocksdb)
