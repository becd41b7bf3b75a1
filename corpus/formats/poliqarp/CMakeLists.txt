ramka_folder(corpus/formats/poliqarp USES corpus/format)
