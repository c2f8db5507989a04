### The comments in ../en/seats.ftl describe these entries and their variables.

notice-request-pending = Pediste un puesto. Falta el permiso de { $names }…
notice-request-no-approver = No hay nadie para aceptar. Pide a un jugador que abra la mesa, o que te envíe un enlace al puesto desde el menú. Quien administra el servidor también puede recuperar tu puesto.
notice-seat-reserved = El puesto de { $name } es tuyo desde el próximo reparto. Hasta entonces juega un bot, y tú miras.
notice-seat-handed-over = Mientras no estabas, tu puesto pasó a un visitante.
notice-seat-given-to-bot = Mientras no estabas, tu puesto pasó a un bot.
notice-take-seat-back = Recuperarlo
notice-release-claim = Cederlo
notice-release-claim-warning = Este navegador ya no podrá recuperar el puesto.
notice-reason-removed = El anfitrión te quitó de la mesa.
notice-reason-reclaimed = Quien tenía el puesto volvió a ocuparlo.
notice-reason-recovered = Quien administra el servidor pasó tu puesto a otro dispositivo.
notice-reason-request-declined = Un jugador rechazó tu solicitud.
notice-reason-request-expired = Tu solicitud no se aceptó a tiempo. Puedes repetirla.
notice-reason-request-unavailable = El puesto que pediste ya no está libre.

notice-successor = Mientras no estabas, tu puesto se prometió a un visitante desde el próximo reparto.
notice-keep-seat = Conservar mi puesto
handovers-title = Puestos que cambiaron de dueño
seat-handed-over = cambió de dueño

seat-link-title = Este enlace da un puesto
seat-link-pad-title = Este enlace te permite anotar
seat-link-note = Sirve una vez, y solo en el navegador que lo usa. Si se abrió dentro de un chat, elige antes «Abrir en el navegador».
seat-link-accept = Usarlo en este navegador
seat-link-create = Enlace al puesto de { $name }
seat-link-instructions = Envíalo a quien deba ocupar el puesto. Sirve una vez, durante 24 horas, y no muestra cartas hasta el próximo reparto. Todos verán que lo creaste tú.

notice-motion-finish-in-hand = ¿Terminar ya la partida, y que cada cual sume sus cartas?
notice-vote-absent = Sin el voto de { $names }, la partida solo se puede suspender.
notice-suspend = Suspender
notice-paused-quorum = La partida puede seguir cuando { $count ->
    [one] vuelva 1 jugador
   *[other] vuelvan { $count } jugadores
} más.
suspended-title = Partida suspendida
suspended-note = No estaban todos para acordarlo, así que esta clasificación no es un resultado. La partida se guarda tal como quedó.
withheld-play-title = Mirando
withheld-play-note = La mesa aparecerá tras el próximo turno de quien juega. Antes podría delatar sus cartas.
notice-rematch = Hay revancha. Vamos allá…
notice-rematch-stay = Quedarme aquí
menu-finish-in-hand = Terminar ya la partida y sumar las cartas
menu-pause-warning = Está menos de la mitad de los jugadores, y hace falta la mitad para reanudar. Para descansar, basta con cerrar la página.
menu-replace-with-bot-warning = Un bot se queda con el puesto, también en la revancha. { $name } puede recuperarlo durante esta partida, y conserva su voto.
menu-only-helpful-note = La mesa te espera en cada carta mientras otros puedan verla: una espera más corta les daría pistas sobre tu mano.
