### The comments in ../en/hosting.ftl describe these entries and their variables.

hosting-title = Servidor
hosting-reach = { $reach ->
    [internet] May I? está abierto a quienes están lejos.
    [network] May I? está abierto en esta red Wi-Fi.
   *[computer] May I? solo está abierto en este equipo.
}
hosting-wifi = En esta red Wi-Fi
hosting-tunnel = Lejos
hosting-choose = ¿Dónde están los demás? Elige una opción o las dos. Hasta entonces, solo este equipo llega a la mesa.
hosting-wifi-address = Los teléfonos de esta red Wi-Fi abren { $url }. Si este equipo pregunta si acepta conexiones, permítelo.
hosting-no-network = Este equipo no parece estar en una red, así que los teléfonos no pueden conectarse.
hosting-cannot-listen = Otro programa usa la dirección { $address } con el mismo puerto.
hosting-tunnel-starting = Abriendo el túnel…
hosting-tunnel-stable = Abierto en { $url }. Esta dirección es permanente. No dejes que el equipo se suspenda.
hosting-tunnel-temporary = Abierto en { $url }. Puede tardar un minuto en funcionar, y cambia cada vez que se abre el túnel. No dejes que el equipo se suspenda.
hosting-tunnel-failed = El túnel no se abrió, y se volverá a intentar. Comprueba que este equipo tenga internet. Con Tailscale, comprueba que iniciaste sesión.
hosting-tunnel-approval = Tailscale necesita antes tu permiso.
hosting-tunnel-approve = Darlo en el sitio de Tailscale
hosting-tunnel-not-installed = Hace falta uno de dos programas gratuitos. Instala cualquiera, y el enlace aparecerá aquí.
hosting-tailscale = Tailscale
hosting-tailscale-reason = Tú necesitas una cuenta, y tu familia no. La dirección es permanente: ideal si se juega a menudo.
hosting-cloudflared = cloudflared
hosting-cloudflared-reason = Nadie necesita cuenta. La dirección cambia cada vez: ideal para una tarde.
hosting-provider = Programa del túnel
hosting-stop = Detener May I?
hosting-stop-title = ¿Detener «May I?» para todos?
hosting-stop-note = Todas las partidas se guardan, y siguen cuando vuelvas a iniciarlo.
hosting-stopped = May I? se detuvo. Puedes cerrar esta pestaña.
hosting-not-operator = Solo puede hacerlo el navegador que abrió May I?
hosting-not-invited = Este servidor es solo para invitados. Abre primero el enlace de una mesa o escribe su código.

hosting-player-links = Enlaces de jugadores
hosting-address-changed = Algunos jugadores entraron por otra dirección la última vez. Envía a cada uno su enlace, que le devuelve sus puestos, reglas y ajustes.
hosting-no-guests = Aún nadie ha entrado desde otro dispositivo.
hosting-player-links-note = El enlace de un jugador le devuelve sus puestos, reglas y ajustes en un navegador que los perdió.
hosting-guest-seen = Última visita: { $date }
hosting-guest-seen-elsewhere = Última visita: { $date }, por otra dirección
hosting-player-link-for = Enlace de { $name }
hosting-player-link-instructions = Envíalo solo a { $name }. Sirve una vez, durante 7 días, y anula los anteriores. No muestra cartas hasta el próximo reparto, y en sus mesas se verá que lo creaste tú.
hosting-player-link-title = Este enlace te devuelve tus partidas
hosting-player-link-note = Trae tus puestos, reglas y ajustes a este navegador. Si hay una ronda en juego, un bot la termina por ti.
hosting-player-link-done = Ya tienes de nuevo tus partidas, reglas y ajustes.
hosting-player-link-invalid = Este enlace ya se usó o caducó. Pide otro al anfitrión.
hosting-player-link-issuer = Creaste este enlace para otra persona. Sigue sirviendo: envíaselo.
hosting-player-link-seat-in-use = Un puesto no se trasladó porque su mesa está abierta en tu otro dispositivo. Ciérrala allí e inténtalo de nuevo.
hosting-address-temporary = Esta dirección cambiará, así que desde aquí no se puede guardar May I? en este dispositivo.
