## The host's switches.

hosting-title = Hosting
hosting-reach = { $reach ->
    [internet] May I? is open to people far away.
    [network] May I? is open on this Wi-Fi.
   *[computer] May I? is open on this computer only.
}
hosting-wifi = On this Wi-Fi
hosting-tunnel = Far away
hosting-choose = Where are the others? Choose one or both. Until then, only this computer can reach the table.
hosting-wifi-address = Phones on this Wi-Fi open { $url }. If this computer asks whether to accept connections, allow it.
hosting-no-network = This computer seems not to be on a network, so phones cannot reach it.
hosting-cannot-listen = Another program is using the address { $address } with the same port.
hosting-tunnel-starting = Opening the tunnel…
hosting-tunnel-stable = Open at { $url }. This address lasts. Keep this computer awake.
hosting-tunnel-temporary = Open at { $url }. It may take a minute to work, and changes each time that the tunnel starts. Keep this computer awake.
hosting-tunnel-failed = The tunnel did not open, and will be tried again. Check that this computer is online. With Tailscale, check that you are signed in.
hosting-tunnel-approval = Tailscale needs your permission first.
hosting-tunnel-approve = Give it on Tailscale’s site
hosting-tunnel-not-installed = This needs one of two free programs. Install either, and the link appears here.
hosting-tailscale = Tailscale
hosting-tailscale-reason = You need an account, and your relatives do not. The address lasts, so it suits a family that plays often.
hosting-cloudflared = cloudflared
hosting-cloudflared-reason = Nobody needs an account. The address changes each time, so it suits one evening.
hosting-provider = Tunnel program
hosting-stop = Stop May I?
hosting-stop-title = Stop May I? for everyone?
hosting-stop-note = Every game is saved, and goes on when you start it again.
hosting-stopped = May I? has stopped. You can close this tab.
hosting-not-operator = Only the browser that May I? opened can do that.
hosting-not-invited = This server is for invited people. Open a table’s link or type its code first.

## Links that restore a player at a new address.

hosting-player-links = Players’ links
hosting-address-changed = Some players last came by another address. Send each their own link, which brings back their seats, rules and settings.
hosting-no-guests = Nobody has joined from another device yet.
hosting-player-links-note = A player’s link brings back their seats, rules and settings in a browser that has lost them.
# $date is a date.
hosting-guest-seen = Last here on { $date }
hosting-guest-seen-elsewhere = Last here on { $date }, by another address
hosting-player-link-for = { $name }’s link
hosting-player-link-instructions = Send this to { $name } alone. It works once, within 7 days, and replaces any earlier one. It shows no cards until the next deal, and their tables will see that you made it.
hosting-player-link-title = This link brings back your games
hosting-player-link-note = It brings your seats, rules and settings to this browser. Where a hand is in play, a bot finishes it for you.
hosting-player-link-done = Your games, rules and settings are back.
hosting-player-link-invalid = This link has been used or has expired. Ask the host for a new one.
hosting-player-link-issuer = You made this link for someone else. It still works: send it to them.
hosting-player-link-seat-in-use = A seat has not moved, because its table is open on your other device. Close it there and try again.
hosting-address-temporary = This address will change, so May I? cannot be kept on this device from here.
