<doc id="dom">
<s>
Anna	Anna	subst:sg:nom:f
dziękuje	dziękować	fin:sg:ter:imperf
babci	babcia	subst:sg:dat:f
za	za	prep:acc
piękny	piękny	adj:sg:acc:m3:pos
prezent	prezent	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Matka	matka	subst:sg:nom:f
czeka	czekać	fin:sg:ter:imperf
na	na	prep:acc
list	list	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Dziadek	dziadek	subst:sg:nom:m1
dał	dać	praet:sg:m1:perf
Annie	Anna	subst:sg:dat:f
stary	stary	adj:sg:acc:m3:pos
zegarek	zegarek	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Kot	kot	subst:sg:nom:m2
boi	bać	fin:sg:ter:imperf
się	się	qub
psa	pies	subst:sg:gen:m2
<g/>
.	.	interp
</s>
<s>
Babcia	babcia	subst:sg:nom:f
mieszka	mieszkać	fin:sg:ter:imperf
w	w	prep:loc:nwok
starym	stary	adj:sg:loc:m3:pos
domu	dom	subst:sg:loc:m3
<g/>
.	.	interp
</s>
<s>
Ojciec	ojciec	subst:sg:nom:m1
powiedział	powiedzieć	praet:sg:m1:perf
matce	matka	subst:sg:dat:f
<g/>
,	,	interp
że	że	comp
wróci	wrócić	fin:sg:ter:perf
wieczorem	wieczór	subst:sg:inst:m3
<g/>
.	.	interp
</s>
<s>
Matka	matka	subst:sg:nom:f
kazała	kazać	praet:sg:f:imperf
dzieciom	dziecko	subst:pl:dat:n
zamknąć	zamknąć	inf:perf
okno	okno	subst:sg:acc:n
<g/>
.	.	interp
</s>
<s>
Piotr	Piotr	subst:sg:nom:m1
pomaga	pomagać	fin:sg:ter:imperf
matce	matka	subst:sg:dat:f
w	w	prep:loc:nwok
kuchni	kuchnia	subst:sg:loc:f
<g/>
.	.	interp
</s>
<s>
Dziadek	dziadek	subst:sg:nom:m1
szuka	szukać	fin:sg:ter:imperf
klucza	klucz	subst:sg:gen:m3
<g/>
.	.	interp
</s>
<s>
Babcia	babcia	subst:sg:nom:f
czyta	czytać	fin:sg:ter:imperf
dzieciom	dziecko	subst:pl:dat:n
bajkę	bajka	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Ojciec	ojciec	subst:sg:nom:m1
kupił	kupić	praet:sg:m1:perf
matce	matka	subst:sg:dat:f
kwiaty	kwiat	subst:pl:acc:m3
<g/>
.	.	interp
</s>
<s>
Siostra	siostra	subst:sg:nom:f
prosi	prosić	fin:sg:ter:imperf
brata	brat	subst:sg:acc:m1
o	o	prep:acc
pomoc	pomoc	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Matka	matka	subst:sg:nom:f
rozmawia	rozmawiać	fin:sg:ter:imperf
z	z	prep:inst:nwok
sąsiadką	sąsiadka	subst:sg:inst:f
o	o	prep:loc
pogodzie	pogoda	subst:sg:loc:f
<g/>
.	.	interp
</s>
<s>
Brat	brat	subst:sg:nom:m1
interesuje	interesować	fin:sg:ter:imperf
się	się	qub
muzyką	muzyka	subst:sg:inst:f
<g/>
.	.	interp
</s>
<s>
Anna	Anna	subst:sg:nom:f
tęskni	tęsknić	fin:sg:ter:imperf
za	za	prep:inst
bratem	brat	subst:sg:inst:m1
<g/>
.	.	interp
</s>
<s>
Ten	ten	adj:sg:nom:m3:pos
zegarek	zegarek	subst:sg:nom:m3
należy	należeć	fin:sg:ter:imperf
do	do	prep:gen
dziadka	dziadek	subst:sg:gen:m1
<g/>
.	.	interp
</s>
<s>
Anna	Anna	subst:sg:nom:f
chce	chcieć	fin:sg:ter:imperf
kupić	kupić	inf:perf
kota	kot	subst:sg:acc:m2
<g/>
.	.	interp
</s>
<s>
Babcia	babcia	subst:sg:nom:f
pyta	pytać	fin:sg:ter:imperf
Annę	Anna	subst:sg:acc:f
o	o	prep:acc
szkołę	szkoła	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Dziadek	dziadek	subst:sg:nom:m1
opowiada	opowiadać	fin:sg:ter:imperf
dzieciom	dziecko	subst:pl:dat:n
o	o	prep:loc
wojnie	wojna	subst:sg:loc:f
<g/>
.	.	interp
</s>
<s>
Ojciec	ojciec	subst:sg:nom:m1
wrócił	wrócić	praet:sg:m1:perf
z	z	prep:gen:nwok
pracy	praca	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Anna	Anna	subst:sg:nom:f
pisze	pisać	fin:sg:ter:imperf
list	list	subst:sg:acc:m3
do	do	prep:gen
babci	babcia	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Kot	kot	subst:sg:nom:m2
śpi	spać	fin:sg:ter:imperf
<g/>
.	.	interp
</s>
<s>
Brat	brat	subst:sg:nom:m1
został	zostać	praet:sg:m1:perf
kierowcą	kierowca	subst:sg:inst:m1
<g/>
.	.	interp
</s>
<s>
Matka	matka	subst:sg:nom:f
dba	dbać	fin:sg:ter:imperf
o	o	prep:acc
ogród	ogród	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Piotr	Piotr	subst:sg:nom:m1
uczy	uczyć	fin:sg:ter:imperf
się	się	qub
muzyki	muzyka	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Dziadek	dziadek	subst:sg:nom:m1
uczy	uczyć	fin:sg:ter:imperf
Piotra	Piotr	subst:sg:acc:m1
cierpliwości	cierpliwość	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Po	po	prep:loc
obiedzie	obiad	subst:sg:loc:m3
ojciec	ojciec	subst:sg:nom:m1
dziękował	dziękować	praet:sg:m1:imperf
sąsiadowi	sąsiad	subst:sg:dat:m1
za	za	prep:acc
pomoc	pomoc	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Dzieci	dziecko	subst:pl:nom:n
niecierpliwie	niecierpliwie	adv:pos
czekały	czekać	praet:pl:n:imperf
na	na	prep:acc
kolację	kolacja	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Matka	matka	subst:sg:nom:f
dała	dać	praet:sg:f:perf
sąsiadce	sąsiadka	subst:sg:dat:f
klucz	klucz	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Mała	mały	adj:sg:nom:f:pos
siostra	siostra	subst:sg:nom:f
bała	bać	praet:sg:f:imperf
się	się	qub
ciemności	ciemność	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Piotr	Piotr	subst:sg:nom:m1
mieszkał	mieszkać	praet:sg:m1:imperf
z	z	prep:inst:nwok
bratem	brat	subst:sg:inst:m1
w	w	prep:loc:nwok
Warszawie	Warszawa	subst:sg:loc:f
<g/>
.	.	interp
</s>
<s>
Piotr	Piotr	subst:sg:nom:m1
powiedział	powiedzieć	praet:sg:m1:perf
siostrze	siostra	subst:sg:dat:f
prawdę	prawda	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Dziadek	dziadek	subst:sg:nom:m1
kazał	kazać	praet:sg:m1:imperf
Piotrowi	Piotr	subst:sg:dat:m1
kupić	kupić	inf:perf
chleb	chleb	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Anna	Anna	subst:sg:nom:f
często	często	adv:pos
pomaga	pomagać	fin:sg:ter:imperf
babci	babcia	subst:sg:dat:f
<g/>
.	.	interp
</s>
<s>
Matka	matka	subst:sg:nom:f
szukała	szukać	praet:sg:f:imperf
prezentu	prezent	subst:sg:gen:m3
dla	dla	prep:gen
babci	babcia	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Po	po	prep:loc
kolacji	kolacja	subst:sg:loc:f
ojciec	ojciec	subst:sg:nom:m1
czytał	czytać	praet:sg:m1:imperf
gazetę	gazeta	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Anna	Anna	subst:sg:nom:f
kupiła	kupić	praet:sg:f:perf
świeży	świeży	adj:sg:acc:m3:pos
chleb	chleb	subst:sg:acc:m3
w	w	prep:loc:nwok
sklepie	sklep	subst:sg:loc:m3
<g/>
.	.	interp
</s>
<s>
Dzieci	dziecko	subst:pl:nom:n
prosiły	prosić	praet:pl:n:imperf
babcię	babcia	subst:sg:acc:f
o	o	prep:acc
bajkę	bajka	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Dziadek	dziadek	subst:sg:nom:m1
długo	długo	adv:pos
rozmawiał	rozmawiać	praet:sg:m1:imperf
z	z	prep:inst:nwok
Piotrem	Piotr	subst:sg:inst:m1
<g/>
.	.	interp
</s>
<s>
Dziadek	dziadek	subst:sg:nom:m1
zawsze	zawsze	adv
interesował	interesować	praet:sg:m1:imperf
się	się	qub
polityką	polityka	subst:sg:inst:f
<g/>
.	.	interp
</s>
<s>
Pies	pies	subst:sg:nom:m2
tęsknił	tęsknić	praet:sg:m2:imperf
za	za	prep:inst
dziadkiem	dziadek	subst:sg:inst:m1
<g/>
.	.	interp
</s>
<s>
Ogród	ogród	subst:sg:nom:m3
należał	należeć	praet:sg:m3:imperf
do	do	prep:gen
sąsiadki	sąsiadka	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Dzieci	dziecko	subst:pl:nom:n
chciały	chcieć	praet:pl:n:imperf
wracać	wracać	inf:imperf
do	do	prep:gen
domu	dom	subst:sg:gen:m3
<g/>
.	.	interp
</s>
<s>
Matka	matka	subst:sg:nom:f
pytała	pytać	praet:sg:f:imperf
<g/>
,	,	interp
czy	czy	qub
Piotr	Piotr	subst:sg:nom:m1
wróci	wrócić	fin:sg:ter:perf
<g/>
.	.	interp
</s>
<s>
Babcia	babcia	subst:sg:nom:f
opowiadała	opowiadać	praet:sg:f:imperf
Annie	Anna	subst:sg:dat:f
bajkę	bajka	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Po	po	prep:loc
kolacji	kolacja	subst:sg:loc:f
Anna	Anna	subst:sg:nom:f
wróciła	wrócić	praet:sg:f:perf
do	do	prep:gen
domu	dom	subst:sg:gen:m3
<g/>
.	.	interp
</s>
<s>
Piotr	Piotr	subst:sg:nom:m1
często	często	adv:pos
pisał	pisać	praet:sg:m1:imperf
do	do	prep:gen
siostry	siostra	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Dziadek	dziadek	subst:sg:nom:m1
spał	spać	praet:sg:m1:imperf
po	po	prep:loc
obiedzie	obiad	subst:sg:loc:m3
<g/>
.	.	interp
</s>
<s>
Babcia	babcia	subst:sg:nom:f
została	zostać	praet:sg:f:perf
w	w	prep:loc:nwok
domu	dom	subst:sg:loc:m3
<g/>
.	.	interp
</s>
<s>
Siostra	siostra	subst:sg:nom:f
zawsze	zawsze	adv
dbała	dbać	praet:sg:f:imperf
o	o	prep:acc
porządek	porządek	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Siostra	siostra	subst:sg:nom:f
uczy	uczyć	fin:sg:ter:imperf
się	się	qub
pływać	pływać	inf:imperf
<g/>
.	.	interp
</s>
<s>
Ojciec	ojciec	subst:sg:nom:m1
uczył	uczyć	praet:sg:m1:imperf
syna	syn	subst:sg:acc:m1
pływać	pływać	inf:imperf
<g/>
.	.	interp
</s>
</doc>
<doc id="szkoła">
<s>
Uczeń	uczeń	subst:sg:nom:m1
dziękuje	dziękować	fin:sg:ter:imperf
nauczycielce	nauczycielka	subst:sg:dat:f
za	za	prep:acc
cierpliwość	cierpliwość	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Studenci	student	subst:pl:nom:m1
czekają	czekać	fin:pl:ter:imperf
na	na	prep:acc
wynik	wynik	subst:sg:acc:m3
egzaminu	egzamin	subst:sg:gen:m3
<g/>
.	.	interp
</s>
<s>
Profesor	profesor	subst:sg:nom:m1
dał	dać	praet:sg:m1:perf
studentom	student	subst:pl:dat:m1
trudne	trudny	adj:sg:acc:n:pos
zadanie	zadanie	subst:sg:acc:n
<g/>
.	.	interp
</s>
<s>
Studenci	student	subst:pl:nom:m1
boją	bać	fin:pl:ter:imperf
się	się	qub
egzaminu	egzamin	subst:sg:gen:m3
<g/>
.	.	interp
</s>
<s>
Studentka	studentka	subst:sg:nom:f
mieszka	mieszkać	fin:sg:ter:imperf
w	w	prep:loc:nwok
akademiku	akademik	subst:sg:loc:m3
<g/>
.	.	interp
</s>
<s>
Nauczyciel	nauczyciel	subst:sg:nom:m1
powiedział	powiedzieć	praet:sg:m1:perf
<g/>
,	,	interp
że	że	comp
uczniowie	uczeń	subst:pl:nom:m1
napiszą	napisać	fin:pl:ter:perf
test	test	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Nauczycielka	nauczycielka	subst:sg:nom:f
kazała	kazać	praet:sg:f:imperf
uczniom	uczeń	subst:pl:dat:m1
napisać	napisać	inf:perf
list	list	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Nauczyciel	nauczyciel	subst:sg:nom:m1
pomagał	pomagać	praet:sg:m1:imperf
uczniom	uczeń	subst:pl:dat:m1
w	w	prep:loc:nwok
nauce	nauka	subst:sg:loc:f
<g/>
.	.	interp
</s>
<s>
Studentka	studentka	subst:sg:nom:f
szuka	szukać	fin:sg:ter:imperf
książki	książka	subst:sg:gen:f
w	w	prep:loc:nwok
bibliotece	biblioteka	subst:sg:loc:f
<g/>
.	.	interp
</s>
<s>
Uczennica	uczennica	subst:sg:nom:f
głośno	głośno	adv:pos
czyta	czytać	fin:sg:ter:imperf
wiersz	wiersz	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Student	student	subst:sg:nom:m1
kupił	kupić	praet:sg:m1:perf
nową	nowy	adj:sg:acc:f:pos
książkę	książka	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Uczeń	uczeń	subst:sg:nom:m1
prosi	prosić	fin:sg:ter:imperf
nauczyciela	nauczyciel	subst:sg:acc:m1
o	o	prep:acc
radę	rada	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Studenci	student	subst:pl:nom:m1
rozmawiają	rozmawiać	fin:pl:ter:imperf
o	o	prep:loc
egzaminie	egzamin	subst:sg:loc:m3
<g/>
.	.	interp
</s>
<s>
Uczennica	uczennica	subst:sg:nom:f
interesuje	interesować	fin:sg:ter:imperf
się	się	qub
matematyką	matematyka	subst:sg:inst:f
<g/>
.	.	interp
</s>
<s>
Studentka	studentka	subst:sg:nom:f
tęskni	tęsknić	fin:sg:ter:imperf
za	za	prep:inst
domem	dom	subst:sg:inst:m3
<g/>
.	.	interp
</s>
<s>
Ta	ten	adj:sg:nom:f:pos
książka	książka	subst:sg:nom:f
należy	należeć	fin:sg:ter:imperf
do	do	prep:gen
biblioteki	biblioteka	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Uczeń	uczeń	subst:sg:nom:m1
chce	chcieć	fin:sg:ter:imperf
zostać	zostać	inf:perf
lekarzem	lekarz	subst:sg:inst:m1
<g/>
.	.	interp
</s>
<s>
Nauczyciel	nauczyciel	subst:sg:nom:m1
pyta	pytać	fin:sg:ter:imperf
ucznia	uczeń	subst:sg:acc:m1
o	o	prep:acc
wynik	wynik	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Profesor	profesor	subst:sg:nom:m1
opowiada	opowiadać	fin:sg:ter:imperf
o	o	prep:loc
historii	historia	subst:sg:loc:f
Warszawy	Warszawa	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Dzieci	dziecko	subst:pl:nom:n
wróciły	wrócić	praet:pl:n:perf
ze	z	prep:gen:wok
szkoły	szkoła	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Uczniowie	uczeń	subst:pl:nom:m1
piszą	pisać	fin:pl:ter:imperf
test	test	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Zmęczony	zmęczony	adj:sg:nom:m1:pos
student	student	subst:sg:nom:m1
jeszcze	jeszcze	qub
śpi	spać	fin:sg:ter:imperf
<g/>
.	.	interp
</s>
<s>
Studentka	studentka	subst:sg:nom:f
została	zostać	praet:sg:f:perf
nauczycielką	nauczycielka	subst:sg:inst:f
<g/>
.	.	interp
</s>
<s>
Nauczycielka	nauczycielka	subst:sg:nom:f
dba	dbać	fin:sg:ter:imperf
o	o	prep:acc
każdego	każdy	adj:sg:acc:m1:pos
ucznia	uczeń	subst:sg:acc:m1
<g/>
.	.	interp
</s>
<s>
Uczniowie	uczeń	subst:pl:nom:m1
uczą	uczyć	fin:pl:ter:imperf
się	się	qub
matematyki	matematyka	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Nauczyciel	nauczyciel	subst:sg:nom:m1
uczy	uczyć	fin:sg:ter:imperf
matematyki	matematyka	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Studentka	studentka	subst:sg:nom:f
serdecznie	serdecznie	adv:pos
dziękowała	dziękować	praet:sg:f:imperf
profesorowi	profesor	subst:sg:dat:m1
<g/>
.	.	interp
</s>
<s>
Nauczyciel	nauczyciel	subst:sg:nom:m1
spokojnie	spokojnie	adv:pos
czekał	czekać	praet:sg:m1:imperf
na	na	prep:acc
odpowiedź	odpowiedź	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Nauczycielka	nauczycielka	subst:sg:nom:f
dała	dać	praet:sg:f:perf
dobry	dobry	adj:sg:acc:m3:pos
przykład	przykład	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Uczeń	uczeń	subst:sg:nom:m1
bał	bać	praet:sg:m1:imperf
się	się	qub
zapytać	zapytać	inf:perf
<g/>
.	.	interp
</s>
<s>
Profesor	profesor	subst:sg:nom:m1
długo	długo	adv:pos
mieszkał	mieszkać	praet:sg:m1:imperf
w	w	prep:loc:nwok
Krakowie	Kraków	subst:sg:loc:m3
<g/>
.	.	interp
</s>
<s>
Uczennica	uczennica	subst:sg:nom:f
powiedziała	powiedzieć	praet:sg:f:perf
prawdę	prawda	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Profesor	profesor	subst:sg:nom:m1
kazał	kazać	praet:sg:m1:imperf
otworzyć	otworzyć	inf:perf
okno	okno	subst:sg:acc:n
<g/>
.	.	interp
</s>
<s>
Starsi	stary	adj:pl:nom:m1:com
studenci	student	subst:pl:nom:m1
chętnie	chętnie	adv:pos
pomagają	pomagać	fin:pl:ter:imperf
kolegom	kolega	subst:pl:dat:m1
<g/>
.	.	interp
</s>
<s>
Uczniowie	uczeń	subst:pl:nom:m1
szukają	szukać	fin:pl:ter:imperf
odpowiedzi	odpowiedź	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Nauczycielka	nauczycielka	subst:sg:nom:f
czytała	czytać	praet:sg:f:imperf
uczniom	uczeń	subst:pl:dat:m1
ciekawą	ciekawy	adj:sg:acc:f:pos
książkę	książka	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Szkoła	szkoła	subst:sg:nom:f
kupiła	kupić	praet:sg:f:perf
pięć	pięć	num:pl:acc:m3:rec
komputerów	komputer	subst:pl:gen:m3
<g/>
.	.	interp
</s>
<s>
Profesor	profesor	subst:sg:nom:m1
prosił	prosić	praet:sg:m1:imperf
o	o	prep:acc
ciszę	cisza	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Po	po	prep:loc
lekcji	lekcja	subst:sg:loc:f
nauczycielka	nauczycielka	subst:sg:nom:f
rozmawiała	rozmawiać	praet:sg:f:imperf
z	z	prep:inst:nwok
uczniem	uczeń	subst:sg:inst:m1
<g/>
.	.	interp
</s>
<s>
Studenci	student	subst:pl:nom:m1
interesują	interesować	fin:pl:ter:imperf
się	się	qub
historią	historia	subst:sg:inst:f
Krakowa	Kraków	subst:sg:gen:m3
<g/>
.	.	interp
</s>
<s>
W	w	prep:loc:nwok
lipcu	lipiec	subst:sg:loc:m3
nauczycielka	nauczycielka	subst:sg:nom:f
tęskniła	tęsknić	praet:sg:f:imperf
za	za	prep:inst
szkołą	szkoła	subst:sg:inst:f
<g/>
.	.	interp
</s>
<s>
Uczennica	uczennica	subst:sg:nom:f
należy	należeć	fin:sg:ter:imperf
do	do	prep:gen
chóru	chór	subst:sg:gen:m3
<g/>
.	.	interp
</s>
<s>
Profesor	profesor	subst:sg:nom:m1
chciał	chcieć	praet:sg:m1:imperf
<g/>
,	,	interp
żeby	żeby	comp
studenci	student	subst:pl:nom:m1
czytali	czytać	praet:pl:m1:imperf
<g/>
.	.	interp
</s>
<s>
Studentka	studentka	subst:sg:nom:f
pytała	pytać	praet:sg:f:imperf
o	o	prep:acc
egzamin	egzamin	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Uczennica	uczennica	subst:sg:nom:f
opowiadała	opowiadać	praet:sg:f:imperf
kolegom	kolega	subst:pl:dat:m1
o	o	prep:loc
wycieczce	wycieczka	subst:sg:loc:f
<g/>
.	.	interp
</s>
<s>
Po	po	prep:loc
przerwie	przerwa	subst:sg:loc:f
uczniowie	uczeń	subst:pl:nom:m1
wrócili	wrócić	praet:pl:m1:perf
do	do	prep:gen
klasy	klasa	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Profesor	profesor	subst:sg:nom:m1
pisze	pisać	fin:sg:ter:imperf
książkę	książka	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Uczeń	uczeń	subst:sg:nom:m1
źle	źle	adv:pos
spał	spać	praet:sg:m1:imperf
<g/>
.	.	interp
</s>
<s>
Uczeń	uczeń	subst:sg:nom:m1
został	zostać	praet:sg:m1:perf
w	w	prep:loc:nwok
klasie	klasa	subst:sg:loc:f
<g/>
.	.	interp
</s>
<s>
Szkoła	szkoła	subst:sg:nom:f
dba	dbać	fin:sg:ter:imperf
o	o	prep:acc
bibliotekę	biblioteka	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Studentka	studentka	subst:sg:nom:f
uczyła	uczyć	praet:sg:f:imperf
się	się	qub
do	do	prep:gen
egzaminu	egzamin	subst:sg:gen:m3
<g/>
.	.	interp
</s>
<s>
Profesor	profesor	subst:sg:nom:m1
uczył	uczyć	praet:sg:m1:imperf
historii	historia	subst:sg:gen:f
<g/>
.	.	interp
</s>
</doc>
<doc id="podróż">
<s>
Turyści	turysta	subst:pl:nom:m1
dziękowali	dziękować	praet:pl:m1:imperf
przewodnikowi	przewodnik	subst:sg:dat:m1
za	za	prep:acc
ciekawą	ciekawy	adj:sg:acc:f:pos
wycieczkę	wycieczka	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Pasażerowie	pasażer	subst:pl:nom:m1
czekają	czekać	fin:pl:ter:imperf
na	na	prep:loc
dworcu	dworzec	subst:sg:loc:m3
na	na	prep:acc
pociąg	pociąg	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Przewodnik	przewodnik	subst:sg:nom:m1
dał	dać	praet:sg:m1:perf
turystom	turysta	subst:pl:dat:m1
mapę	mapa	subst:sg:acc:f
miasta	miasto	subst:sg:gen:n
<g/>
.	.	interp
</s>
<s>
Turystka	turystka	subst:sg:nom:f
boi	bać	fin:sg:ter:imperf
się	się	qub
wysokości	wysokość	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Turyści	turysta	subst:pl:nom:m1
mieszkali	mieszkać	praet:pl:m1:imperf
w	w	prep:loc:nwok
małym	mały	adj:sg:loc:m3:pos
hotelu	hotel	subst:sg:loc:m3
<g/>
.	.	interp
</s>
<s>
Konduktor	konduktor	subst:sg:nom:m1
powiedział	powiedzieć	praet:sg:m1:perf
pasażerom	pasażer	subst:pl:dat:m1
<g/>
,	,	interp
że	że	comp
pociąg	pociąg	subst:sg:nom:m3
zaraz	zaraz	adv
odjedzie	odjechać	fin:sg:ter:perf
<g/>
.	.	interp
</s>
<s>
Konduktor	konduktor	subst:sg:nom:m1
kazał	kazać	praet:sg:m1:imperf
pasażerowi	pasażer	subst:sg:dat:m1
kupić	kupić	inf:perf
bilet	bilet	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Kierowca	kierowca	subst:sg:nom:m1
pomagał	pomagać	praet:sg:m1:imperf
pasażerom	pasażer	subst:pl:dat:m1
<g/>
.	.	interp
</s>
<s>
Turyści	turysta	subst:pl:nom:m1
szukali	szukać	praet:pl:m1:imperf
taniego	tani	adj:sg:gen:m3:pos
hotelu	hotel	subst:sg:gen:m3
<g/>
.	.	interp
</s>
<s>
Pasażer	pasażer	subst:sg:nom:m1
czyta	czytać	fin:sg:ter:imperf
gazetę	gazeta	subst:sg:acc:f
w	w	prep:loc:nwok
pociągu	pociąg	subst:sg:loc:m3
<g/>
.	.	interp
</s>
<s>
Turysta	turysta	subst:sg:nom:m1
kupił	kupić	praet:sg:m1:perf
mapę	mapa	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Konduktor	konduktor	subst:sg:nom:m1
prosi	prosić	fin:sg:ter:imperf
pasażera	pasażer	subst:sg:acc:m1
o	o	prep:acc
bilet	bilet	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Turyści	turysta	subst:pl:nom:m1
rozmawiali	rozmawiać	praet:pl:m1:imperf
z	z	prep:inst:nwok
przewodnikiem	przewodnik	subst:sg:inst:m1
o	o	prep:loc
historii	historia	subst:sg:loc:f
miasta	miasto	subst:sg:gen:n
<g/>
.	.	interp
</s>
<s>
Turyści	turysta	subst:pl:nom:m1
interesowali	interesować	praet:pl:m1:imperf
się	się	qub
starym	stary	adj:sg:inst:m3:pos
zamkiem	zamek	subst:sg:inst:m3
<g/>
.	.	interp
</s>
<s>
Turysta	turysta	subst:sg:nom:m1
tęsknił	tęsknić	praet:sg:m1:imperf
za	za	prep:inst
rodziną	rodzina	subst:sg:inst:f
<g/>
.	.	interp
</s>
<s>
Czarna	czarny	adj:sg:nom:f:pos
walizka	walizka	subst:sg:nom:f
należy	należeć	fin:sg:ter:imperf
do	do	prep:gen
turystki	turystka	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Turyści	turysta	subst:pl:nom:m1
chcą	chcieć	fin:pl:ter:imperf
odpoczywać	odpoczywać	inf:imperf
<g/>
.	.	interp
</s>
<s>
Turysta	turysta	subst:sg:nom:m1
pyta	pytać	fin:sg:ter:imperf
kierowcę	kierowca	subst:sg:acc:m1
o	o	prep:acc
drogę	droga	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Przewodnik	przewodnik	subst:sg:nom:m1
opowiada	opowiadać	fin:sg:ter:imperf
turystom	turysta	subst:pl:dat:m1
starą	stary	adj:sg:acc:f:pos
legendę	legenda	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Turyści	turysta	subst:pl:nom:m1
wrócili	wrócić	praet:pl:m1:perf
do	do	prep:gen
hotelu	hotel	subst:sg:gen:m3
<g/>
.	.	interp
</s>
<s>
Turystka	turystka	subst:sg:nom:f
pisała	pisać	praet:sg:f:imperf
o	o	prep:loc
podróży	podróż	subst:sg:loc:f
<g/>
.	.	interp
</s>
<s>
Pasażerowie	pasażer	subst:pl:nom:m1
śpią	spać	fin:pl:ter:imperf
<g/>
.	.	interp
</s>
<s>
Piotr	Piotr	subst:sg:nom:m1
został	zostać	praet:sg:m1:perf
przewodnikiem	przewodnik	subst:sg:inst:m1
<g/>
.	.	interp
</s>
<s>
Kierowca	kierowca	subst:sg:nom:m1
dba	dbać	fin:sg:ter:imperf
o	o	prep:acc
swój	swój	adj:sg:acc:m3:pos
autobus	autobus	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Turysta	turysta	subst:sg:nom:m1
uczy	uczyć	fin:sg:ter:imperf
się	się	qub
nowego	nowy	adj:sg:gen:m3:pos
języka	język	subst:sg:gen:m3
<g/>
.	.	interp
</s>
<s>
Podróż	podróż	subst:sg:nom:f
uczy	uczyć	fin:sg:ter:imperf
cierpliwości	cierpliwość	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Pasażer	pasażer	subst:sg:nom:m1
dziękuje	dziękować	fin:sg:ter:imperf
za	za	prep:acc
informację	informacja	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Turystka	turystka	subst:sg:nom:f
czekała	czekać	praet:sg:f:imperf
całą	cały	adj:sg:acc:f:pos
noc	noc	subst:sg:acc:f
na	na	prep:acc
autobus	autobus	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
W	w	prep:loc:nwok
pociągu	pociąg	subst:sg:loc:m3
pasażer	pasażer	subst:sg:nom:m1
dał	dać	praet:sg:m1:perf
konduktorowi	konduktor	subst:sg:dat:m1
bilet	bilet	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Kierowca	kierowca	subst:sg:nom:m1
bał	bać	praet:sg:m1:imperf
się	się	qub
<g/>
,	,	interp
że	że	comp
zabłądzi	zabłądzić	fin:sg:ter:perf
<g/>
.	.	interp
</s>
<s>
Nasz	nasz	adj:sg:nom:m1:pos
przewodnik	przewodnik	subst:sg:nom:m1
mieszka	mieszkać	fin:sg:ter:imperf
w	w	prep:loc:nwok
górach	góra	subst:pl:loc:f
<g/>
.	.	interp
</s>
<s>
Przewodnik	przewodnik	subst:sg:nom:m1
powiedział	powiedzieć	praet:sg:m1:perf
<g/>
,	,	interp
że	że	comp
droga	droga	subst:sg:nom:f
prowadzi	prowadzić	fin:sg:ter:imperf
przez	przez	prep:acc:nwok
las	las	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Przewodnik	przewodnik	subst:sg:nom:m1
kazał	kazać	praet:sg:m1:imperf
turystom	turysta	subst:pl:dat:m1
czekać	czekać	inf:imperf
<g/>
.	.	interp
</s>
<s>
Dobra	dobry	adj:sg:nom:f:pos
mapa	mapa	subst:sg:nom:f
pomaga	pomagać	fin:sg:ter:imperf
turystom	turysta	subst:pl:dat:m1
w	w	prep:loc:nwok
podróży	podróż	subst:sg:loc:f
<g/>
.	.	interp
</s>
<s>
Pasażer	pasażer	subst:sg:nom:m1
nerwowo	nerwowo	adv:pos
szuka	szukać	fin:sg:ter:imperf
biletu	bilet	subst:sg:gen:m3
<g/>
.	.	interp
</s>
<s>
Turystka	turystka	subst:sg:nom:f
czytała	czytać	praet:sg:f:imperf
o	o	prep:loc
historii	historia	subst:sg:loc:f
miasta	miasto	subst:sg:gen:n
<g/>
.	.	interp
</s>
<s>
Piotr	Piotr	subst:sg:nom:m1
kupił	kupić	praet:sg:m1:perf
siostrze	siostra	subst:sg:dat:f
bilet	bilet	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Turystka	turystka	subst:sg:nom:f
prosiła	prosić	praet:sg:f:imperf
kierowcę	kierowca	subst:sg:acc:m1
<g/>
,	,	interp
żeby	żeby	comp
otworzył	otworzyć	praet:sg:f:perf
okno	okno	subst:sg:acc:n
<g/>
.	.	interp
</s>
<s>
Pasażerowie	pasażer	subst:pl:nom:m1
rozmawiają	rozmawiać	fin:pl:ter:imperf
o	o	prep:loc
podróży	podróż	subst:sg:loc:f
<g/>
.	.	interp
</s>
<s>
Nasz	nasz	adj:sg:nom:m1:pos
kierowca	kierowca	subst:sg:nom:m1
interesuje	interesować	fin:sg:ter:imperf
się	się	qub
sportem	sport	subst:sg:inst:m3
<g/>
.	.	interp
</s>
<s>
Przewodnik	przewodnik	subst:sg:nom:m1
tęskni	tęsknić	fin:sg:ter:imperf
do	do	prep:gen
gór	góra	subst:pl:gen:f
<g/>
.	.	interp
</s>
<s>
Zamek	zamek	subst:sg:nom:m3
dawniej	dawno	adv:com
należał	należeć	praet:sg:m3:imperf
do	do	prep:gen
króla	król	subst:sg:gen:m1
<g/>
.	.	interp
</s>
<s>
Pasażer	pasażer	subst:sg:nom:m1
chciał	chcieć	praet:sg:m1:imperf
otworzyć	otworzyć	inf:perf
okno	okno	subst:sg:acc:n
<g/>
.	.	interp
</s>
<s>
Pasażer	pasażer	subst:sg:nom:m1
pytał	pytać	praet:sg:m1:imperf
konduktora	konduktor	subst:sg:acc:m1
<g/>
,	,	interp
kiedy	kiedy	adv
pociąg	pociąg	subst:sg:nom:m3
odjedzie	odjechać	fin:sg:ter:perf
<g/>
.	.	interp
</s>
<s>
Turystka	turystka	subst:sg:nom:f
opowiadała	opowiadać	praet:sg:f:imperf
o	o	prep:loc
swojej	swój	adj:sg:loc:f:pos
podróży	podróż	subst:sg:loc:f
<g/>
.	.	interp
</s>
<s>
Przewodnik	przewodnik	subst:sg:nom:m1
wczoraj	wczoraj	adv
wrócił	wrócić	praet:sg:m1:perf
z	z	prep:gen:nwok
wycieczki	wycieczka	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
W	w	prep:loc:nwok
pociągu	pociąg	subst:sg:loc:m3
student	student	subst:sg:nom:m1
pisał	pisać	praet:sg:m1:imperf
list	list	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Turyści	turysta	subst:pl:nom:m1
spali	spać	praet:pl:m1:imperf
w	w	prep:loc:nwok
namiocie	namiot	subst:sg:loc:m3
<g/>
.	.	interp
</s>
<s>
Walizka	walizka	subst:sg:nom:f
została	zostać	praet:sg:f:perf
w	w	prep:loc:nwok
pociągu	pociąg	subst:sg:loc:m3
<g/>
.	.	interp
</s>
<s>
Przewodnik	przewodnik	subst:sg:nom:m1
dbał	dbać	praet:sg:m1:imperf
o	o	prep:acc
bezpieczeństwo	bezpieczeństwo	subst:sg:acc:n
<g/>
.	.	interp
</s>
<s>
Młody	młody	adj:sg:nom:m1:pos
przewodnik	przewodnik	subst:sg:nom:m1
uczył	uczyć	praet:sg:m1:imperf
się	się	qub
historii	historia	subst:sg:gen:f
miasta	miasto	subst:sg:gen:n
<g/>
.	.	interp
</s>
<s>
Przewodnik	przewodnik	subst:sg:nom:m1
uczył	uczyć	praet:sg:m1:imperf
turystę	turysta	subst:sg:acc:m1
czytać	czytać	inf:imperf
mapę	mapa	subst:sg:acc:f
<g/>
.	.	interp
</s>
</doc>
<doc id="praca">
<s>
Na	na	prep:loc
zebraniu	zebranie	subst:sg:loc:n
dyrektor	dyrektor	subst:sg:nom:m1
dziękował	dziękować	praet:sg:m1:imperf
pracownikom	pracownik	subst:pl:dat:m1
za	za	prep:acc
ciężką	ciężki	adj:sg:acc:f:pos
pracę	praca	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Klient	klient	subst:sg:nom:m1
czeka	czekać	fin:sg:ter:imperf
na	na	prep:acc
decyzję	decyzja	subst:sg:acc:f
dyrektora	dyrektor	subst:sg:gen:m1
<g/>
.	.	interp
</s>
<s>
Dyrektor	dyrektor	subst:sg:nom:m1
dał	dać	praet:sg:m1:perf
sekretarce	sekretarka	subst:sg:dat:f
podwyżkę	podwyżka	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Pracownicy	pracownik	subst:pl:nom:m1
boją	bać	fin:pl:ter:imperf
się	się	qub
nowego	nowy	adj:sg:gen:m1:pos
dyrektora	dyrektor	subst:sg:gen:m1
<g/>
.	.	interp
</s>
<s>
Dyrektor	dyrektor	subst:sg:nom:m1
mieszka	mieszkać	fin:sg:ter:imperf
w	w	prep:loc:nwok
dużym	duży	adj:sg:loc:n:pos
mieście	miasto	subst:sg:loc:n
<g/>
.	.	interp
</s>
<s>
Dyrektor	dyrektor	subst:sg:nom:m1
powiedział	powiedzieć	praet:sg:m1:perf
<g/>
,	,	interp
że	że	comp
podpisze	podpisać	fin:sg:ter:perf
umowę	umowa	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Dyrektor	dyrektor	subst:sg:nom:m1
kazał	kazać	praet:sg:m1:imperf
sekretarce	sekretarka	subst:sg:dat:f
napisać	napisać	inf:perf
raport	raport	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Sekretarka	sekretarka	subst:sg:nom:f
pomaga	pomagać	fin:sg:ter:imperf
dyrektorowi	dyrektor	subst:sg:dat:m1
w	w	prep:loc:nwok
pracy	praca	subst:sg:loc:f
<g/>
.	.	interp
</s>
<s>
Firma	firma	subst:sg:nom:f
szuka	szukać	fin:sg:ter:imperf
nowego	nowy	adj:sg:gen:m1:pos
pracownika	pracownik	subst:sg:gen:m1
<g/>
.	.	interp
</s>
<s>
Dyrektor	dyrektor	subst:sg:nom:m1
uważnie	uważnie	adv:pos
czyta	czytać	fin:sg:ter:imperf
umowę	umowa	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Firma	firma	subst:sg:nom:f
kupiła	kupić	praet:sg:f:perf
duży	duży	adj:sg:acc:m3:pos
dom	dom	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Pracownik	pracownik	subst:sg:nom:m1
prosił	prosić	praet:sg:m1:imperf
dyrektora	dyrektor	subst:sg:acc:m1
o	o	prep:acc
podwyżkę	podwyżka	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Dyrektor	dyrektor	subst:sg:nom:m1
rozmawia	rozmawiać	fin:sg:ter:imperf
z	z	prep:inst:nwok
klientem	klient	subst:sg:inst:m1
o	o	prep:loc
umowie	umowa	subst:sg:loc:f
<g/>
.	.	interp
</s>
<s>
Klient	klient	subst:sg:nom:m1
interesuje	interesować	fin:sg:ter:imperf
się	się	qub
nowym	nowy	adj:sg:inst:m3:pos
projektem	projekt	subst:sg:inst:m3
<g/>
.	.	interp
</s>
<s>
Stary	stary	adj:sg:nom:m1:pos
pracownik	pracownik	subst:sg:nom:m1
tęskni	tęsknić	fin:sg:ter:imperf
za	za	prep:inst
swoim	swój	adj:sg:inst:n:pos
biurem	biuro	subst:sg:inst:n
<g/>
.	.	interp
</s>
<s>
Samochód	samochód	subst:sg:nom:m3
należy	należeć	fin:sg:ter:imperf
do	do	prep:gen
firmy	firma	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Klient	klient	subst:sg:nom:m1
chce	chcieć	fin:sg:ter:imperf
podpisać	podpisać	inf:perf
umowę	umowa	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Klient	klient	subst:sg:nom:m1
pyta	pytać	fin:sg:ter:imperf
o	o	prep:acc
cenę	cena	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Na	na	prep:loc
zebraniu	zebranie	subst:sg:loc:n
dyrektor	dyrektor	subst:sg:nom:m1
opowiadał	opowiadać	praet:sg:m1:imperf
o	o	prep:loc
nowym	nowy	adj:sg:loc:m3:pos
projekcie	projekt	subst:sg:loc:m3
<g/>
.	.	interp
</s>
<s>
Dyrektor	dyrektor	subst:sg:nom:m1
wrócił	wrócić	praet:sg:m1:perf
do	do	prep:gen
biura	biuro	subst:sg:gen:n
<g/>
.	.	interp
</s>
<s>
Sekretarka	sekretarka	subst:sg:nom:f
pisze	pisać	fin:sg:ter:imperf
raport	raport	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Dyrektor	dyrektor	subst:sg:nom:m1
mało	mało	adv:pos
śpi	spać	fin:sg:ter:imperf
<g/>
.	.	interp
</s>
<s>
Młody	młody	adj:sg:nom:m1:pos
pracownik	pracownik	subst:sg:nom:m1
został	zostać	praet:sg:m1:perf
dyrektorem	dyrektor	subst:sg:inst:m1
<g/>
.	.	interp
</s>
<s>
Dobra	dobry	adj:sg:nom:f:pos
firma	firma	subst:sg:nom:f
dba	dbać	fin:sg:ter:imperf
o	o	prep:acc
klienta	klient	subst:sg:acc:m1
<g/>
.	.	interp
</s>
<s>
Nowy	nowy	adj:sg:nom:m1:pos
pracownik	pracownik	subst:sg:nom:m1
szybko	szybko	adv:pos
się	się	qub
uczy	uczyć	fin:sg:ter:imperf
<g/>
.	.	interp
</s>
<s>
Dyrektor	dyrektor	subst:sg:nom:m1
uczy	uczyć	fin:sg:ter:imperf
pracownika	pracownik	subst:sg:acc:m1
zawodu	zawód	subst:sg:gen:m3
<g/>
.	.	interp
</s>
<s>
Klient	klient	subst:sg:nom:m1
uprzejmie	uprzejmie	adv:pos
dziękuje	dziękować	fin:sg:ter:imperf
sekretarce	sekretarka	subst:sg:dat:f
<g/>
.	.	interp
</s>
<s>
Sekretarka	sekretarka	subst:sg:nom:f
długo	długo	adv:pos
czekała	czekać	praet:sg:f:imperf
na	na	prep:acc
nową	nowy	adj:sg:acc:f:pos
umowę	umowa	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Firma	firma	subst:sg:nom:f
dała	dać	praet:sg:f:perf
pieniądze	pieniądz	subst:pl:acc:m3
<g/>
.	.	interp
</s>
<s>
Burmistrz	burmistrz	subst:sg:nom:m1
bał	bać	praet:sg:m1:imperf
się	się	qub
o	o	prep:acc
swój	swój	adj:sg:acc:m3:pos
projekt	projekt	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Sekretarka	sekretarka	subst:sg:nom:f
mieszka	mieszkać	fin:sg:ter:imperf
w	w	prep:loc:nwok
centrum	centrum	subst:sg:loc:n
<g/>
.	.	interp
</s>
<s>
Sekretarka	sekretarka	subst:sg:nom:f
powiedziała	powiedzieć	praet:sg:f:perf
klientowi	klient	subst:sg:dat:m1
o	o	prep:loc
zebraniu	zebranie	subst:sg:loc:n
<g/>
.	.	interp
</s>
<s>
Burmistrz	burmistrz	subst:sg:nom:m1
kazał	kazać	praet:sg:m1:imperf
zamknąć	zamknąć	inf:perf
drogę	droga	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Firma	firma	subst:sg:nom:f
pomaga	pomagać	fin:sg:ter:imperf
szkole	szkoła	subst:sg:dat:f
<g/>
.	.	interp
</s>
<s>
Piotr	Piotr	subst:sg:nom:m1
od	od	prep:gen:nwok
wiosny	wiosna	subst:sg:gen:f
szuka	szukać	fin:sg:ter:imperf
pracy	praca	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Burmistrz	burmistrz	subst:sg:nom:m1
nie	nie	qub
czytał	czytać	praet:sg:m1:imperf
raportu	raport	subst:sg:gen:m3
<g/>
.	.	interp
</s>
<s>
Dyrektor	dyrektor	subst:sg:nom:m1
kupił	kupić	praet:sg:m1:perf
sekretarce	sekretarka	subst:sg:dat:f
nowy	nowy	adj:sg:acc:m3:pos
komputer	komputer	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Klient	klient	subst:sg:nom:m1
prosi	prosić	fin:sg:ter:imperf
o	o	prep:acc
szybką	szybki	adj:sg:acc:f:pos
odpowiedź	odpowiedź	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Burmistrz	burmistrz	subst:sg:nom:m1
rozmawiał	rozmawiać	praet:sg:m1:imperf
z	z	prep:inst:nwok
dyrektorem	dyrektor	subst:sg:inst:m1
<g/>
.	.	interp
</s>
<s>
Burmistrz	burmistrz	subst:sg:nom:m1
bardzo	bardzo	adv:pos
interesował	interesować	praet:sg:m1:imperf
się	się	qub
naszą	nasz	adj:sg:inst:f:pos
firmą	firma	subst:sg:inst:f
<g/>
.	.	interp
</s>
<s>
Dyrektor	dyrektor	subst:sg:nom:m1
tęsknił	tęsknić	praet:sg:m1:imperf
do	do	prep:gen
ciszy	cisza	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Decyzja	decyzja	subst:sg:nom:f
należy	należeć	fin:sg:ter:imperf
do	do	prep:gen
burmistrza	burmistrz	subst:sg:gen:m1
<g/>
.	.	interp
</s>
<s>
Pracownicy	pracownik	subst:pl:nom:m1
chcą	chcieć	fin:pl:ter:imperf
podwyżki	podwyżka	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Dyrektor	dyrektor	subst:sg:nom:m1
pytał	pytać	praet:sg:m1:imperf
sekretarkę	sekretarka	subst:sg:acc:f
<g/>
,	,	interp
czy	czy	qub
klient	klient	subst:sg:nom:m1
czeka	czekać	fin:sg:ter:imperf
<g/>
.	.	interp
</s>
<s>
Sekretarka	sekretarka	subst:sg:nom:f
opowiada	opowiadać	fin:sg:ter:imperf
klientowi	klient	subst:sg:dat:m1
o	o	prep:loc
firmie	firma	subst:sg:loc:f
<g/>
.	.	interp
</s>
<s>
Burmistrz	burmistrz	subst:sg:nom:m1
już	już	qub
wrócił	wrócić	praet:sg:m1:perf
<g/>
.	.	interp
</s>
<s>
Klient	klient	subst:sg:nom:m1
pisał	pisać	praet:sg:m1:imperf
do	do	prep:gen
dyrektora	dyrektor	subst:sg:gen:m1
<g/>
.	.	interp
</s>
<s>
Burmistrz	burmistrz	subst:sg:nom:m1
spał	spać	praet:sg:m1:imperf
spokojnie	spokojnie	adv:pos
<g/>
.	.	interp
</s>
<s>
Sekretarka	sekretarka	subst:sg:nom:f
została	zostać	praet:sg:f:perf
w	w	prep:loc:nwok
biurze	biuro	subst:sg:loc:n
<g/>
.	.	interp
</s>
<s>
Burmistrz	burmistrz	subst:sg:nom:m1
dba	dbać	fin:sg:ter:imperf
o	o	prep:acc
miasto	miasto	subst:sg:acc:n
<g/>
.	.	interp
</s>
<s>
Sekretarka	sekretarka	subst:sg:nom:f
uczy	uczyć	fin:sg:ter:imperf
się	się	qub
obcego	obcy	adj:sg:gen:m3:pos
języka	język	subst:sg:gen:m3
<g/>
.	.	interp
</s>
<s>
Praca	praca	subst:sg:nom:f
uczy	uczyć	fin:sg:ter:imperf
pokory	pokora	subst:sg:gen:f
<g/>
.	.	interp
</s>
</doc>
<doc id="wieś">
<s>
Rolnik	rolnik	subst:sg:nom:m1
dziękował	dziękować	praet:sg:m1:imperf
sołtysowi	sołtys	subst:sg:dat:m1
za	za	prep:acc
dobrą	dobry	adj:sg:acc:f:pos
radę	rada	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Rolnicy	rolnik	subst:pl:nom:m1
czekają	czekać	fin:pl:ter:imperf
na	na	prep:acc
deszcz	deszcz	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Rolnik	rolnik	subst:sg:nom:m1
dał	dać	praet:sg:m1:perf
koniowi	koń	subst:sg:dat:m2
wodę	woda	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Konie	koń	subst:pl:nom:m2
boją	bać	fin:pl:ter:imperf
się	się	qub
burzy	burza	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Sołtys	sołtys	subst:sg:nom:m1
mieszka	mieszkać	fin:sg:ter:imperf
na	na	prep:loc
wsi	wieś	subst:sg:loc:f
<g/>
.	.	interp
</s>
<s>
Sołtys	sołtys	subst:sg:nom:m1
powiedział	powiedzieć	praet:sg:m1:perf
rolnikom	rolnik	subst:pl:dat:m1
o	o	prep:loc
nowej	nowy	adj:sg:loc:f:pos
drodze	droga	subst:sg:loc:f
<g/>
.	.	interp
</s>
<s>
Rolnik	rolnik	subst:sg:nom:m1
kazał	kazać	praet:sg:m1:imperf
chłopcu	chłopiec	subst:sg:dat:m1
zamknąć	zamknąć	inf:perf
bramę	brama	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Dzieci	dziecko	subst:pl:nom:n
pomagały	pomagać	praet:pl:n:imperf
ojcu	ojciec	subst:sg:dat:m1
w	w	prep:loc:nwok
pracy	praca	subst:sg:loc:f
<g/>
.	.	interp
</s>
<s>
Chłopiec	chłopiec	subst:sg:nom:m1
szukał	szukać	praet:sg:m1:imperf
krowy	krowa	subst:sg:gen:f
w	w	prep:loc:nwok
lesie	las	subst:sg:loc:m3
<g/>
.	.	interp
</s>
<s>
Sołtys	sołtys	subst:sg:nom:m1
czyta	czytać	fin:sg:ter:imperf
list	list	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Rolnik	rolnik	subst:sg:nom:m1
kupił	kupić	praet:sg:m1:perf
konia	koń	subst:sg:acc:m2
od	od	prep:gen:nwok
sąsiada	sąsiad	subst:sg:gen:m1
<g/>
.	.	interp
</s>
<s>
Rolnik	rolnik	subst:sg:nom:m1
prosił	prosić	praet:sg:m1:imperf
sąsiada	sąsiad	subst:sg:acc:m1
o	o	prep:acc
konia	koń	subst:sg:acc:m2
<g/>
.	.	interp
</s>
<s>
Rolnicy	rolnik	subst:pl:nom:m1
rozmawiali	rozmawiać	praet:pl:m1:imperf
o	o	prep:loc
pogodzie	pogoda	subst:sg:loc:f
<g/>
.	.	interp
</s>
<s>
Chłopiec	chłopiec	subst:sg:nom:m1
od	od	prep:gen:nwok
dzieciństwa	dzieciństwo	subst:sg:gen:n
interesuje	interesować	fin:sg:ter:imperf
się	się	qub
przyrodą	przyroda	subst:sg:inst:f
<g/>
.	.	interp
</s>
<s>
Dziewczynka	dziewczynka	subst:sg:nom:f
bardzo	bardzo	adv:pos
tęskniła	tęsknić	praet:sg:f:imperf
za	za	prep:inst
matką	matka	subst:sg:inst:f
<g/>
.	.	interp
</s>
<s>
To	ten	adj:sg:nom:n:pos
pole	pole	subst:sg:nom:n
należy	należeć	fin:sg:ter:imperf
do	do	prep:gen
sołtysa	sołtys	subst:sg:gen:m1
<g/>
.	.	interp
</s>
<s>
Rolnik	rolnik	subst:sg:nom:m1
chce	chcieć	fin:sg:ter:imperf
kupić	kupić	inf:perf
pole	pole	subst:sg:acc:n
<g/>
.	.	interp
</s>
<s>
Sąsiad	sąsiad	subst:sg:nom:m1
pytał	pytać	praet:sg:m1:imperf
rolnika	rolnik	subst:sg:acc:m1
o	o	prep:acc
cenę	cena	subst:sg:acc:f
konia	koń	subst:sg:gen:m2
<g/>
.	.	interp
</s>
<s>
Stary	stary	adj:sg:nom:m1:pos
rolnik	rolnik	subst:sg:nom:m1
opowiada	opowiadać	fin:sg:ter:imperf
legendę	legenda	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Rolnik	rolnik	subst:sg:nom:m1
wrócił	wrócić	praet:sg:m1:perf
z	z	prep:gen:nwok
pola	pole	subst:sg:gen:n
<g/>
.	.	interp
</s>
<s>
Sołtys	sołtys	subst:sg:nom:m1
pisze	pisać	fin:sg:ter:imperf
do	do	prep:gen
burmistrza	burmistrz	subst:sg:gen:m1
<g/>
.	.	interp
</s>
<s>
Cała	cały	adj:sg:nom:f:pos
wieś	wieś	subst:sg:nom:f
już	już	qub
śpi	spać	fin:sg:ter:imperf
<g/>
.	.	interp
</s>
<s>
Nasz	nasz	adj:sg:nom:m1:pos
sąsiad	sąsiad	subst:sg:nom:m1
został	zostać	praet:sg:m1:perf
sołtysem	sołtys	subst:sg:inst:m1
<g/>
.	.	interp
</s>
<s>
Rolnik	rolnik	subst:sg:nom:m1
dbał	dbać	praet:sg:m1:imperf
o	o	prep:acc
konia	koń	subst:sg:acc:m2
<g/>
.	.	interp
</s>
<s>
Chłopiec	chłopiec	subst:sg:nom:m1
uczył	uczyć	praet:sg:m1:imperf
się	się	qub
czytać	czytać	inf:imperf
<g/>
.	.	interp
</s>
<s>
Gospodyni	gospodyni	subst:sg:nom:f
uczyła	uczyć	praet:sg:f:imperf
dziewczynkę	dziewczynka	subst:sg:acc:f
pisać	pisać	inf:imperf
<g/>
.	.	interp
</s>
<s>
Gospodyni	gospodyni	subst:sg:nom:f
dziękuje	dziękować	fin:sg:ter:imperf
za	za	prep:acc
wodę	woda	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Chłopiec	chłopiec	subst:sg:nom:m1
czekał	czekać	praet:sg:m1:imperf
na	na	prep:acc
ojca	ojciec	subst:sg:acc:m1
<g/>
.	.	interp
</s>
<s>
Gospodyni	gospodyni	subst:sg:nom:f
dała	dać	praet:sg:f:perf
chłopcu	chłopiec	subst:sg:dat:m1
świeży	świeży	adj:sg:acc:m3:pos
chleb	chleb	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Dziewczynka	dziewczynka	subst:sg:nom:f
bała	bać	praet:sg:f:imperf
się	się	qub
wracać	wracać	inf:imperf
<g/>
.	.	interp
</s>
<s>
Od	od	prep:gen:nwok
wiosny	wiosna	subst:sg:gen:f
dziadek	dziadek	subst:sg:nom:m1
mieszka	mieszkać	fin:sg:ter:imperf
na	na	prep:loc
wsi	wieś	subst:sg:loc:f
<g/>
.	.	interp
</s>
<s>
Chłopiec	chłopiec	subst:sg:nom:m1
powiedział	powiedzieć	praet:sg:m1:perf
ojcu	ojciec	subst:sg:dat:m1
prawdę	prawda	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Gospodyni	gospodyni	subst:sg:nom:f
kazała	kazać	praet:sg:f:imperf
mu	on	ppron3:sg:dat:m1:ter:nakc:npraep
otworzyć	otworzyć	inf:perf
drzwi	drzwi	subst:pl:acc:n
<g/>
.	.	interp
</s>
<s>
Sołtys	sołtys	subst:sg:nom:m1
zawsze	zawsze	adv
pomaga	pomagać	fin:sg:ter:imperf
sąsiadom	sąsiad	subst:pl:dat:m1
<g/>
.	.	interp
</s>
<s>
Konie	koń	subst:pl:nom:m2
szukają	szukać	fin:pl:ter:imperf
wody	woda	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Dziewczynka	dziewczynka	subst:sg:nom:f
czytała	czytać	praet:sg:f:imperf
bratu	brat	subst:sg:dat:m1
bajkę	bajka	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Gospodyni	gospodyni	subst:sg:nom:f
kupiła	kupić	praet:sg:f:perf
krowę	krowa	subst:sg:acc:f
od	od	prep:gen:nwok
sołtysa	sołtys	subst:sg:gen:m1
<g/>
.	.	interp
</s>
<s>
Gospodyni	gospodyni	subst:sg:nom:f
prosiła	prosić	praet:sg:f:imperf
chłopca	chłopiec	subst:sg:acc:m1
<g/>
,	,	interp
żeby	żeby	comp
zamknął	zamknąć	praet:sg:f:perf
bramę	brama	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Sołtys	sołtys	subst:sg:nom:m1
rozmawia	rozmawiać	fin:sg:ter:imperf
z	z	prep:inst:nwok
burmistrzem	burmistrz	subst:sg:inst:m1
o	o	prep:loc
nowej	nowy	adj:sg:loc:f:pos
drodze	droga	subst:sg:loc:f
<g/>
.	.	interp
</s>
<s>
Każdy	każdy	adj:sg:nom:m1:pos
rolnik	rolnik	subst:sg:nom:m1
interesuje	interesować	fin:sg:ter:imperf
się	się	qub
pogodą	pogoda	subst:sg:inst:f
<g/>
.	.	interp
</s>
<s>
Gospodyni	gospodyni	subst:sg:nom:f
tęskni	tęsknić	fin:sg:ter:imperf
za	za	prep:inst
synem	syn	subst:sg:inst:m1
<g/>
.	.	interp
</s>
<s>
Przed	przed	prep:inst:nwok
wojną	wojna	subst:sg:inst:f
las	las	subst:sg:nom:m3
należał	należeć	praet:sg:m3:imperf
do	do	prep:gen
naszej	nasz	adj:sg:gen:f:pos
rodziny	rodzina	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Chłopiec	chłopiec	subst:sg:nom:m1
chciał	chcieć	praet:sg:m1:imperf
chleba	chleb	subst:sg:gen:m3
<g/>
.	.	interp
</s>
<s>
Sołtys	sołtys	subst:sg:nom:m1
pyta	pytać	fin:sg:ter:imperf
<g/>
,	,	interp
czy	czy	qub
rolnicy	rolnik	subst:pl:nom:m1
czytali	czytać	praet:pl:m1:imperf
list	list	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Gospodyni	gospodyni	subst:sg:nom:f
opowiadała	opowiadać	praet:sg:f:imperf
dziewczynce	dziewczynka	subst:sg:dat:f
ciekawą	ciekawy	adj:sg:acc:f:pos
historię	historia	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Chłopiec	chłopiec	subst:sg:nom:m1
szybko	szybko	adv:pos
wrócił	wrócić	praet:sg:m1:perf
do	do	prep:gen
domu	dom	subst:sg:gen:m3
<g/>
.	.	interp
</s>
<s>
Dziewczynka	dziewczynka	subst:sg:nom:f
pisała	pisać	praet:sg:f:imperf
wiersz	wiersz	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Pies	pies	subst:sg:nom:m2
spał	spać	praet:sg:m2:imperf
pod	pod	prep:inst:nwok
drzewem	drzewo	subst:sg:inst:n
<g/>
.	.	interp
</s>
<s>
Syn	syn	subst:sg:nom:m1
rolnika	rolnik	subst:sg:gen:m1
został	zostać	praet:sg:m1:perf
burmistrzem	burmistrz	subst:sg:inst:m1
<g/>
.	.	interp
</s>
<s>
Od	od	prep:gen:nwok
wiosny	wiosna	subst:sg:gen:f
gospodyni	gospodyni	subst:sg:nom:f
dba	dbać	fin:sg:ter:imperf
o	o	prep:acc
kwiaty	kwiat	subst:pl:acc:m3
<g/>
.	.	interp
</s>
<s>
Dziewczynka	dziewczynka	subst:sg:nom:f
uczy	uczyć	fin:sg:ter:imperf
się	się	qub
pisać	pisać	inf:imperf
<g/>
.	.	interp
</s>
<s>
Rolnik	rolnik	subst:sg:nom:m1
uczy	uczyć	fin:sg:ter:imperf
syna	syn	subst:sg:acc:m1
pracy	praca	subst:sg:gen:f
<g/>
.	.	interp
</s>
</doc>
<doc id="szpital">
<s>
Pacjentka	pacjentka	subst:sg:nom:f
dziękowała	dziękować	praet:sg:f:imperf
lekarzowi	lekarz	subst:sg:dat:m1
za	za	prep:acc
opiekę	opieka	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Pacjentka	pacjentka	subst:sg:nom:f
czeka	czekać	fin:sg:ter:imperf
na	na	prep:acc
operację	operacja	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Pielęgniarka	pielęgniarka	subst:sg:nom:f
dała	dać	praet:sg:f:perf
pacjentowi	pacjent	subst:sg:dat:m1
nowy	nowy	adj:sg:acc:m3:pos
lek	lek	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Pacjent	pacjent	subst:sg:nom:m1
bardzo	bardzo	adv:pos
boi	bać	fin:sg:ter:imperf
się	się	qub
operacji	operacja	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Młoda	młody	adj:sg:nom:f:pos
lekarka	lekarka	subst:sg:nom:f
mieszka	mieszkać	fin:sg:ter:imperf
w	w	prep:loc:nwok
Krakowie	Kraków	subst:sg:loc:m3
<g/>
.	.	interp
</s>
<s>
Lekarz	lekarz	subst:sg:nom:m1
powiedział	powiedzieć	praet:sg:m1:perf
pacjentce	pacjentka	subst:sg:dat:f
<g/>
,	,	interp
że	że	comp
wszystko	wszystko	subst:sg:acc:n
rozumie	rozumieć	fin:sg:ter:imperf
<g/>
.	.	interp
</s>
<s>
Lekarka	lekarka	subst:sg:nom:f
kazała	kazać	praet:sg:f:imperf
pacjentowi	pacjent	subst:sg:dat:m1
odpoczywać	odpoczywać	inf:imperf
<g/>
.	.	interp
</s>
<s>
Nowy	nowy	adj:sg:nom:m3:pos
lek	lek	subst:sg:nom:m3
pomaga	pomagać	fin:sg:ter:imperf
pacjentom	pacjent	subst:pl:dat:m1
<g/>
.	.	interp
</s>
<s>
Lekarze	lekarz	subst:pl:nom:m1
szukają	szukać	fin:pl:ter:imperf
przyczyny	przyczyna	subst:sg:gen:f
bólu	ból	subst:sg:gen:m3
<g/>
.	.	interp
</s>
<s>
Lekarz	lekarz	subst:sg:nom:m1
czyta	czytać	fin:sg:ter:imperf
wynik	wynik	subst:sg:acc:m3
badania	badanie	subst:sg:gen:n
<g/>
.	.	interp
</s>
<s>
Pacjent	pacjent	subst:sg:nom:m1
kupił	kupić	praet:sg:m1:perf
lek	lek	subst:sg:acc:m3
w	w	prep:loc:nwok
aptece	apteka	subst:sg:loc:f
<g/>
.	.	interp
</s>
<s>
Pacjent	pacjent	subst:sg:nom:m1
prosi	prosić	fin:sg:ter:imperf
o	o	prep:acc
wodę	woda	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Lekarz	lekarz	subst:sg:nom:m1
rozmawiał	rozmawiać	praet:sg:m1:imperf
z	z	prep:inst:nwok
pacjentką	pacjentka	subst:sg:inst:f
o	o	prep:loc
operacji	operacja	subst:sg:loc:f
<g/>
.	.	interp
</s>
<s>
Lekarka	lekarka	subst:sg:nom:f
interesowała	interesować	praet:sg:f:imperf
się	się	qub
wynikiem	wynik	subst:sg:inst:m3
badania	badanie	subst:sg:gen:n
<g/>
.	.	interp
</s>
<s>
Pacjentka	pacjentka	subst:sg:nom:f
tęskni	tęsknić	fin:sg:ter:imperf
za	za	prep:inst
swoim	swój	adj:sg:inst:m3:pos
ogrodem	ogród	subst:sg:inst:m3
<g/>
.	.	interp
</s>
<s>
Szpital	szpital	subst:sg:nom:m3
należy	należeć	fin:sg:ter:imperf
do	do	prep:gen
miasta	miasto	subst:sg:gen:n
<g/>
.	.	interp
</s>
<s>
Pacjent	pacjent	subst:sg:nom:m1
chce	chcieć	fin:sg:ter:imperf
rozmawiać	rozmawiać	inf:imperf
z	z	prep:inst:nwok
lekarzem	lekarz	subst:sg:inst:m1
<g/>
.	.	interp
</s>
<s>
Lekarz	lekarz	subst:sg:nom:m1
pyta	pytać	fin:sg:ter:imperf
pacjenta	pacjent	subst:sg:acc:m1
o	o	prep:acc
zdrowie	zdrowie	subst:sg:acc:n
<g/>
.	.	interp
</s>
<s>
Pacjent	pacjent	subst:sg:nom:m1
opowiada	opowiadać	fin:sg:ter:imperf
lekarzowi	lekarz	subst:sg:dat:m1
o	o	prep:loc
bólu	ból	subst:sg:loc:m3
<g/>
.	.	interp
</s>
<s>
Pacjentka	pacjentka	subst:sg:nom:f
wróciła	wrócić	praet:sg:f:perf
ze	z	prep:gen:wok
szpitala	szpital	subst:sg:gen:m3
<g/>
.	.	interp
</s>
<s>
Lekarz	lekarz	subst:sg:nom:m1
pisze	pisać	fin:sg:ter:imperf
receptę	recepta	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Pacjentka	pacjentka	subst:sg:nom:f
dobrze	dobrze	adv:pos
spała	spać	praet:sg:f:imperf
<g/>
.	.	interp
</s>
<s>
Anna	Anna	subst:sg:nom:f
została	zostać	praet:sg:f:perf
pielęgniarką	pielęgniarka	subst:sg:inst:f
<g/>
.	.	interp
</s>
<s>
Pacjentka	pacjentka	subst:sg:nom:f
dba	dbać	fin:sg:ter:imperf
o	o	prep:acc
zdrowie	zdrowie	subst:sg:acc:n
<g/>
.	.	interp
</s>
<s>
Młoda	młody	adj:sg:nom:f:pos
pielęgniarka	pielęgniarka	subst:sg:nom:f
uczy	uczyć	fin:sg:ter:imperf
się	się	qub
zawodu	zawód	subst:sg:gen:m3
<g/>
.	.	interp
</s>
<s>
Lekarka	lekarka	subst:sg:nom:f
uczy	uczyć	fin:sg:ter:imperf
studentkę	studentka	subst:sg:acc:f
zawodu	zawód	subst:sg:gen:m3
<g/>
.	.	interp
</s>
<s>
Pacjent	pacjent	subst:sg:nom:m1
codziennie	codziennie	adv
dziękuje	dziękować	fin:sg:ter:imperf
pielęgniarce	pielęgniarka	subst:sg:dat:f
<g/>
.	.	interp
</s>
<s>
Lekarz	lekarz	subst:sg:nom:m1
jeszcze	jeszcze	qub
czeka	czekać	fin:sg:ter:imperf
<g/>
.	.	interp
</s>
<s>
Po	po	prep:loc
badaniu	badanie	subst:sg:loc:n
lekarka	lekarka	subst:sg:nom:f
dała	dać	praet:sg:f:perf
mu	on	ppron3:sg:dat:m1:ter:nakc:npraep
receptę	recepta	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Matka	matka	subst:sg:nom:f
boi	bać	fin:sg:ter:imperf
się	się	qub
o	o	prep:acc
zdrowie	zdrowie	subst:sg:acc:n
syna	syn	subst:sg:gen:m1
<g/>
.	.	interp
</s>
<s>
Pielęgniarka	pielęgniarka	subst:sg:nom:f
mieszka	mieszkać	fin:sg:ter:imperf
przy	przy	prep:loc
szpitalu	szpital	subst:sg:loc:m3
<g/>
.	.	interp
</s>
<s>
Pacjent	pacjent	subst:sg:nom:m1
w	w	prep:loc:nwok
końcu	koniec	subst:sg:loc:m3
powiedział	powiedzieć	praet:sg:m1:perf
prawdę	prawda	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Pielęgniarka	pielęgniarka	subst:sg:nom:f
kazała	kazać	praet:sg:f:imperf
czekać	czekać	inf:imperf
na	na	prep:acc
lekarza	lekarz	subst:sg:acc:m1
<g/>
.	.	interp
</s>
<s>
Pielęgniarka	pielęgniarka	subst:sg:nom:f
pomagała	pomagać	praet:sg:f:imperf
lekarzowi	lekarz	subst:sg:dat:m1
przy	przy	prep:loc
operacji	operacja	subst:sg:loc:f
<g/>
.	.	interp
</s>
<s>
Pacjentka	pacjentka	subst:sg:nom:f
szukała	szukać	praet:sg:f:imperf
dobrego	dobry	adj:sg:gen:m1:pos
lekarza	lekarz	subst:sg:gen:m1
<g/>
.	.	interp
</s>
<s>
Pacjentka	pacjentka	subst:sg:nom:f
czytała	czytać	praet:sg:f:imperf
o	o	prep:loc
nowym	nowy	adj:sg:loc:m3:pos
leku	lek	subst:sg:loc:m3
<g/>
.	.	interp
</s>
<s>
Szpital	szpital	subst:sg:nom:m3
kupił	kupić	praet:sg:m3:perf
nowy	nowy	adj:sg:acc:m3:pos
samochód	samochód	subst:sg:acc:m3
<g/>
.	.	interp
</s>
<s>
Pacjentka	pacjentka	subst:sg:nom:f
prosiła	prosić	praet:sg:f:imperf
lekarkę	lekarka	subst:sg:acc:f
o	o	prep:acc
receptę	recepta	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Pielęgniarka	pielęgniarka	subst:sg:nom:f
cicho	cicho	adv:pos
rozmawia	rozmawiać	fin:sg:ter:imperf
z	z	prep:inst:nwok
lekarzem	lekarz	subst:sg:inst:m1
<g/>
.	.	interp
</s>
<s>
Pacjent	pacjent	subst:sg:nom:m1
interesuje	interesować	fin:sg:ter:imperf
się	się	qub
nowym	nowy	adj:sg:inst:m3:pos
lekiem	lek	subst:sg:inst:m3
<g/>
.	.	interp
</s>
<s>
Pacjent	pacjent	subst:sg:nom:m1
tęsknił	tęsknić	praet:sg:m1:imperf
do	do	prep:gen
domu	dom	subst:sg:gen:m3
<g/>
.	.	interp
</s>
<s>
Ostatnie	ostatni	adj:sg:nom:n:pos
słowo	słowo	subst:sg:nom:n
należy	należeć	fin:sg:ter:imperf
do	do	prep:gen
lekarza	lekarz	subst:sg:gen:m1
<g/>
.	.	interp
</s>
<s>
Lekarka	lekarka	subst:sg:nom:f
chce	chcieć	fin:sg:ter:imperf
<g/>
,	,	interp
żeby	żeby	comp
pacjentka	pacjentka	subst:sg:nom:f
odpoczywała	odpoczywać	praet:sg:f:imperf
<g/>
.	.	interp
</s>
<s>
Pacjentka	pacjentka	subst:sg:nom:f
pytała	pytać	praet:sg:f:imperf
o	o	prep:acc
wynik	wynik	subst:sg:acc:m3
badania	badanie	subst:sg:gen:n
<g/>
.	.	interp
</s>
<s>
Pielęgniarka	pielęgniarka	subst:sg:nom:f
opowiadała	opowiadać	praet:sg:f:imperf
zabawną	zabawny	adj:sg:acc:f:pos
historię	historia	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Lekarka	lekarka	subst:sg:nom:f
wróciła	wrócić	praet:sg:f:perf
do	do	prep:gen
pracy	praca	subst:sg:gen:f
<g/>
.	.	interp
</s>
<s>
Młoda	młody	adj:sg:nom:f:pos
lekarka	lekarka	subst:sg:nom:f
pisze	pisać	fin:sg:ter:imperf
o	o	prep:loc
zdrowiu	zdrowie	subst:sg:loc:n
<g/>
.	.	interp
</s>
<s>
Pacjent	pacjent	subst:sg:nom:m1
śpi	spać	fin:sg:ter:imperf
spokojnie	spokojnie	adv:pos
<g/>
.	.	interp
</s>
<s>
Pacjent	pacjent	subst:sg:nom:m1
został	zostać	praet:sg:m1:perf
w	w	prep:loc:nwok
szpitalu	szpital	subst:sg:loc:m3
<g/>
.	.	interp
</s>
<s>
Pielęgniarka	pielęgniarka	subst:sg:nom:f
dbała	dbać	praet:sg:f:imperf
o	o	prep:acc
ciszę	cisza	subst:sg:acc:f
<g/>
.	.	interp
</s>
<s>
Pacjent	pacjent	subst:sg:nom:m1
znowu	znowu	adv
uczy	uczyć	fin:sg:ter:imperf
się	się	qub
chodzić	chodzić	inf:imperf
<g/>
.	.	interp
</s>
<s>
Pielęgniarka	pielęgniarka	subst:sg:nom:f
uczyła	uczyć	praet:sg:f:imperf
pacjenta	pacjent	subst:sg:acc:m1
chodzić	chodzić	inf:imperf
<g/>
.	.	interp
</s>
</doc>
