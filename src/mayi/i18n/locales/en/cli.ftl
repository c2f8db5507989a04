### The players' commands. The page does not load this file.

## mayi serve.

serve-command-listening = May I? is at { $url }. Press Ctrl+C to stop; every game is saved.
serve-command-share = Other players open { $urls }
serve-command-no-network = This computer seems not to be on a network, so phones cannot reach it.
serve-command-interpreted = The core runs interpreted, so bots think less. A C compiler would speed it up.
serve-command-bad-public-url = --public-url must look like https://cards.example.org, with no path.
serve-command-cannot-listen = Cannot listen on port { $port } of { $host } ({ $reason }). Try --port.
program-press-enter = Press Enter to close this window.
serve-command-already-running = May I? is already running at { $url }.
serve-command-launch-link = Open this link to host. It works once, and lets that browser stop May I?: { $url }
serve-command-no-tunnel-program = A tunnel needs one of two free programs. Tailscale (https://tailscale.com/download) needs an account, and gives an address that lasts. cloudflared (https://github.com/cloudflare/cloudflared) needs no account, and gives an address for one evening.
serve-command-tunnel-not-installed = { $name } is not installed.
serve-command-tunnel-approval = Tailscale needs your permission first. Open { $url }
serve-command-tunnel-failed = The tunnel did not open, and will be tried again. Its program said:
serve-command-page-not-built = The table's web files have not been built. In a checkout, run ./play.

## The database: mayi serve, backup, recover and transfer.

database-directory-locked = May I? is already running with the data in { $path }.
database-not-found = There are no saved tables in { $path }. Name the folder with --data.
database-newer = This data was saved by a newer May I?. Update to open it.
database-driver-missing = PostgreSQL needs its driver: pip install "psycopg[binary]"
database-not-empty = The database to copy into already holds tables.
export-site-command-done = The site is in { $path }. Copy it to any file host that has HTTPS.
export-site-command-not-empty = { $path } holds other files. Name a new or empty directory, or an earlier export.

remove-command-confirm = Delete { $code } for good? Type yes:
remove-command-cancelled = Nothing was deleted.
remove-command-not-found = There is no table or score pad { $code }.
remove-command-done = Deleted { $code }.
database-file-empty = { $path } is empty, so its games are missing. Put a backup in its place, or delete it to start afresh.
database-url-malformed = The database URL must look like postgresql://user:password@host/name, with any @, / or % in the password written as %40, %2F or %25.
backup-command-corrupt-rooms = These tables or pads are damaged, and do not open: { $codes }. Keep your earlier backups. Everything was copied as it is to { $path }.
backup-command-file-exists = { $path } exists already. Choose a new name.
backup-command-no-directory = There is no folder { $path }.
backup-command-saved = Saved { $count } tables and pads in { $path }.
backup-command-how-to-restore = To restore them, put that file in an empty data folder, named { $filename }.
recover-command-link = Add this to the server's address, and open it: { $path }
recover-command-lifetime = It works once, within { $hours } hours. Whoever uses it gets the seat, and no earlier holder can take it back.
transfer-command-no-target = Say where to with --database postgresql://…
transfer-command-copied = Copied { $count } tables and pads. Start the server with the same --database.

## mayi play: starting and saving.

terminal-you = You
terminal-new-game = A new game of “{ $rules }”. Type help for the moves.
terminal-resumed-game = Resuming your game of “{ $rules }”. Type help for the moves.
terminal-saved = Saved in { $path }
terminal-resume-conflict = A saved game keeps its rules, players and seed. Give --resume alone.
terminal-no-saved-game = There is no saved game at { $path }.
terminal-custom-bots-saved = That game was not against the built-in bots. Name them with --bots.
terminal-wrong-bot-count = --bots names { $count } bots, and the table has seats for { $seats }.
terminal-game-locked = That game is open in another terminal. Quit it there, or use --new.
terminal-damaged-save = { $path }: { $reason } To start another game, use --new.
terminal-illegal-bot-move = The bot { $name } chose an illegal move, { $move }: { $reason }

## mayi play: the table.

terminal-hand = Hand { $hand } of { $hand_count }: { $contract }
terminal-named-hand = Hand { $hand } of { $hand_count } ({ $name }): { $contract }
terminal-whole-contract = { $contract }, with no card left over
terminal-whole-contract-with-discard = { $contract }, with at most a discard left over
terminal-seat-contract = contract { $number } ({ $contract })
terminal-contracts-row = Contracts
terminal-card-count = { $count ->
    [0] no cards
    [one] 1 card
   *[other] { $count } cards
}
terminal-seat-total = total { $total }
terminal-calls-left = { $count ->
    [0] no calls left
    [one] 1 call left
   *[other] { $count } calls left
}
terminal-meld = meld { $number }
terminal-piles = { $card ->
    [none] Stock { $stock_size }, discard none
   *[other] Stock { $stock_size }, discard { $card }
}
terminal-your-cards = Your cards:
terminal-cards-short = { $count ->
    [one] 1 card short of { $contract }
   *[other] { $count } cards short of { $contract }
}
terminal-hand-column = Hand
terminal-total-row = Total
terminal-hand-over = Hand { $hand } is over. { $outcome }.
terminal-no-cards-left = out
terminal-game-over = The game is over. { $winners } won.

## Events that only the terminal reports, or reports in more detail. See events.ftl.

terminal-event-call = { $actor ->
    [you] You called “May I?” for the { $card }
   *[other] { $name } called “May I?” for the { $card }
}
terminal-event-protect = { $actor ->
    [you] You discarded the { $card } and said “Shanghai”, which protects it
   *[other] { $name } discarded the { $card } and said “Shanghai”, which protects it
}
terminal-event-caught = { $actor ->
    [you] You caught the { $card } and added it to meld { $meld }
   *[other] { $name } caught the { $card } and added it to meld { $meld }
}
terminal-event-handed = { $actor ->
    [you] The discarder took one of your cards
   *[other] The discarder took one card from { $name }
}
terminal-event-rediscard = { $actor ->
    [you] You then discarded the { $card }, which is protected
   *[other] { $name } then discarded the { $card }, which is protected
}
terminal-event-meld = { $actor ->
    [you] You laid a new meld: { $cards }
   *[other] { $name } laid a new meld: { $cards }
}
terminal-event-no-discard = { $actor ->
    [you] You cannot lay your last card, so your turn is over
   *[other] { $name } cannot lay their last card, so their turn is over
}
terminal-event-out = { $actor ->
    [you] You are out, and the first round is played to its end
   *[other] { $name } is out, and the first round is played to its end
}
terminal-you-gave = You gave up { $cards }.
terminal-you-received = You received { $cards }.
terminal-event-stock = { $name } drew a card
terminal-event-drew = { $name } drew the { $card }
terminal-you-drew = You drew { $cards }.
terminal-event-down = { $event }: { $melds }
terminal-event-add = { $actor ->
    [you] You added the { $card } to meld { $meld }
   *[other] { $name } added the { $card } to meld { $meld }
}
# $target_meld is where the freed wild goes, or 0 if the player keeps it.
terminal-event-swap = { $target_meld ->
    [0] { event-swap } in meld { $meld }
   *[other] { event-swap } in meld { $meld }, which went to meld { $target_meld }
}

## mayi play: the prompt. The words that a player types stay in English.

terminal-prompt-call = { $cost ->
    [0] May I? { $card } is on offer, with no penalty cards: call or pass?
    [one] May I? { $card } is on offer, with 1 penalty card: call or pass?
   *[other] May I? { $card } is on offer, with { $cost } penalty cards: call or pass?
}
terminal-prompt-catch = { $card } was discarded. Does it fit a meld? { $syntax } or pass
terminal-catch-syntax = Type { $syntax } with the meld’s number, or pass.
terminal-catch-failed = Your catch of { $card } does not count.
terminal-meld-required = Under these rules you name the card and its meld: { $kind } 8C 2.
terminal-prompt-turn-call = You may first call { $card }.
terminal-prompt-take = Your turn: take { $card } or draw?
terminal-prompt-draw = Draw.
terminal-prompt-play = Now: { $choices }.
terminal-choice-down = down (you hold the contract)
terminal-choice-discard = discard a card
terminal-nothing-to-add = None of your cards can be added.
terminal-ambiguous = Say which: { $moves }.
terminal-hint-label = Hint:
terminal-type-label = Type:
terminal-help-take = take the top discard
terminal-help-draw = draw from the stock
terminal-help-call = call “May I?” for the discard on offer
terminal-help-pass = let it go; pass all lets every card go for this hand
terminal-help-down = lay the largest opening, or name your own: down 9S 9H 9D / 4C 5C JK 7C
terminal-help-add = add to meld 2; add JK 2 low picks an end; add all sheds all that it can
terminal-help-swap = swap for the wild in meld 2; swap 6C 2 to 3 says where the wild goes
terminal-help-discard = end your turn
terminal-help-meld = lay a new set or run once you are down
terminal-help-protect = discard a card that fits a meld, so that nobody can take or catch it
terminal-help-catch = add the discard to meld 2; catch 2 discard 9S where the catcher discards
terminal-help-hint = what the coach would do, and why
terminal-help-table = look at the table, or at every hand's points
terminal-help-sort = order your cards by suit, or by rank
terminal-help-rules = this table's rule sheet
terminal-help-quit = stop; mayi play resumes

## mayi replay

replay-command-seat-contract = { $contract } for { $name }
replay-command-seat = Seat { $seat }
replay-command-hand = Hand { $hand }: { $contract }
replay-command-totals = Totals: { $totals }
replay-command-final-totals = Final totals: { $totals }
replay-command-unfinished = The record ends here.
replay-command-prompt = [Enter] on, [b] back, [h] next hand, [q] quit:
replay-command-no-such-hand = This record has no hand { $hand }.
replay-command-no-such-seat = There is no seat { $text }. The seats are { $seats }.
replay-command-reviewing = Reviewing…
replay-command-review = Review for { $name }:
replay-command-mistake = Hand { $hand }, { $move }. { $advice }
replay-command-no-mistakes = No decision was clearly a mistake.
replay-command-cost = { $points ->
    [one] This cost about 1 point. { $reason }
   *[other] This cost about { $points } points. { $reason }
}
replay-command-with-move = { $text } ({ $move })

## mayi export-decisions

export-decisions-bad-record = { $path }: { $reason }

## mayi arena

arena-no-games = The arena needs at least one game and one job.
arena-illegal-move = { $bot }, in seat { $seat }, made an illegal move, { $move }. { $reason }
arena-bot-crashed =
    { $bot }, in seat { $seat }, crashed.
    { $traceback }
arena-bot-timed-out =
    { $bot }, in seat { $seat }, took too long over one move. --move-timeout sets the limit.
    { $traceback }
arena-failure-saved = The bot's seed was { $seed }. The game up to that move is in { $path }: see it with `mayi replay { $path } --face-up`.
arena-process-ended = A bot ended its process. Try again with --jobs 1.
arena-progress = Games
arena-title = { $count ->
    [one] { $rules }: 1 game, seed { $seed }, with 95% intervals
   *[other] { $rules }: { $count } games, seed { $seed }, with 95% intervals
}
arena-column-bot = bot
arena-column-seats = seats
arena-column-wins = wins a seat, %
arena-column-points = points
arena-column-margin = against the rest
arena-column-time = ms a move (worst)
arena-interval = { $value } ({ $low } to { $high })
arena-summary = { $turns } turns a hand; { $no_winner_share } of hands had no winner
progress-line = { $count } of { $total }, about { $seconds } s to go
