ramka_folder(storage USES tally/sums LINKS PkgConfig::rocksdb)
