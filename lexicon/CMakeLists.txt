ramka_library(lexicon
  SOURCES booster.cpp counts.cpp distributions.cpp evaluation.cpp features.cpp kinship.cpp learned_entry.cpp priors.cpp profiles.cpp filter.cpp gold.cpp learned.cpp lexicon.cpp measure.cpp
          gold_reader.cpp gold_table.cpp schema.cpp
          slots.cpp statistics.cpp tuning.cpp
  USES ramka_tally
  PRIVATE Boost::headers Threads::Threads ${CSV_LIBRARY} ${XGBOOST_LIBRARY})
target_compile_definitions(ramka_lexicon PUBLIC RAMKA_VERSION="${PROJECT_VERSION}")
ramka_embed(ramka_lexicon polish_model model/polish.model.xz)
