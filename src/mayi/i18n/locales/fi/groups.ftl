### The comments in ../en/groups.ftl describe these entries and their variables.

group-text-length = Kirjoita 1–{ $max_length } merkkiä.
group-invalid-url = Liitä linkki, jonka alku on https:// ja jossa on enintään { $max_length } merkkiä.
group-members-only = Tämä on ryhmän jäsenille. Liity avaamalla ryhmän linkki.
group-organizers-only = Vain ryhmän järjestäjä voi tehdä sen.
group-not-found = Linkki ei johda ryhmään. Jos se toimi ennen, pyydä jäseneltä uusi.
group-deleted-error = Ryhmä on poistettu.
group-member-not-found = Hän ei ole enää ryhmässä.
group-name-taken = Ryhmässä on jo sen niminen jäsen.
group-full = Ryhmässä voi olla enintään { $count } jäsentä.
group-last-organizer = Ryhmä tarvitsee järjestäjän, jolla on laite. Tee ensin jostakusta muusta järjestäjä.
group-request-not-found = Pyyntöön on vastattu tai se on peruttu.
group-game-not-finished = Se peli on kesken.
group-game-in-other-group = Se peli lasketaan jo toisessa ryhmässä.
group-game-not-own = Pelin voi lisätä vain sen pelaaja tai kirjuri.
group-result-other-reporter = Toinen jäsen on lisännyt tämän pelin omalta laitteeltaan. Vain hän voi muuttaa sitä.
group-result-outdated = Ryhmällä on jo uudempi versio tästä pelistä.
group-merge-shared-game = He ovat pelanneet samassa pelissä, joten he eivät voi olla sama henkilö.
group-history-full = Ryhmän historiaan mahtuu { $count } peliä.
group-result-members = Valitse ainakin yksi jäsen, eikä ketään kahdesti.
group-result-incomplete = Tulokseen tarvitaan ainakin kaksi pelaajaa ja kaikille joko pisteet tai sijoitus.
group-result-needs-places = Näillä säännöillä pisteet eivät ratkaise järjestystä. Anna jokaisen sijoitus.
group-result-date = Valitse päivä vuoden 1900 ja tämän päivän väliltä.
room-list-not-solo = Pelissä on mukana muita, joten sitä ei voi poistaa. Voit piilottaa sen.

group-list-title = Ryhmäsi
group-list-deleted = { $name } (poistettu)
group-create = Perusta ryhmä
group-create-description = Sama linkki joka viikko, ja tilastot säilyvät vuosia.
group-name-label = Ryhmän nimi
room-list-hidden = Piilotetut pelit ({ $count })
room-list-your-turn = Sinun vuorosi
room-list-score = { $name } { $points }
room-list-group-details = { $group } · { $details }
room-list-more = Näytä lisää
room-list-manage = Piilota tai poista peli: { $names }
room-list-hide = Piilota luettelostani
room-list-unhide = Palauta luettelooni
room-list-hide-note = Piilottaminen ei vaikuta muihin. Löydät pelin kohdasta Piilotetut pelit.
room-list-delete = Poista peli
room-list-delete-question = Poistetaanko peli pysyvästi?
room-list-delete-note = Sen pisteet ja tallenne poistuvat samalla. Tätä ei voi kumota.

group-join-prompt = Ryhmä on yksityinen. Pyydä pääsyä, niin kuka tahansa jäsen voi hyväksyä sinut.
group-join = Pyydä pääsyä
group-join-waiting = Olet pyytänyt pääsyä. Sivu aukeaa heti, kun jäsen hyväksyy sinut.
group-seat-link-note = Linkki siirtää pelaajan paikan tälle laitteelle ja päästää laitteen hänen ryhmäänsä.
group-join-withdraw = Peru pyyntöni
group-request = { $name } haluaa liittyä ryhmään.
group-request-identity = Hän on
group-request-new-member = Uusi jäsen
group-request-existing-member = { $name } tällä laitteella
group-request-approve = Hyväksy
group-request-decline = Hylkää

group-section-label = Osio
group-section-play = Pelaa
group-section-members = Jäsenet
group-section-settings = Asetukset
group-standings = Tilastot
group-open-rooms = Käynnissä nyt
group-open-room = { $kind ->
    [pad] Pistevihko
   *[table] Pöytä
}: { $names }
group-no-open-rooms = Avoimia pöytiä ei ole.
group-start-table = Avaa pöytä
group-start-pad = Kirjaa pisteet
group-start-who = Ketkä pelaavat? He istuvat tässä järjestyksessä.
group-call-join = Liity puheluun: { $host }
group-start-shared = käyttää tätä laitetta
group-start-confirm = Aloita
group-rules-line = Kotisäännöt: { $name }
group-invite-note = Linkki pysyy samana. Uusi tulija näkee vain ryhmän nimen, kunnes jäsen hyväksyy hänet.
group-open-page = Takaisin: { $name }
group-deleted-note = Ryhmä on poistettu. Järjestäjä voi palauttaa sen viimeistään { $date }.
group-restore = Palauta ryhmä

group-tag-organizer = järjestäjä
group-tag-former = entinen jäsen
group-device-count = { $count ->
    [0] ei laitetta
    [one] 1 laite
   *[other] { $count } laitetta
}
group-device-added = { $name } lisäsi laitteen { $date }.
group-device-added-by-host = Isäntä lisäsi laitteen { $date }.
group-role-suspended = { $name } on taas järjestäjä, kun toinen jäsen vahvistaa, että uusi laite on hänen.
group-role-confirm = Vahvista laite: { $name }
group-role-confirm-note = Kysy ensin, avasiko { $name } isännän linkin itse.
group-edit-member = Muokkaa: { $name }
group-edit = Muokkaa
group-add-member = Lisää
group-add-member-label = Joku, jolla ei ole laitetta
group-color = Väri
group-color-name = { $index ->
    [0] Kulta
    [1] Taivaansininen
    [2] Punainen
    [3] Vihreä
    [4] Violetti
    [5] Oranssi
    [6] Sinivihreä
    [7] Indigo
    [8] Limenvihreä
   *[9] Vaaleanpunainen
}
group-picture = Kuva
group-picture-name = { $picture ->
    [fox] Kettu
    [owl] Pöllö
    [cat] Kissa
    [dog] Koira
    [bear] Karhu
    [frog] Sammakko
    [penguin] Pingviini
    [turtle] Kilpikonna
    [bee] Mehiläinen
    [whale] Valas
    [sunflower] Auringonkukka
    [cactus] Kaktus
    [strawberry] Mansikka
    [teapot] Teekannu
    [sailboat] Purjevene
   *[guitar] Kitara
}
group-organizer-switch = Järjestäjä
group-other-device = Käytä toista laitetta
group-other-device-note = Avaa linkki toisella laitteellasi. Laite liittyy ryhmiisi sinuna ja saa paikkasi ja pistevihkosi. Linkki toimii kerran, joten pidä se omana tietonasi.
group-revoke-devices = Kirjaa muut laitteeni ulos
group-revoke-devices-note = Ne eivät pääse ryhmään ennen uutta hyväksyntää.
group-merge = Yhdistä tulokset
group-merge-label = Yhdistä toiseen jäseneen
group-merge-choose = Valitse jäsen
group-merge-note = Jäsenen { $source } tulokset ja laitteet siirtyvät jäsenelle { $target }. Paikat peleissä pysyvät ennallaan. Tätä ei voi kumota.
group-remove = Poista ryhmästä
group-remove-note = { $name } ei enää pääse ryhmään, ja botti saa hänen paikkansa. Tulokset säilyvät.
group-leave = Eroa ryhmästä
group-leave-note = Et enää pääse ryhmään, ja botti saa paikkasi. Tuloksesi säilyvät.

group-phrases = Omat pikaviestit
group-phrases-note = Ne voi lähettää ryhmän pöydissä yhdellä napautuksella.
group-phrase-label = Uusi pikaviesti
group-phrase-add = Lisää
group-phrase-remove = Poista ”{ $phrase }”
group-call-url = Videopuhelumme linkki
group-saved = Tallennettu.
group-replace-link = Vaihda linkki
group-replace-link-note = Vanha linkki lakkaa toimimasta muilla kuin jäsenillä, ja odottavat pyynnöt raukeavat. Jäsenten ei tarvitse tehdä mitään.
group-delete = Poista ryhmä
group-delete-note = Ryhmä sulkeutuu kaikilta. Järjestäjä voi palauttaa sen 30 päivän ajan, minkä jälkeen historia katoaa.

group-period = Ajanjakso
group-all-time = Koko ajalta
group-history-empty = Ei vielä pelejä. Jokainen täällä loppuun pelattu pöytä ja pistevihko lasketaan.
group-points-rules = Pisteet säännöillä
group-rules-usage = { $name } ({ $count ->
    [one] 1 peli
   *[other] { $count } peliä
})
group-standings-note = Sija ja pisteet ovat keskiarvoja. Pisteisiin lasketaan vain kokonaiset pelit samoilla säännöillä.
group-current-streak = { $name } on voittanut { $count } kertaa peräkkäin.
group-chart = Voitot ajan mittaan
group-head-to-head = Keskinäiset pelit
group-head-to-head-member = Kenen tulokset
group-records = Ennätykset
group-record = { $kind ->
    [lowest-score] Pienimmät pisteet
    [highest-score] Suurimmat pisteet
    [widest-win] Suurin voittoero
   *[longest-streak] Pisin voittoputki
}: { $value }
group-game-kind = { $kind ->
    [pad] Pistevihko
    [paper] Paperilla
   *[table] Pöytä
}
group-game-details = { $date } · { $kind }
group-game-excluded = Ei lasketa
group-game-open = Avaa peli
group-game-correct = Korjaa tulos
group-game-reassign = Muuta pelaajia
group-game-counts = Laske peli mukaan tilastoihin
group-games-newer = Uudemmat
group-games-older = Vanhemmat
group-export = Lataa taulukkona
group-paper = Kirjaa tulos
group-paper-date = Päivä
group-paper-note = Jätä pois ne, jotka eivät pelanneet.
group-paper-has-rules = Pelattu omilla kotisäännöillä
group-paper-has-places = Anna myös sijoitukset
group-paper-points = { $name }: pisteet
group-paper-place = { $name }: sija
group-add-game = Lisää aiempi peli
group-add-game-none = Sinulla ei ole muita päättyneitä pelejä tällä palvelimella eikä tällä laitteella.
group-add-game-who = Kuka oli kuka?
group-add-game-nobody = Ei jäsen

group-column-period = Ajanjakso
group-column-member = Jäsen
group-column-games = Pelit
group-column-wins = Voitot
group-column-average-place = Sija keskim.
group-column-average-points = Pisteet keskim.
group-column-streak = Pisin putki
group-column-rules = Säännöt
group-column-opponent = Vastustaja
group-column-ahead = Edellä
group-column-behind = Jäljessä
group-column-tied = Tasan
group-column-game = Peli
group-column-date = Päivä
group-column-kind = Laji
group-column-player = Pelaaja
group-column-place = Sija
group-column-points = Pisteet
