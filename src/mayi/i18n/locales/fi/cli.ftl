### The comments in ../en/cli.ftl describe these entries and their variables.

serve-command-listening = May I? on osoitteessa { $url }. Lopeta painamalla Ctrl+C; kaikki pelit tallentuvat.
serve-command-share = Muut pelaajat avaavat osoitteen { $urls }
serve-command-no-network = Tämä tietokone ei näytä olevan verkossa, joten puhelimet eivät saa siihen yhteyttä.
serve-command-interpreted = Ydintä ajetaan tulkattuna, joten botit miettivät vähemmän. C-kääntäjä nopeuttaisi sitä.
serve-command-bad-public-url = Valitsimen --public-url arvon on oltava muotoa https://cards.example.org, ilman polkua.
serve-command-cannot-listen = Osoitteen { $host } porttia { $port } ei voi kuunnella ({ $reason }). Kokeile valitsinta --port.
program-press-enter = Sulje ikkuna painamalla Enter.
serve-command-already-running = May I? on jo käynnissä osoitteessa { $url }.
serve-command-launch-link = Avaa tämä linkki isännöidäksesi. Se toimii kerran ja antaa selaimelle luvan sammuttaa sovelluksen: { $url }
serve-command-no-tunnel-program = Tunneli vaatii toisen kahdesta ilmaisesta ohjelmasta. Tailscale (https://tailscale.com/download) vaatii tilin ja antaa pysyvän osoitteen. cloudflared (https://github.com/cloudflare/cloudflared) ei vaadi tiliä ja antaa osoitteen yhdeksi illaksi.
serve-command-tunnel-not-installed = Ohjelmaa { $name } ei ole asennettu.
serve-command-tunnel-approval = Tailscale tarvitsee ensin lupasi. Avaa { $url }
serve-command-tunnel-failed = Tunneli ei auennut, ja sitä yritetään uudelleen. Ohjelma ilmoitti:
serve-command-page-not-built = Pöydän verkkotiedostoja ei ole koottu. Suorita lähdekoodihakemistossa ./play.

database-directory-locked = May I? käyttää jo kansion { $path } tietoja.
database-not-found = Kansiossa { $path } ei ole tallennettuja pöytiä. Anna kansio valitsimella --data.
database-newer = Tiedot on tallentanut uudempi May I? -versio. Päivitä, jotta voit avata ne.
database-driver-missing = PostgreSQL tarvitsee ajurin: pip install "psycopg[binary]"
database-not-empty = Kohdetietokannassa on jo pöytiä.
export-site-command-done = Sivusto on kansiossa { $path }. Kopioi se mille tahansa HTTPS-palvelimelle.
export-site-command-not-empty = Kansiossa { $path } on muita tiedostoja. Anna uusi tai tyhjä kansio tai aiempi vienti.

remove-command-confirm = Poistetaanko { $code } pysyvästi? Kirjoita yes:
remove-command-cancelled = Mitään ei poistettu.
remove-command-not-found = Pöytää tai pistevihkoa { $code } ei ole.
remove-command-done = { $code } poistettiin.
database-file-empty = { $path } on tyhjä, joten sen pelit puuttuvat. Laita tilalle varmuuskopio tai aloita alusta poistamalla se.
database-url-malformed = Tietokannan osoitteen on oltava muotoa postgresql://user:password@host/name, ja salasanan merkit @, / ja % kirjoitetaan %40, %2F ja %25.
backup-command-corrupt-rooms = Nämä pöydät tai vihkot ovat vioittuneet eivätkä aukea: { $codes }. Säilytä aiemmat varmuuskopiot. Kaikki kopioitiin sellaisenaan tiedostoon { $path }.
backup-command-file-exists = { $path } on jo olemassa. Valitse uusi nimi.
backup-command-no-directory = Kansiota { $path } ei ole.
backup-command-saved = Tiedostoon { $path } tallennettiin pöytiä ja vihkoja yhteensä { $count }.
backup-command-how-to-restore = Palauta ne laittamalla tiedosto tyhjään datakansioon nimellä { $filename }.
recover-command-link = Lisää tämä palvelimen osoitteeseen ja avaa se: { $path }
recover-command-lifetime = Linkki toimii kerran { $hours } tunnin kuluessa. Sen käyttäjä saa paikan, eikä aiempi haltija voi ottaa sitä takaisin.
transfer-command-no-target = Anna kohde näin: --database postgresql://…
transfer-command-copied = Pöytiä ja vihkoja kopioitiin yhteensä { $count }. Käynnistä palvelin samalla --database-arvolla.

terminal-you = Sinä
terminal-new-game = Uusi peli: ”{ $rules }”. Näet siirrot kirjoittamalla help.
terminal-resumed-game = Pelisi jatkuu: ”{ $rules }”. Näet siirrot kirjoittamalla help.
terminal-saved = Tallennettu tiedostoon { $path }
terminal-resume-conflict = Tallennettu peli säilyttää sääntönsä, pelaajansa ja siemenlukunsa. Anna pelkkä --resume.
terminal-no-saved-game = Polussa { $path } ei ole tallennettua peliä.
terminal-custom-bots-saved = Sitä peliä ei pelattu valmiita botteja vastaan. Nimeä botit valitsimella --bots.
terminal-wrong-bot-count = Valitsimessa --bots on botteja { $count }, mutta pöydässä on niille paikkoja { $seats }.
terminal-game-locked = Peli on auki toisessa päätteessä. Lopeta se siellä tai käytä valitsinta --new.
terminal-damaged-save = { $path }: { $reason } Aloita uusi peli valitsimella --new.
terminal-illegal-bot-move = Botti { $name } valitsi kielletyn siirron { $move }: { $reason }

terminal-hand = Kierros { $hand }/{ $hand_count }: { $contract }
terminal-named-hand = Kierros { $hand }/{ $hand_count } ({ $name }): { $contract }
terminal-whole-contract = { $contract }, eikä yhtään korttia yli
terminal-whole-contract-with-discard = { $contract }, ja yli enintään poistokortti
terminal-seat-contract = tavoite { $number } ({ $contract })
terminal-contracts-row = Tavoitteet
terminal-card-count = { $count ->
    [0] ei kortteja
    [one] 1 kortti
   *[other] { $count } korttia
}
terminal-seat-total = yhteensä { $total }
terminal-calls-left = { $count ->
    [0] ei huutoja jäljellä
    [one] 1 huuto jäljellä
   *[other] { $count } huutoa jäljellä
}
terminal-meld = sarja { $number }
terminal-piles = Pakka { $stock_size }, poistopino { $card ->
    [none] tyhjä
   *[other] { $card }
}
terminal-your-cards = Korttisi:
terminal-cards-short = Tavoitteesta ({ $contract }) puuttuu { $count ->
    [one] 1 kortti
   *[other] { $count } korttia
}
terminal-hand-column = Kierros
terminal-total-row = Yhteensä
terminal-hand-over = Kierros { $hand } on päättynyt. { $outcome }.
terminal-no-cards-left = ulkona
terminal-game-over = Peli on päättynyt. Ensimmäisellä sijalla: { $winners }.

terminal-event-call = { $actor ->
    [you] Huusit
   *[other] { $name } huusi
} { FORM($card, form: "partitive") }: ”Saanko?”
terminal-event-protect = { $actor ->
    [you] Heitit pois { FORM($card, form: "genitive") } ja suojasit
   *[other] { $name } heitti pois { FORM($card, form: "genitive") } ja suojasi
} sen sanomalla ”Shanghai”
terminal-event-caught = { $actor ->
    [you] Nappasit { FORM($card, form: "genitive") } ja lisäsit
   *[other] { $name } nappasi { FORM($card, form: "genitive") } ja lisäsi
} sen sarjaan { $meld }
terminal-event-handed = Kortin heittäjä otti yhden kortin { $actor ->
    [you] sinulta
   *[other] pelaajalta { $name }
}
terminal-event-rediscard = Sitten { $actor ->
    [you] heitit
   *[other] { $name } heitti
} pois { FORM($card, form: "genitive") }, joka on suojattu
terminal-event-meld = { $actor ->
    [you] Pöytäsit
   *[other] { $name } pöytäsi
} uuden sarjan: { $cards }
terminal-event-no-discard = { $actor ->
    [you] Et voi pelata viimeistä korttiasi, joten vuorosi päättyy
   *[other] { $name } ei voi pelata viimeistä korttiaan, joten vuoro päättyy
}
terminal-event-out = { $actor ->
    [you] Pääsit
   *[other] { $name } pääsi
} ulos, ja kaikki saavat vielä ensimmäisen vuoronsa
terminal-you-gave = Luovutit: { $cards }.
terminal-you-received = Sait: { $cards }.
terminal-event-stock = { $name } nosti kortin
terminal-event-drew = { $name } nosti { FORM($card, form: "genitive") }
terminal-you-drew = Nostit: { $cards }.
terminal-event-down = { $event }: { $melds }
terminal-event-add = { $actor ->
    [you] Lisäsit
   *[other] { $name } lisäsi
} { FORM($card, form: "genitive") } sarjaan { $meld }
terminal-event-swap = { $target_meld ->
    [0] { event-swap } sarjaan { $meld }
   *[other] { event-swap } sarjaan { $meld }, ja villi siirtyi sarjaan { $target_meld }
}

terminal-prompt-call = Saanko? Tarjolla on { $card }, { $cost ->
    [0] ei sakkokortteja
    [one] 1 sakkokortti
   *[other] { $cost } sakkokorttia
}: call vai pass?
terminal-prompt-catch = { $card } heitettiin pois. Sopiiko se sarjaan? { $syntax } tai pass
terminal-catch-syntax = Kirjoita { $syntax } sarjan numerolla tai pass.
terminal-catch-failed = Nappauksesi ({ $card }) ei kelpaa.
terminal-meld-required = Näillä säännöillä nimeät kortin ja sarjan: { $kind } 8C 2.
terminal-prompt-turn-call = Voit ensin huutaa kortin { $card } (call).
terminal-prompt-take = Sinun vuorosi: otatko kortin { $card } (take) vai nostatko (draw)?
terminal-prompt-draw = Nosta (draw).
terminal-prompt-play = Nyt: { $choices }.
terminal-choice-down = down (tavoite on koossa)
terminal-choice-discard = heitä kortti pois (discard)
terminal-nothing-to-add = Mitään korteistasi ei voi lisätä.
terminal-ambiguous = Valitse: { $moves }.
terminal-hint-label = Vihje:
terminal-type-label = Kirjoita:
terminal-help-take = ota päällimmäinen poistokortti
terminal-help-draw = nosta pakasta
terminal-help-call = huuda tarjolla oleva kortti
terminal-help-pass = ohita kortti; pass all ohittaa kaikki tällä kierroksella
terminal-help-down = pöytää suurin avaus tai valitse itse: down 9S 9H 9D / 4C 5C JK 7C
terminal-help-add = lisää sarjaan 2; add JK 2 low valitsee pään; add all lisää kaiken minkä voi
terminal-help-swap = vaihda sarjan 2 villiin; swap 6C 2 to 3 kertoo, minne villi menee
terminal-help-discard = päätä vuorosi
terminal-help-meld = tee pöydättyäsi uudet kolmoset tai suora
terminal-help-protect = heitä sarjaan sopiva kortti niin, ettei sitä voi ottaa eikä napata
terminal-help-catch = lisää poistokortti sarjaan 2; catch 2 discard 9S, jos nappaaja heittää kortin
terminal-help-hint = mitä valmentaja tekisi ja miksi
terminal-help-table = katso pöytää tai kierrosten pisteitä
terminal-help-sort = järjestä kortit maan tai arvon mukaan
terminal-help-rules = tämän pöydän säännöt
terminal-help-quit = lopeta; mayi play jatkaa peliä

replay-command-seat-contract = { $contract } ({ $name })
replay-command-seat = Paikka { $seat }
replay-command-hand = Kierros { $hand }: { $contract }
replay-command-totals = Pisteet: { $totals }
replay-command-final-totals = Loppupisteet: { $totals }
replay-command-unfinished = Tallenne päättyy tähän.
replay-command-prompt = [Enter] eteen, [b] taakse, [h] seuraava kierros, [q] lopeta:
replay-command-no-such-hand = Tallenteessa ei ole kierrosta { $hand }.
replay-command-no-such-seat = Paikkaa { $text } ei ole. Paikat ovat { $seats }.
replay-command-reviewing = Arvioidaan…
replay-command-review = Arvio ({ $name }):
replay-command-mistake = Kierros { $hand }, { $move }. { $advice }
replay-command-no-mistakes = Mikään ratkaisu ei ollut selvä virhe.
replay-command-cost = Tämä maksoi noin { $points ->
    [one] 1 pisteen
   *[other] { $points } pistettä
}. { $reason }
replay-command-with-move = { $text } ({ $move })

export-decisions-bad-record = { $path }: { $reason }

arena-no-games = Areena tarvitsee ainakin yhden pelin ja yhden prosessin.
arena-illegal-move = { $bot } teki paikalla { $seat } kielletyn siirron { $move }. { $reason }
arena-bot-crashed =
    { $bot } kaatui paikalla { $seat }.
    { $traceback }
arena-bot-timed-out =
    { $bot } käytti paikalla { $seat } yhteen siirtoon liikaa aikaa. Rajan asettaa --move-timeout.
    { $traceback }
arena-failure-saved = Botin siemenluku oli { $seed }. Peli on siihen siirtoon asti tiedostossa { $path }: katso se komennolla `mayi replay { $path } --face-up`.
arena-process-ended = Botti lopetti prosessinsa. Yritä uudelleen valitsimella --jobs 1.
arena-progress = Pelit
arena-title = { $rules }: { $count ->
    [one] 1 peli
   *[other] { $count } peliä
}, siemenluku { $seed }, 95 %:n luottamusvälit
arena-column-bot = botti
arena-column-seats = paikat
arena-column-wins = voitot/paikka, %
arena-column-points = pisteet
arena-column-margin = ero muihin
arena-column-time = ms/siirto (hitain)
arena-interval = { $value } ({ $low } … { $high })
arena-summary = { $turns } vuoroa kierroksessa; { $no_winner_share } kierroksista jäi ilman voittajaa
progress-line = { $count }/{ $total }, noin { $seconds } s jäljellä
