ramka_library(corpus
  SOURCES batcher.cpp cutter.cpp document_name.cpp format_guess.cpp line_reader.cpp lines.cpp markup.cpp poliqarp_cutter.cpp
          poliqarp_files.cpp poliqarp_reader.cpp print.cpp reader.cpp recognise.cpp sentence.cpp tag.cpp
          universal_tag.cpp vocabulary.cpp words.cpp xml_reader.cpp xml_words.cpp
  USES ramka_tally
  PRIVATE pugixml::pugixml)
