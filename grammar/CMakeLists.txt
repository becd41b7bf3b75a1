ramka_library(grammar
  SOURCES automaton.cpp clauses.cpp compiler.cpp grammar.cpp lexer.cpp namer.cpp parser.cpp pattern.cpp
          pattern_reader.cpp symbol.cpp word_symbols.cpp
  USES ramka_corpus absl::inlined_vector)
foreach(name paper polish ud)
  ramka_embed(ramka_grammar ${name}_rules rules/${name}.rules)
endforeach()
