ramka_folder(corpus/formats/nkjp USES corpus/xml)
