ramka_library(coordinator
  SOURCES coordinator.cpp dispatcher.cpp examiner.cpp finder.cpp leases.cpp planner.cpp settings.cpp supply.cpp
          survey.cpp
  USES ramka_grammar ramka_transport)
