ramka_folder(coordinator/survey USES corpus/reading grammar/compiler runtime/threads)
ramka_folder(coordinator/planning USES coordinator/survey)
ramka_folder(coordinator/dispatch USES coordinator/planning transport)
ramka_folder(coordinator USES coordinator/dispatch)
