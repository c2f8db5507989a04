### The comments in ../en/cli.ftl describe these entries and their variables.

serve-command-listening = May I? está en { $url }. Pulsa Ctrl+C para detenerlo; todas las partidas se guardan.
serve-command-share = Los demás jugadores abren { $urls }
serve-command-no-network = Este equipo no parece estar en una red, así que los teléfonos no pueden conectarse.
serve-command-interpreted = El núcleo se ejecuta interpretado, así que los bots piensan menos. Un compilador de C lo aceleraría.
serve-command-bad-public-url = --public-url debe ser como https://cards.example.org, sin ruta.
serve-command-cannot-listen = No se puede escuchar en el puerto { $port } de { $host } ({ $reason }). Prueba con --port.
program-press-enter = Pulsa Enter para cerrar esta ventana.
serve-command-already-running = May I? ya se está ejecutando en { $url }.
serve-command-launch-link = Abre este enlace para administrar. Sirve una vez, y permite a ese navegador detener May I?: { $url }
serve-command-no-tunnel-program = Un túnel necesita uno de dos programas gratuitos. Tailscale (https://tailscale.com/download) requiere una cuenta y da una dirección permanente. cloudflared (https://github.com/cloudflare/cloudflared) no requiere cuenta y da una dirección para una tarde.
serve-command-tunnel-not-installed = { $name } no está instalado.
serve-command-tunnel-approval = Tailscale necesita antes tu permiso. Abre { $url }
serve-command-tunnel-failed = El túnel no se abrió, y se volverá a intentar. Su programa dijo:
serve-command-page-not-built = Los archivos web de la mesa no están compilados. En una copia del repositorio, ejecuta ./play.

database-directory-locked = May I? ya se está ejecutando con los datos de { $path }.
database-not-found = No hay mesas guardadas en { $path }. Indica la carpeta con --data.
database-newer = Estos datos los guardó una versión más nueva de May I? Actualiza para abrirlos.
database-driver-missing = PostgreSQL necesita su controlador: pip install "psycopg[binary]"
database-not-empty = La base de datos de destino ya contiene mesas.
export-site-command-done = El sitio está en { $path }. Cópialo a cualquier alojamiento de archivos con HTTPS.
export-site-command-not-empty = { $path } contiene otros archivos. Indica un directorio nuevo o vacío, o una exportación anterior.

remove-command-confirm = ¿Eliminar { $code } para siempre? Escribe yes:
remove-command-cancelled = No se eliminó nada.
remove-command-not-found = No hay ninguna mesa ni libreta { $code }.
remove-command-done = Se eliminó { $code }.
database-file-empty = { $path } está vacío, así que faltan sus partidas. Pon una copia de seguridad en su lugar, o elimínalo para empezar de cero.
database-url-malformed = La URL de la base de datos debe ser como postgresql://user:password@host/name, con cada @, / o % de la contraseña escrito como %40, %2F o %25.
backup-command-corrupt-rooms = Estas mesas o libretas están dañadas y no se abren: { $codes }. Conserva tus copias anteriores. Todo se copió tal cual a { $path }.
backup-command-file-exists = { $path } ya existe. Elige otro nombre.
backup-command-no-directory = No existe la carpeta { $path }.
backup-command-saved = Mesas y libretas guardadas en { $path }: { $count }.
backup-command-how-to-restore = Para restaurarlas, pon ese archivo en una carpeta de datos vacía, con el nombre { $filename }.
recover-command-link = Añade esto a la dirección del servidor y ábrela: { $path }
recover-command-lifetime = Sirve una vez, durante { $hours } horas. Quien lo use se queda con el puesto, y nadie que lo tuviera antes podrá recuperarlo.
transfer-command-no-target = Indica el destino con --database postgresql://…
transfer-command-copied = Mesas y libretas copiadas: { $count }. Inicia el servidor con el mismo --database.

terminal-you = Tú
terminal-new-game = Nueva partida de «{ $rules }». Escribe help para ver las jugadas.
terminal-resumed-game = Continúa tu partida de «{ $rules }». Escribe help para ver las jugadas.
terminal-saved = Guardada en { $path }
terminal-resume-conflict = Una partida guardada conserva sus reglas, jugadores y semilla. Usa solo --resume.
terminal-no-saved-game = No hay ninguna partida guardada en { $path }.
terminal-custom-bots-saved = Esa partida no era contra los bots incluidos. Indícalos con --bots.
terminal-wrong-bot-count = --bots indica { $count } bots, y la mesa tiene sitio para { $seats }.
terminal-game-locked = Esa partida está abierta en otra terminal. Ciérrala allí, o usa --new.
terminal-damaged-save = { $path }: { $reason } Para empezar otra partida, usa --new.
terminal-illegal-bot-move = El bot { $name } eligió una jugada no permitida, { $move }: { $reason }

terminal-hand = Ronda { $hand } de { $hand_count }: { $contract }
terminal-named-hand = Ronda { $hand } de { $hand_count } ({ $name }): { $contract }
terminal-whole-contract = { $contract }, sin que sobre ninguna carta
terminal-whole-contract-with-discard = { $contract }, sin que sobre más que un descarte
terminal-seat-contract = contrato { $number } ({ $contract })
terminal-contracts-row = Contratos
terminal-card-count = { $count ->
    [0] sin cartas
    [one] 1 carta
   *[other] { $count } cartas
}
terminal-seat-total = total { $total }
terminal-calls-left = { $count ->
    [0] sin pedidos
    [one] queda 1 pedido
   *[other] quedan { $count } pedidos
}
terminal-meld = combinación { $number }
terminal-piles = Mazo { $stock_size }, pozo { $card ->
    [none] vacío
   *[other] { $card }
}
terminal-your-cards = Tus cartas:
terminal-cards-short = { $count ->
    [one] Falta 1 carta
   *[other] Faltan { $count } cartas
} para { $contract }
terminal-hand-column = Ronda
terminal-total-row = Total
terminal-hand-over = Terminó la ronda { $hand }. { $outcome }.
terminal-no-cards-left = cerró
terminal-game-over = Terminó la partida. Primer lugar: { $winners }.

terminal-event-call = { $actor ->
    [you] Pediste
   *[other] { $name } pidió
} { FORM($card, form: "definite") }: «¿Puedo?»
terminal-event-protect = { $actor ->
    [you] Descartaste { FORM($card, form: "definite") } y dijiste
   *[other] { $name } descartó { FORM($card, form: "definite") } y dijo
} «Shanghai», que protege la carta
terminal-event-caught = { $actor ->
    [you] Atrapaste
   *[other] { $name } atrapó
} { FORM($card, form: "definite") } para la combinación { $meld }
terminal-event-handed = Quien descartó tomó una { $actor ->
    [you] de tus cartas
   *[other] carta de { $name }
}
terminal-event-rediscard = Luego { $actor ->
    [you] descartaste
   *[other] { $name } descartó
} { FORM($card, form: "definite") }, con protección
terminal-event-meld = { $actor ->
    [you] Bajaste
   *[other] { $name } bajó
} otra combinación: { $cards }
terminal-event-no-discard = { $actor ->
    [you] No puedes colocar tu última carta, así que tu turno termina
   *[other] { $name } no puede colocar su última carta, así que su turno termina
}
terminal-event-out = { $actor ->
    [you] Cerraste
   *[other] { $name } cerró
}, y la primera vuelta se juega hasta el final
terminal-you-gave = Entregaste { $cards }.
terminal-you-received = Recibiste { $cards }.
terminal-event-stock = { $name } robó una carta
terminal-event-drew = { $name } robó { FORM($card, form: "definite") }
terminal-you-drew = Robaste { $cards }.
terminal-event-down = { $event }: { $melds }
terminal-event-add = { $actor ->
    [you] Añadiste
   *[other] { $name } añadió
} { FORM($card, form: "definite") } a la combinación { $meld }
terminal-event-swap = { $target_meld ->
    [0] { event-swap } de la combinación { $meld }
   *[other] { event-swap } de la combinación { $meld }, que pasó a la { $target_meld }
}

terminal-prompt-call = ¿Puedo? Se ofrece { $card }, { $cost ->
    [0] sin cartas
    [one] con 1 carta
   *[other] con { $cost } cartas
} de castigo: ¿call o pass?
terminal-prompt-catch = Se descartó { $card }. ¿Encaja en la mesa? { $syntax } o pass
terminal-catch-syntax = Escribe { $syntax } con el número de la combinación, o pass.
terminal-catch-failed = Tu intento con { $card } no vale.
terminal-meld-required = Con estas reglas indicas la carta y su combinación: { $kind } 8C 2.
terminal-prompt-turn-call = Antes puedes pedir { $card } (call).
terminal-prompt-take = Tu turno: ¿tomar { $card } (take) o robar (draw)?
terminal-prompt-draw = Roba (draw).
terminal-prompt-play = Ahora: { $choices }.
terminal-choice-down = down (tienes el contrato)
terminal-choice-discard = descarta una carta (discard)
terminal-nothing-to-add = No puedes añadir ninguna de tus cartas.
terminal-ambiguous = Indica cuál: { $moves }.
terminal-hint-label = Pista:
terminal-type-label = Escribe:
terminal-help-take = tomar la carta superior del pozo
terminal-help-draw = robar del mazo
terminal-help-call = pedir el descarte que se ofrece
terminal-help-pass = dejarlo pasar; pass all deja pasar todos en esta ronda
terminal-help-down = bajar lo máximo, o lo que indiques: down 9S 9H 9D / 4C 5C JK 7C
terminal-help-add = añadir a la combinación 2; add JK 2 low elige extremo; add all añade todo lo posible
terminal-help-swap = cambiar por el comodín de la combinación 2; swap 6C 2 to 3 dice adónde va
terminal-help-discard = terminar tu turno
terminal-help-meld = bajar otro trío o escala tras bajarte
terminal-help-protect = descartar una carta que encaja, sin que nadie pueda tomarla ni atraparla
terminal-help-catch = añadir el descarte a la combinación 2; catch 2 discard 9S si quien atrapa descarta
terminal-help-hint = qué haría el entrenador, y por qué
terminal-help-table = ver la mesa, o los puntos de cada ronda
terminal-help-sort = ordenar tus cartas por palo o por valor
terminal-help-rules = la hoja de reglas de esta mesa
terminal-help-quit = salir; mayi play continúa la partida

replay-command-seat-contract = { $contract } para { $name }
replay-command-seat = Puesto { $seat }
replay-command-hand = Ronda { $hand }: { $contract }
replay-command-totals = Totales: { $totals }
replay-command-final-totals = Totales finales: { $totals }
replay-command-unfinished = El registro termina aquí.
replay-command-prompt = [Enter] seguir, [b] atrás, [h] siguiente ronda, [q] salir:
replay-command-no-such-hand = Este registro no tiene ronda { $hand }.
replay-command-no-such-seat = No existe el puesto { $text }. Los puestos son { $seats }.
replay-command-reviewing = Analizando…
replay-command-review = Análisis de { $name }:
replay-command-mistake = Ronda { $hand }, { $move }. { $advice }
replay-command-no-mistakes = Ninguna decisión fue un error claro.
replay-command-cost = Esto costó { $points ->
    [one] cerca de 1 punto
   *[other] unos { $points } puntos
}. { $reason }
replay-command-with-move = { $text } ({ $move })

export-decisions-bad-record = { $path }: { $reason }

arena-no-games = La arena necesita al menos una partida y un proceso.
arena-illegal-move = { $bot }, en el puesto { $seat }, hizo una jugada no permitida, { $move }. { $reason }
arena-bot-crashed =
    { $bot }, en el puesto { $seat }, falló.
    { $traceback }
arena-bot-timed-out =
    { $bot }, en el puesto { $seat }, tardó demasiado en una jugada. --move-timeout fija el límite.
    { $traceback }
arena-failure-saved = La semilla del bot era { $seed }. La partida hasta esa jugada está en { $path }: mírala con `mayi replay { $path } --face-up`.
arena-process-ended = Un bot terminó su proceso. Prueba de nuevo con --jobs 1.
arena-progress = Partidas
arena-title = { $rules }: { $count ->
    [one] 1 partida
   *[other] { $count } partidas
}, semilla { $seed }, con intervalos del 95 %
arena-column-bot = bot
arena-column-seats = puestos
arena-column-wins = victorias por puesto, %
arena-column-points = puntos
arena-column-margin = frente al resto
arena-column-time = ms por jugada (peor)
arena-interval = { $value } ({ $low } a { $high })
arena-summary = { $turns } turnos por ronda; { $no_winner_share } de las rondas sin ganador
progress-line = { $count } de { $total }, faltan unos { $seconds } s
