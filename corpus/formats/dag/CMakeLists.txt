ramka_folder(corpus/formats/dag USES corpus/lines)
