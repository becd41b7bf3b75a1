ramka_library(coordinator
  SOURCES blame.cpp coordinator.cpp copies.cpp dispatcher.cpp examiner.cpp file_name.cpp finder.cpp leases.cpp
          ledger_index.cpp planner.cpp roster.cpp settings.cpp supply.cpp survey.cpp text_sample.cpp
  USES ramka_grammar ramka_transport)
