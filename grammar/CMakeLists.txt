ramka_folder(grammar/compiler USES corpus/tags tally/sums EXPOSES absl::inlined_vector)
ramka_embed(ramka_grammar_compiler ud_rules rules/ud.rules)
ramka_folder(grammar/engine USES corpus/sentences grammar/compiler)
