### The comments in ../en/seats.ftl describe these entries and their variables.

notice-request-pending = Olet pyytänyt paikkaa. Odotetaan hyväksyntää: { $names }…
notice-request-no-approver = Kukaan ei ole paikalla hyväksymässä. Pyydä pelaajaa avaamaan pöytä tai lähettämään valikosta linkki paikkaan. Myös palvelimen ylläpitäjä voi palauttaa paikkasi.
notice-seat-reserved = Pelaajan { $name } paikka on sinun seuraavasta jaosta alkaen. Siihen asti botti pelaa ja sinä katsot.
notice-seat-handed-over = Poissa ollessasi paikkasi annettiin vieraalle.
notice-seat-given-to-bot = Poissa ollessasi paikkasi annettiin botille.
notice-take-seat-back = Ota takaisin
notice-release-claim = Luovu siitä
notice-release-claim-warning = Tällä selaimella paikkaa ei voi enää ottaa takaisin.
notice-reason-removed = Isäntä poisti sinut pöydästä.
notice-reason-reclaimed = Paikan omistaja palasi ottamaan sen.
notice-reason-recovered = Palvelimen ylläpitäjä siirsi paikkasi toiselle laitteelle.
notice-reason-request-declined = Pelaaja hylkäsi pyyntösi.
notice-reason-request-expired = Pyyntöäsi ei hyväksytty ajoissa. Voit pyytää uudelleen.
notice-reason-request-unavailable = Pyytämäsi paikka ei ole enää vapaa.

notice-successor = Poissa ollessasi paikkasi luvattiin vieraalle seuraavasta jaosta alkaen.
notice-keep-seat = Pidä paikkani
handovers-title = Haltijaa vaihtaneet paikat
seat-handed-over = haltija vaihtui

seat-link-title = Tällä linkillä saa paikan
seat-link-pad-title = Tällä linkillä pääset kirjuriksi
seat-link-note = Se toimii kerran ja vain selaimessa, jossa se käytetään. Jos se aukesi viestisovelluksessa, valitse ensin ”Avaa selaimessa”.
seat-link-accept = Käytä tässä selaimessa
seat-link-create = Linkki pelaajan { $name } paikkaan
seat-link-instructions = Lähetä tämä sille, jolle paikka kuuluu. Linkki toimii kerran 24 tunnin kuluessa eikä näytä kortteja ennen seuraavaa jakoa. Kaikki näkevät, että sinä teit sen.

notice-motion-finish-in-hand = Lopetetaanko peli nyt ja lasketaan käsikortit?
notice-vote-absent = Pelin voi vain keskeyttää, sillä ääni puuttuu: { $names }.
notice-suspend = Keskeytä
notice-paused-quorum = Peli voi jatkua, kun vielä { $count ->
    [one] 1 pelaaja
   *[other] { $count } pelaajaa
} palaa.
suspended-title = Peli keskeytetty
suspended-note = Kaikki eivät olleet paikalla sopimassa, joten tilanne ei ole lopputulos. Peli säilyy sellaisenaan.
withheld-play-title = Katsomassa
withheld-play-note = Pöytä tulee näkyviin pelaajan seuraavan vuoron jälkeen. Sitä ennen se voisi paljastaa hänen korttejaan.
notice-rematch = Uusinta alkaa. Siirrytään sinne…
notice-rematch-stay = Jää tänne
menu-finish-in-hand = Lopeta peli nyt ja laske käsikortit
menu-pause-warning = Alle puolet pelaajista on paikalla, ja jatkamiseen tarvitaan puolet. Jos haluat tauon, sulje vain sivu.
menu-replace-with-bot-warning = Botti pitää paikan myös uusinnassa. { $name } voi ottaa sen takaisin tämän pelin aikana ja saa yhä äänestää.
menu-only-helpful-note = Pöytä odottaa sinua joka kortilla, kun muut näkevät sen: lyhyempi odotus paljastaisi jotakin korteistasi.
