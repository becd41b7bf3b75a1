# All that scripts/fuzz runs.
add_custom_target(checkers DEPENDS unit_tests)

function(ramka_fuzzer name library)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE ${library})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(checkers fuzz_${name})
endfunction()

ramka_fuzzer(dictionary ramka_lexicon_dictionaries)
ramka_fuzzer(poliqarp ramka_corpus_reading)
ramka_fuzzer(rules ramka_worker_counting)
ramka_fuzzer(text ramka_corpus_reading)
