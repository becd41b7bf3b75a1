ramka_library(lexicon
  SOURCES booster.cpp combinations.cpp counts.cpp distributions.cpp ensemble.cpp evaluation.cpp features.cpp
          filter.cpp frame_candidates.cpp frame_features.cpp gold.cpp gold_reader.cpp gold_table.cpp
          importance.cpp kinship.cpp learned.cpp learned_entry.cpp lexicon.cpp listing.cpp measure.cpp
          phrase.cpp polish_model.cpp polish_notation.cpp polish_places.cpp polish_reflexive.cpp priors.cpp
          profiles.cpp relatives.cpp schema.cpp slot_candidates.cpp slot_features.cpp slot_id.cpp slots.cpp
          statistics.cpp training.cpp tuning.cpp verb_features.cpp verb_places.cpp
  USES ramka_tally
  PRIVATE Boost::headers Threads::Threads ${CSV_LIBRARY} ${XGBOOST_LIBRARY})
target_compile_definitions(ramka_lexicon PUBLIC RAMKA_VERSION="${PROJECT_VERSION}")
ramka_embed(ramka_lexicon polish_model model/polish.model.xz)
