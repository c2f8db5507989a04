### The comments in ../en/groups.ftl describe these entries and their variables.

group-text-length = Escribe entre 1 y { $max_length } caracteres.
group-invalid-url = Pega un enlace que empiece por https:// y tenga hasta { $max_length } caracteres.
group-members-only = Esto es para los miembros de un grupo. Para unirte, abre el enlace del grupo.
group-organizers-only = Solo quien organiza el grupo puede hacer eso.
group-not-found = Este enlace no lleva a un grupo. Si antes funcionaba, pide el nuevo a un miembro.
group-deleted-error = Este grupo se eliminó.
group-member-not-found = Esa persona ya no está en el grupo.
group-name-taken = El grupo ya tiene un miembro con ese nombre.
group-full = Un grupo puede tener hasta { $count } miembros.
group-last-organizer = Un grupo necesita un organizador con dispositivo. Nombra antes a otra persona.
group-request-not-found = Esa solicitud ya se respondió o se retiró.
group-game-not-finished = Esa partida no ha terminado.
group-game-in-other-group = Esa partida ya cuenta en otro grupo.
group-game-not-own = Solo puede añadir una partida quien la jugó o la anotó.
group-result-other-reporter = Otro miembro añadió esta partida desde su dispositivo. Solo esa persona puede cambiarla.
group-result-outdated = El grupo ya tiene una versión más reciente de esta partida.
group-merge-shared-game = Jugaron en una misma partida, así que no pueden ser la misma persona.
group-history-full = El historial de un grupo admite hasta { $count } partidas.
group-result-members = Elige al menos un miembro, sin repetir a nadie.
group-result-incomplete = Un resultado necesita al menos dos jugadores, todos con puntos o todos con posición.
group-result-needs-places = Con estas reglas los puntos no deciden el orden. Indica la posición de cada jugador.
group-result-date = Elige una fecha entre 1900 y hoy.
room-list-not-solo = Otros participan en esta partida, así que no se puede eliminar. Puedes ocultarla.

group-list-title = Tus grupos
group-list-deleted = { $name } (eliminado)
group-create = Crear un grupo
group-create-description = El mismo enlace todas las semanas, con una clasificación que dura años.
group-name-label = Nombre del grupo
room-list-hidden = Partidas ocultas ({ $count })
room-list-your-turn = Tu turno
room-list-score = { $name } { $points }
room-list-group-details = { $group } · { $details }
room-list-more = Mostrar más
room-list-manage = Ocultar o eliminar la partida de { $names }
room-list-hide = Ocultar de mi lista
room-list-unhide = Devolver a mi lista
room-list-hide-note = Ocultar una partida no cambia nada para los demás. La encontrarás en Partidas ocultas.
room-list-delete = Eliminar esta partida
room-list-delete-question = ¿Eliminar esta partida para siempre?
room-list-delete-note = Se pierden sus puntos y su registro. No se puede deshacer.

group-join-prompt = Este grupo es privado. Pide entrar, y cualquier miembro podrá aceptarte.
group-join = Pedir entrar
group-join-waiting = Pediste entrar. Esta página se abrirá en cuanto un miembro te acepte.
group-seat-link-note = Este enlace pasa el puesto de un jugador a este dispositivo, y le da acceso a su grupo.
group-join-withdraw = Retirar mi solicitud
group-request = { $name } pide entrar.
group-request-identity = Aceptar como
group-request-new-member = Miembro nuevo
group-request-existing-member = { $name }, en este dispositivo
group-request-approve = Aceptar
group-request-decline = Rechazar

group-section-label = Sección
group-section-play = Jugar
group-section-members = Miembros
group-section-settings = Ajustes
group-standings = Clasificación
group-open-rooms = En juego
group-open-room = { $kind ->
    [pad] Libreta
   *[table] Mesa
}: { $names }
group-no-open-rooms = No hay mesas abiertas.
group-start-table = Abrir una mesa
group-start-pad = Anotar puntos
group-start-who = ¿Quiénes juegan? Se sientan en este orden.
group-call-join = Unirse a la llamada en { $host }
group-start-shared = comparte este dispositivo
group-start-confirm = Empezar
group-rules-line = Reglas de la casa: { $name }
group-invite-note = Este enlace no cambia. Alguien nuevo solo ve el nombre del grupo hasta que un miembro lo acepta.
group-open-page = Volver a { $name }
group-deleted-note = Este grupo se eliminó. Un organizador puede restaurarlo hasta el { $date }.
group-restore = Restaurar el grupo

group-tag-organizer = organiza
group-tag-former = exmiembro
group-device-count = { $count ->
    [0] sin dispositivo
    [one] 1 dispositivo
   *[other] { $count } dispositivos
}
group-device-added = { $name } añadió un dispositivo el { $date }.
group-device-added-by-host = El anfitrión añadió un dispositivo el { $date }.
group-role-suspended = { $name } volverá a organizar cuando otro miembro confirme que el nuevo dispositivo es suyo.
group-role-confirm = Confirmar el dispositivo de { $name }
group-role-confirm-note = Pregunta antes a { $name } si abrió en persona el enlace del anfitrión.
group-edit-member = Editar a { $name }
group-edit = Editar
group-add-member = Añadir
group-add-member-label = Alguien sin dispositivo
group-color = Color
group-color-name = { $index ->
    [0] Dorado
    [1] Celeste
    [2] Rojo
    [3] Verde
    [4] Morado
    [5] Naranja
    [6] Turquesa
    [7] Índigo
    [8] Lima
   *[9] Rosa
}
group-picture = Imagen
group-picture-name = { $picture ->
    [fox] Zorro
    [owl] Búho
    [cat] Gato
    [dog] Perro
    [bear] Oso
    [frog] Rana
    [penguin] Pingüino
    [turtle] Tortuga
    [bee] Abeja
    [whale] Ballena
    [sunflower] Girasol
    [cactus] Cactus
    [strawberry] Fresa
    [teapot] Tetera
    [sailboat] Velero
   *[guitar] Guitarra
}
group-organizer-switch = Organizador
group-other-device = Usar otro dispositivo
group-other-device-note = Abre este enlace en tu otro dispositivo. Entrará en tus grupos como tú, y se quedará con tus puestos y libretas. Sirve una vez, así que no lo compartas.
group-revoke-devices = Desconectar mis otros dispositivos
group-revoke-devices-note = Pierden el acceso a este grupo hasta que se les acepte de nuevo.
group-merge = Unir resultados
group-merge-label = Unir con otro miembro
group-merge-choose = Elige un miembro
group-merge-note = Los resultados de { $source } contarán para { $target }, y sus dispositivos serán de { $target }. Los puestos en las partidas no cambian. No se puede deshacer.
group-remove = Quitar del grupo
group-remove-note = { $name } pierde el acceso, y un bot ocupa sus puestos. Sus resultados se conservan.
group-leave = Salir del grupo
group-leave-note = Pierdes el acceso, y un bot ocupa tus puestos. Tus resultados se conservan.

group-phrases = Nuestras frases
group-phrases-note = Se envían con un toque en las mesas del grupo.
group-phrase-label = Una frase nueva
group-phrase-add = Añadir
group-phrase-remove = Quitar «{ $phrase }»
group-call-url = Enlace a nuestra videollamada
group-saved = Guardado.
group-replace-link = Cambiar el enlace
group-replace-link-note = El enlace anterior deja de servir a quien no es miembro, y se anulan las solicitudes pendientes. Los miembros no tienen que hacer nada.
group-delete = Eliminar el grupo
group-delete-note = Se cierra para todos. Un organizador puede restaurarlo durante 30 días; después se pierde su historial.

group-period = Período
group-all-time = Desde siempre
group-history-empty = Aún no hay partidas. Cuenta cada mesa y libreta que se termine aquí.
group-points-rules = Puntos con
group-rules-usage = { $name } ({ $count ->
    [one] 1 partida
   *[other] { $count } partidas
})
group-standings-note = La posición y los puntos son promedios. Los puntos solo cuentan partidas enteras con las mismas reglas.
group-current-streak = { $name } lleva { $count } victorias seguidas.
group-chart = Victorias en el tiempo
group-head-to-head = Cara a cara
group-head-to-head-member = Resultados de
group-records = Récords
group-record = { $kind ->
    [lowest-score] Puntuación más baja: { $value }
    [highest-score] Puntuación más alta: { $value }
    [widest-win] Victoria más amplia: por { $value }
   *[longest-streak] Más victorias seguidas: { $value }
}
group-game-kind = { $kind ->
    [pad] Libreta
    [paper] En papel
   *[table] Mesa
}
group-game-details = { $date } · { $kind }
group-game-excluded = No cuenta
group-game-open = Abrir la partida
group-game-correct = Corregir el resultado
group-game-reassign = Cambiar quién jugó
group-game-counts = Contar esta partida en la clasificación
group-games-newer = Más recientes
group-games-older = Más antiguas
group-export = Descargar hoja de cálculo
group-paper = Anotar un resultado
group-paper-date = Fecha
group-paper-note = Omite a quien no jugó.
group-paper-has-rules = Con nuestras reglas de la casa
group-paper-has-places = Indicar también las posiciones
group-paper-points = { $name }: puntos
group-paper-place = { $name }: posición
group-add-game = Añadir una partida anterior
group-add-game-none = No tienes otras partidas terminadas, ni en este servidor ni en este dispositivo.
group-add-game-who = ¿Quién era quién?
group-add-game-nobody = No es miembro

group-column-period = Período
group-column-member = Miembro
group-column-games = Partidas
group-column-wins = Victorias
group-column-average-place = Posición media
group-column-average-points = Puntos medios
group-column-streak = Mejor racha
group-column-rules = Reglas
group-column-opponent = Rival
group-column-ahead = Delante
group-column-behind = Detrás
group-column-tied = Empate
group-column-game = Partida
group-column-date = Fecha
group-column-kind = Tipo
group-column-player = Jugador
group-column-place = Posición
group-column-points = Puntos
