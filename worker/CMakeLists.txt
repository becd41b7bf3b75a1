ramka_folder(worker/counting USES corpus/reading grammar/engine LINKS Boost::headers)
ramka_folder(worker USES transport worker/counting)
