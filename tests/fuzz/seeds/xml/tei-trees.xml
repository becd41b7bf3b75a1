<TEI><s xml:id="s1"><w xml:id="a" lemma="znać" msd="UPosTag=VERB|VerbForm=Fin">Znam</w><pc xml:id="b" msd="UPosTag=PUNCT">.</pc>
<linkGrp><link ana="ud-syn:root" target="#s1 #a"/><link ana="ud-syn:punct" target="#a #b"/></linkGrp></s>
<s xml:id="s2"><w xml:id="c" lemma="tak" msd="UPosTag=PART">Tak</w><linkGrp><link ana="ud-syn:root" target="#s2 #c"/></linkGrp></s></TEI>
