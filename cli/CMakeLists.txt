add_executable(ramka
  aggregator.cpp attempt.cpp command.cpp compare.cpp output_file.cpp result_options.cpp console.cpp coordinator.cpp counting_options.cpp counts.cpp
  evaluate.cpp evaluation_text.cpp explanation.cpp grammar.cpp keygen.cpp lexicon.cpp main.cpp manual.cpp
  parse.cpp progress.cpp query.cpp reading_options.cpp report.cpp run.cpp serve.cpp status.cpp train.cpp verb_text.cpp worker.cpp)
target_link_libraries(ramka PRIVATE ramka_aggregator ramka_coordinator ramka_web ramka_worker CLI11::CLI11)
set_target_properties(ramka PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
