ramka_library(grammar
  SOURCES automaton.cpp clauses.cpp compiler.cpp grammar.cpp lexer.cpp moves.cpp namer.cpp observer.cpp parser.cpp
          pattern.cpp pattern_reader.cpp prospects.cpp recipe.cpp scripts.cpp symbol.cpp tree_layout.cpp
          word_symbols.cpp
  USES ramka_corpus absl::inlined_vector)
foreach(name paper polish ud)
  ramka_embed(ramka_grammar ${name}_rules rules/${name}.rules)
endforeach()
