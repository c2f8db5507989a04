### Seats that change hands, votes without everyone, suspended games and rematches.
###
### $name is a player's name, and $names is a list of them.

## What a watcher is told

notice-request-pending = You have asked for a seat. Waiting for { $names } to agree…
notice-request-no-approver = Nobody is here to agree. Ask a player to open the table, or to send you a seat link from its menu. Whoever runs the server can also recover your seat.
notice-seat-reserved = { $name }’s seat is yours from the next deal. Until then a bot plays it, and you watch.
notice-seat-handed-over = While you were away, your seat was handed to a visitor.
notice-seat-given-to-bot = While you were away, your seat was given to a bot.
notice-take-seat-back = Take it back
notice-release-claim = Give it up
notice-release-claim-warning = This browser will not be able to take the seat back.
notice-reason-removed = The host removed you from the table.
notice-reason-reclaimed = The seat’s owner came back for it.
notice-reason-recovered = Whoever runs the server moved your seat to another device.
notice-reason-request-declined = A player said no to your request.
notice-reason-request-expired = Your request was not agreed in time. You can ask again.
notice-reason-request-unavailable = The seat that you asked for is no longer free.

## What a player is told

notice-successor = While you were away, your seat was promised to a visitor from the next deal.
notice-keep-seat = Keep my seat
handovers-title = Seats that changed hands
seat-handed-over = changed hands

## Links to a seat

seat-link-title = This link holds a seat
seat-link-pad-title = This link lets you keep the score
seat-link-note = It works once, and only for the browser that uses it. If it opened inside a chat app, choose “Open in browser” first.
seat-link-accept = Use it in this browser
seat-link-create = Link to { $name }’s seat
seat-link-instructions = Send this to the person who should have the seat. It works once, within 24 hours, and shows no cards until the next deal. Everyone will see that you made it.

## Votes, pauses and rematches

notice-motion-finish-in-hand = Finish the game now, with everyone scoring what they hold?
notice-vote-absent = Without a vote from { $names }, the game can only be suspended.
notice-suspend = Suspend
notice-paused-quorum = { $count ->
    [one] The game can resume when 1 more player is back.
   *[other] The game can resume when { $count } more players are back.
}
suspended-title = Game suspended
suspended-note = Not everyone was here to agree, so these standings are not a result. The game is kept as it stood.
withheld-play-title = Watching
withheld-play-note = The table appears after the player’s next turn. Until then, it could give away their cards.
notice-rematch = There is a rematch. Taking you there…
notice-rematch-stay = Stay here
menu-finish-in-hand = Finish the game now, and score what we hold
menu-pause-warning = Fewer than half of the players are here, and it takes half to resume. To take a break, just close the page.
menu-replace-with-bot-warning = A bot keeps the seat, in a rematch too. { $name } can take it back during this game, and still has a vote.
menu-only-helpful-note = The table waits for you on every card while others can see it: a shorter wait would tell them about your hand.
