ramka_library(worker
  SOURCES blobs.cpp counter.cpp last_words.cpp node.cpp sampler.cpp sums.cpp worker.cpp
  USES ramka_grammar ramka_transport
  PRIVATE Boost::headers)
