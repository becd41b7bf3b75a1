ramka_folder(corpus/formats/xces USES corpus/xml)
