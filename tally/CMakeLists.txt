ramka_library(tally
  SOURCES evidence.cpp frame.cpp likeness.cpp paths.cpp problems.cpp ranges.cpp table.cpp
  USES ramka_input ramka_proto absl::flat_hash_map)
