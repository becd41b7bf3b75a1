ramka_folder(polish USES input/text)
ramka_embed(ramka_polish polish_model model/polish.model.xz)
ramka_embed(ramka_polish polish_rules rules/polish.rules)
ramka_embed(ramka_polish paper_rules rules/paper.rules)
