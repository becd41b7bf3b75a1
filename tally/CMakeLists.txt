ramka_folder(tally/sums USES input/text)
ramka_folder(tally/coverage USES runtime/containers runtime/errors)
