### The comments in ../en/ui.ftl describe these entries and their variables.

app-title = May I?

ui-back = Atrás
ui-cancel = Cancelar
ui-close = Cerrar
ui-home = Inicio
ui-loading = Un momento…
ui-yes = Sí
ui-no = No
ui-print = Imprimir
ui-reload = Recargar
ui-save = Guardar
ui-name = Nombre
ui-your-name = Tu nombre
ui-you = Tú
ui-unnamed-player = Jugador
ui-players = Jugadores
ui-rules = Reglas
ui-preset-name = { $preset ->
    [contract-rummy] Rummy de contratos
    [eleven-card] Once cartas
    [finnish-shanghai] Shanghai finlandés
    [frustration] Frustración
    [liverpool] Rummy Liverpool
    [progressive] Rummy progresivo
    [shanghai-ten] Shanghai, diez rondas
    [wild-twos] Doses comodines
   *[other] { $name }
}
ui-scores = Puntos
ui-invalid-number = Escribe un número entero, o una suma como 10+5.
ui-plus-key = Más
ui-sign-key = Cambiar el signo
ui-bot-level-label = Nivel
ui-bot-level = { $level ->
    [easy] Fácil
    [steady] Medio
    [expert] Experto
   *[other] { $level }
}
ui-card-count = { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
}
ui-point-count = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
ui-calls-left = { $count ->
    [one] queda { $count } pedido
   *[other] quedan { $count } pedidos
}
ui-stock-count = Mazo, { ui-card-count }
ui-hand-of = Ronda { $hand } de { $hand_count }
ui-contract-whole-hand = { $contract }, con todas las cartas
ui-wild-as-card = { $wild } como { $card }

connection-unreachable = No se puede conectar con el servidor. Revisa tu conexión.
connection-too-large = Eso es demasiado grande para el servidor.
connection-reconnecting = Se perdió la conexión. Reconectando…

move-instruction-take = tomar del pozo
move-instruction-draw = robar
move-instruction-call = pedir la carta
move-instruction-pass = pasar
move-instruction-down = bajar { $cards }
move-instruction-add = añadir { $card } a la combinación { $meld }
move-instruction-swap = cambiar { $card } por un comodín de la combinación { $meld }
move-instruction-discard = descartar { $card }
move-instruction-meld = bajar otra combinación con { $cards }
move-instruction-protect = descartar y proteger { $card }
move-instruction-catch = atrapar el descarte para la combinación { $meld }
move-instruction-end-hand = terminar la ronda de común acuerdo
move-instruction-late-call = pedir { $card } cuando ya había pasado
move-instruction-last-hand = que esta ronda sea la última

home-tagline = Rummy de contratos, con las reglas de tu familia
home-bot-count = Bots
home-solo = Jugar contra bots
home-family = Jugar en familia
home-family-description = Invita con un enlace o un código QR
home-name-prompt = ¿Cómo quieres que te llamen?
home-create-table = Crear una mesa
home-learn = Aprender a jugar
home-learn-description = Una ronda guiada, en tres minutos
home-pad = Anotar puntos
home-pad-description = Para jugar con cartas reales
home-rules = Reglas de la casa
home-rules-description = Créalas, compártelas, imprímelas
home-room-code = ¿Tienes un código de mesa?
home-join = Entrar
home-open-record = Abrir un registro de partida
home-not-compiled = Este servidor funciona sin su núcleo compilado, así que los repasos del entrenador son menos precisos.
home-unfinished-games = Partidas sin terminar ({ $count })
home-finished-games = Partidas terminadas ({ $count })
home-game-details = { $rules } · { $kind ->
    [pad] Libreta, { $progress }
   *[table] { $progress }
} · { $date }
home-game-not-started = sin empezar
home-game-in-progress = ronda { $hand }
home-game-finished = terminada

rule-sets-saved = Nuestras reglas de la casa
rule-sets-presets = Variantes

share-invite = Invitar
share-scan = Escanea para jugar o mirar
share-qr-code = Código QR del enlace
share-room-code = Código de mesa
share-link = Enlace
share-copy = Copiar enlace
share-copied = Enlace copiado.
share-copy-manually = El enlace está seleccionado. Cópialo desde ahí.
share-send = Enviar…
share-local-only = Solo este equipo puede abrir este enlace. Para invitar a otros, inicia May I? sin opciones y usa el navegador que abre.
share-transfer = Pasar a otro dispositivo
share-transfer-instructions = Escanéalo con tu otro dispositivo en los próximos diez minutos. Quien lo use ocupa tu lugar, así que no se lo muestres a nadie.
share-transfer-code = O escribe esto como código de mesa en la página de inicio del otro dispositivo
share-transferred = Tu puesto ya no está en este dispositivo.

scores-hand = Ronda
scores-start = Inicio
scores-total = Total
scores-empty = Aún no se ha anotado ninguna ronda.
scores-entry = { $name }, ronda { $hand }: { $points }
scores-start-entry = { $name }, inicio: { $points }
scores-entry-empty = { $name }, ronda { $hand }: sin anotar
scores-standings = Clasificación
scores-chart = Gráfico de los totales tras cada ronda. Gana el más bajo.
scores-winner = { $actor ->
    [you] ¡Ganaste!
   *[other] Gana { $name }
}
scores-shared-win = { $names } comparten la victoria
scores-remaining-cards = Cartas que quedaron en la mano
scores-no-remaining-cards = Cerró

settings-title = En este dispositivo
settings-theme = Colores
settings-theme-auto = Automático
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-four-colour-suits = Palos de cuatro colores
settings-reduced-motion = Menos movimiento
settings-confirm-discard = Confirmar cada descarte
settings-turn-sound = Sonido en mi turno
settings-turn-vibration = Vibrar en mi turno
settings-turn-in-title = Mostrar mi turno en el título de la pestaña

replay-title = Repetición
replay-choose-record = Elige un registro de partida
replay-download-record = Descargar el registro
replay-hand = Ronda
replay-viewpoint = Vista de
replay-face-up = Todas las cartas boca arriba
replay-discard = Pozo
replay-slider = Jugada
replay-previous-move = Jugada anterior
replay-next-move = Jugada siguiente
replay-hand-over = La ronda terminó.
replay-move = { $actor ->
    [you] Decidiste
    [all] Los jugadores decidieron
   *[other] { $name } decidió
} { $move }
replay-start-review = { $actor ->
    [you] Analizar tu partida
   *[other] Analizar la partida de { $name }
}
replay-review-in-progress = El entrenador está repasando la partida. Tarda unos segundos…
replay-review-title = Las decisiones más costosas
replay-review-explanation = Los puntos son el costo probable de cada decisión, según lo que se veía entonces. La suerte pudo compensarlo.
replay-no-mistakes = El entrenador no encontró ninguna decisión claramente peor que otra.
replay-mistake = Ronda { $hand }: era mejor { $best_move } que { $played_move }, por { $point_loss ->
    [one] cerca de { $point_loss } punto
   *[other] unos { $point_loss } puntos
}.
replay-show-mistake = Ver
