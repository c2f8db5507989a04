### The comments in ../en/ui.ftl describe these entries and their variables.

app-title = May I?

ui-back = Takaisin
ui-cancel = Peruuta
ui-close = Sulje
ui-home = Etusivu
ui-loading = Hetkinen…
ui-yes = Kyllä
ui-no = Ei
ui-print = Tulosta
ui-reload = Lataa uudelleen
ui-save = Tallenna
ui-name = Nimi
ui-your-name = Nimesi
ui-you = Sinä
ui-unnamed-player = Pelaaja
ui-players = Pelaajat
ui-rules = Säännöt
ui-preset-name = { $preset ->
    [contract-rummy] Sopimusrommi
    [eleven-card] Yksitoista korttia
    [finnish-shanghai] Suomalainen Shanghai
    [frustration] Frustration
    [liverpool] Liverpool-rommi
    [progressive] Progressiivinen rommi
    [shanghai-ten] Shanghai, 10 kierrosta
    [wild-twos] Villit kakkoset
   *[other] { $name }
}
ui-scores = Pisteet
ui-invalid-number = Kirjoita kokonaisluku tai summa, kuten 10+5.
ui-plus-key = Plus
ui-sign-key = Vaihda etumerkki
ui-bot-level-label = Taso
ui-bot-level = { $level ->
    [easy] Helppo
    [steady] Keskitaso
    [expert] Taitava
   *[other] { $level }
}
ui-card-count = { $count ->
    [one] { $count } kortti
   *[other] { $count } korttia
}
ui-point-count = { $count ->
    [one] { $count } piste
   *[other] { $count } pistettä
}
ui-calls-left = { $count ->
    [one] { $count } huuto
   *[other] { $count } huutoa
} jäljellä
ui-stock-count = Pakka, { ui-card-count }
ui-hand-of = Kierros { $hand }/{ $hand_count }
ui-contract-whole-hand = { $contract }, koko käsi
ui-wild-as-card = { $wild } { FORM($card, form: "genitive") } tilalla

connection-unreachable = Palvelimeen ei saada yhteyttä. Tarkista verkkoyhteys.
connection-too-large = Se on liian suuri palvelimen luettavaksi.
connection-reconnecting = Yhteys katkesi. Yhdistetään uudelleen…

move-instruction-take = ottaa poistokortin
move-instruction-draw = nostaa pakasta
move-instruction-call = huutaa kortin
move-instruction-pass = ohittaa kortin
move-instruction-down = pöydätä kortit { $cards }
move-instruction-add = lisätä kortin { $card } sarjaan { $meld }
move-instruction-swap = vaihtaa kortin { $card } sarjaan { $meld }
move-instruction-discard = heittää pois kortin { $card }
move-instruction-meld = pöydätä uuden sarjan { $cards }
move-instruction-protect = heittää pois ja suojata kortin { $card }
move-instruction-catch = napata poistokortin sarjaan { $meld }
move-instruction-end-hand = lopettaa kierroksen yhteisestä sopimuksesta
move-instruction-late-call = huutaa ohi menneen kortin { $card }
move-instruction-last-hand = jättää tämän kierroksen viimeiseksi

home-tagline = Sopimusrommia oman perheen säännöillä
home-bot-count = Botteja
home-solo = Pelaa botteja vastaan
home-family = Pelaa perheen kanssa
home-family-description = Kutsu linkillä tai QR-koodilla
home-name-prompt = Millä nimellä muut kutsuvat sinua?
home-create-table = Luo pöytä
home-learn = Opettele pelaamaan
home-learn-description = Opastettu kierros kolmessa minuutissa
home-pad = Kirjaa pisteet
home-pad-description = Kun pelaatte oikeilla korteilla
home-rules = Kotisäännöt
home-rules-description = Laadi, jaa ja tulosta
home-room-code = Onko sinulla pöydän koodi?
home-join = Liity
home-open-record = Avaa pelitallenne
home-not-compiled = Palvelin toimii ilman käännettyä ydintä, joten valmentajan arviot ovat karkeampia.
home-unfinished-games = Keskeneräiset pelit ({ $count })
home-finished-games = Päättyneet pelit ({ $count })
home-game-details = { $rules } · { $kind ->
    [pad] Pistevihko, { $progress }
   *[table] { $progress }
} · { $date }
home-game-not-started = ei aloitettu
home-game-in-progress = kierros { $hand }
home-game-finished = päättynyt

rule-sets-saved = Omat kotisäännöt
rule-sets-presets = Valmiit säännöt

share-invite = Kutsu
share-scan = Skannaa ja liity tai katso
share-qr-code = Linkin QR-koodi
share-room-code = Pöydän koodi
share-link = Linkki
share-copy = Kopioi linkki
share-copied = Linkki on kopioitu.
share-copy-manually = Linkki on valittu. Kopioi se siitä.
share-send = Lähetä…
share-local-only = Linkki aukeaa vain tällä tietokoneella. Jos haluat kutsua muita, käynnistä May I? ilman valitsimia ja käytä sen avaamaa selainta.
share-transfer = Siirry toiselle laitteelle
share-transfer-instructions = Skannaa tämä toisella laitteellasi kymmenen minuutin kuluessa. Koodin käyttäjä saa paikkasi, joten älä näytä sitä muille.
share-transfer-code = Tai kirjoita tämä pöydän koodiksi toisen laitteen etusivulla
share-transferred = Paikkasi ei ole enää tällä laitteella.

scores-hand = Kierros
scores-start = Alku
scores-total = Yht.
scores-empty = Yhtään kierrosta ei ole vielä kirjattu.
scores-entry = { $name }, kierros { $hand }: { $points }
scores-start-entry = { $name }, alku: { $points }
scores-entry-empty = { $name }, kierros { $hand }: ei merkintää
scores-standings = Tilanne
scores-chart = Kaavio summista kunkin kierroksen jälkeen. Pienin voittaa.
scores-winner = { $actor ->
    [you] Voitit!
   *[other] { $name } voitti
}
scores-shared-win = { $names } jakavat voiton
scores-remaining-cards = Käteen jääneet kortit
scores-no-remaining-cards = Ulkona

settings-title = Tällä laitteella
settings-theme = Värit
settings-theme-auto = Automaattinen
settings-theme-light = Vaalea
settings-theme-dark = Tumma
settings-four-colour-suits = Maat neljällä värillä
settings-reduced-motion = Vähemmän liikettä
settings-confirm-discard = Vahvista jokainen poisheitto
settings-turn-sound = Ääni vuorollani
settings-turn-vibration = Värinä vuorollani
settings-turn-in-title = Näytä vuoroni välilehden otsikossa

replay-title = Toisto
replay-choose-record = Valitse pelitallenne
replay-download-record = Lataa tallenne
replay-hand = Kierros
replay-viewpoint = Näkökulma
replay-face-up = Kaikki kortit näkyvissä
replay-discard = Poistopino
replay-slider = Siirto
replay-previous-move = Edellinen siirto
replay-next-move = Seuraava siirto
replay-hand-over = Kierros on päättynyt.
replay-move = { $actor ->
    [you] Päätit
    [all] Pelaajat päättivät
   *[other] { $name } päätti
} { $move }
replay-start-review = { $actor ->
    [you] Arvioi oma pelisi
   *[other] Arvioi peli: { $name }
}
replay-review-in-progress = Valmentaja käy peliä läpi. Siihen menee muutama sekunti…
replay-review-title = Kalleimmat ratkaisut
replay-review-explanation = Pisteet kertovat, mitä valinta todennäköisesti maksoi silloin näkyneen perusteella. Tuuri saattoi korvata sen.
replay-no-mistakes = Valmentaja ei löytänyt ratkaisua, joka olisi ollut selvästi toista huonompi.
replay-mistake = Kierros { $hand }: päätit { $played_move }, mutta olisit säästänyt noin { $point_loss ->
    [one] { $point_loss } pisteen
   *[other] { $point_loss } pistettä
}, jos olisit päättänyt { $best_move }.
replay-show-mistake = Näytä
