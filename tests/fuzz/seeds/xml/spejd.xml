<cesAna><chunk type="s"><group type="NG"><syntok><orth>śmieje się</orth><lex><base>śmiać się</base></lex>
<tok><orth>śmieje</orth><lex><base>śmiać</base><ctag>fin:sg:ter:imperf</ctag></lex></tok>
<tok><orth>się</orth><lex><base>się</base><ctag>qub</ctag></lex><lex disamb_sh="0"><base>siebie</base><ctag>siebie:acc</ctag></lex></tok>
</syntok></group></chunk><chunk type="s"><tok><orth>i</orth><lex><base>i</base><ctag>conj</ctag></lex></tok></chunk></cesAna>
