ramka_folder(corpus/formats/tei USES corpus/xml)
