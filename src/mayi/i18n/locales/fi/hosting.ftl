### The comments in ../en/hosting.ftl describe these entries and their variables.

hosting-title = Isännöinti
hosting-reach = { $reach ->
    [internet] May I? on auki myös kaukana oleville.
    [network] May I? on auki tässä Wi-Fi-verkossa.
   *[computer] May I? on auki vain tällä tietokoneella.
}
hosting-wifi = Tässä Wi-Fissä
hosting-tunnel = Kaukana
hosting-choose = Missä muut ovat? Valitse toinen tai molemmat. Siihen asti pöytään pääsee vain tältä tietokoneelta.
hosting-wifi-address = Tämän Wi-Fin puhelimilla avataan { $url }. Jos tietokone kysyy lupaa yhteyksille, salli ne.
hosting-no-network = Tämä tietokone ei näytä olevan verkossa, joten puhelimet eivät saa siihen yhteyttä.
hosting-cannot-listen = Toinen ohjelma käyttää osoitetta { $address } ja samaa porttia.
hosting-tunnel-starting = Avataan tunnelia…
hosting-tunnel-stable = Auki osoitteessa { $url }. Osoite on pysyvä. Pidä tietokone hereillä.
hosting-tunnel-temporary = Auki osoitteessa { $url }. Osoite voi alkaa toimia vasta minuutin päästä ja vaihtuu aina tunnelin käynnistyessä. Pidä tietokone hereillä.
hosting-tunnel-failed = Tunneli ei auennut, ja sitä yritetään uudelleen. Tarkista, että tietokone on verkossa. Jos käytät Tailscalea, tarkista, että olet kirjautunut.
hosting-tunnel-approval = Tailscale tarvitsee ensin lupasi.
hosting-tunnel-approve = Anna lupa Tailscalen sivulla
hosting-tunnel-not-installed = Tähän tarvitaan toinen kahdesta ilmaisesta ohjelmasta. Asenna jompikumpi, niin linkki ilmestyy tähän.
hosting-tailscale = Tailscale
hosting-tailscale-reason = Sinä tarvitset tilin, sukulaisesi eivät. Osoite pysyy samana, joten se sopii usein pelaavalle perheelle.
hosting-cloudflared = cloudflared
hosting-cloudflared-reason = Kukaan ei tarvitse tiliä. Osoite vaihtuu joka kerta, joten se sopii yhdeksi illaksi.
hosting-provider = Tunneliohjelma
hosting-stop = Sammuta May I?
hosting-stop-title = Sammutetaanko May I? kaikilta?
hosting-stop-note = Kaikki pelit tallentuvat ja jatkuvat, kun käynnistät sen uudelleen.
hosting-stopped = May I? on sammutettu. Voit sulkea välilehden.
hosting-not-operator = Sen voi tehdä vain selaimessa, jonka May I? avasi.
hosting-not-invited = Tämä palvelin on vain kutsutuille. Avaa ensin pöydän linkki tai kirjoita sen koodi.

hosting-player-links = Pelaajien linkit
hosting-address-changed = Osa pelaajista tuli viimeksi toisella osoitteella. Lähetä kullekin oma linkki, joka palauttaa paikat, säännöt ja asetukset.
hosting-no-guests = Kukaan ei ole vielä liittynyt toiselta laitteelta.
hosting-player-links-note = Pelaajan linkki palauttaa hänen paikkansa, sääntönsä ja asetuksensa selaimeen, josta ne ovat kadonneet.
hosting-guest-seen = Viimeksi täällä { $date }
hosting-guest-seen-elsewhere = Viimeksi täällä { $date }, toisella osoitteella
hosting-player-link-for = Linkki: { $name }
hosting-player-link-instructions = Lähetä tämä vain pelaajalle { $name }. Linkki toimii kerran 7 päivän kuluessa ja korvaa aiemmat. Se ei näytä kortteja ennen seuraavaa jakoa, ja hänen pöydissään näkyy, että sinä teit sen.
hosting-player-link-title = Tämä linkki palauttaa pelisi
hosting-player-link-note = Se tuo paikkasi, sääntösi ja asetuksesi tähän selaimeen. Jos kierros on kesken, botti pelaa sen loppuun puolestasi.
hosting-player-link-done = Pelisi, sääntösi ja asetuksesi on palautettu.
hosting-player-link-invalid = Linkki on käytetty tai vanhentunut. Pyydä isännältä uusi.
hosting-player-link-issuer = Teit tämän linkin toiselle. Se toimii yhä: lähetä se hänelle.
hosting-player-link-seat-in-use = Yksi paikka ei siirtynyt, koska sen pöytä on auki toisella laitteellasi. Sulje se siellä ja yritä uudelleen.
hosting-address-temporary = Tämä osoite vaihtuu, joten sovellusta ei voi tallentaa siitä tälle laitteelle.
