ramka_folder(corpus/formats/vertical USES corpus/lines)
