ramka_library(worker
  SOURCES counter.cpp sampler.cpp sums.cpp worker.cpp
  USES ramka_grammar ramka_transport
  PRIVATE Boost::headers)
