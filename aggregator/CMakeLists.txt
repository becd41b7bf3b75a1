ramka_library(aggregator SOURCES aggregator.cpp bookkeeper.cpp manifest.cpp USES ramka_query)
