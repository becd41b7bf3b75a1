<TEI><teiHeader><p>About</p><p>it</p></teiHeader><text>
<p><s><w lemma="spać" msd="fin:sg:ter:imperf">Śpi</w> <rs><w lemma="Jan" msd="subst:sg:nom:m1">Jan</w></rs><pc>.</pc></s></p>
<p>Not tagged.</p>
<p><s><w>Doń<w norm="do" lemma="do" msd="UPosTag=ADP"/><w norm="ń" lemma="on" msd="UPosTag=PRON|Case=Gen"/></w></s>
<s><w lemma="padać" msd="UPosTag=VERB" join="right">Pada</w><pc join="left">!</pc></s></p>
</text></TEI>
