ramka_folder(corpus/formats/conllu USES corpus/lines)
