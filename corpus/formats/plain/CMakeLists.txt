ramka_folder(corpus/formats/plain USES corpus/lines)
