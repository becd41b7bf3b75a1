ramka_library(transport
  SOURCES address.cpp background.cpp client.cpp key.cpp message.cpp network.cpp server.cpp
  USES ramka_input ramka_proto Threads::Threads
  PRIVATE PkgConfig::libzmq)
