ramka_library(query
  SOURCES comparison.cpp coverage.cpp examples.cpp handler.cpp json.cpp judged.cpp search.cpp sheet.cpp sheets.cpp
          source.cpp typed_frame.cpp verb_view.cpp
  USES ramka_lexicon ramka_storage ramka_transport nlohmann_json::nlohmann_json)
