### The page, apart from the table, the rule editor and the score pad.
### Where an entry has $actor, it is "you" for the reader and "other" for anyone else.

app-title = May I?

## Shared controls and labels.

ui-back = Back
ui-cancel = Cancel
ui-close = Close
ui-home = Home
ui-loading = One moment…
ui-yes = Yes
ui-no = No
ui-print = Print
ui-reload = Reload
ui-save = Save
ui-name = Name
ui-your-name = Your name
ui-you = You
ui-unnamed-player = Player
ui-players = Players
ui-rules = Rules
# $name is the name in the preset's rule file.
ui-preset-name = { $preset ->
    [contract-rummy] Contract Rummy
    [eleven-card] Eleven Card
    [finnish-shanghai] Finnish Shanghai
    [frustration] Frustration
    [liverpool] Liverpool Rummy
    [progressive] Progressive Rummy
    [shanghai-ten] Shanghai, Ten Hands
    [wild-twos] Wild Twos
   *[other] { $name }
}
ui-scores = Scores
ui-invalid-number = Type a whole number, or a sum such as 10+5.
ui-plus-key = Plus
ui-sign-key = Change the sign
ui-bot-level-label = Level
# Any other $level is the import path of a custom bot.
ui-bot-level = { $level ->
    [easy] Easy
    [steady] Steady
    [expert] Expert
   *[other] { $level }
}
ui-card-count = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
ui-point-count = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
ui-calls-left = { $count ->
    [one] { $count } call left
   *[other] { $count } calls left
}
ui-stock-count = Stock, { ui-card-count }
ui-hand-of = Hand { $hand } of { $hand_count }
ui-contract-whole-hand = { $contract }, using every card
# A wild in a meld, for a screen reader: "joker as the seven of clubs".
ui-wild-as-card = { $wild } as the { $card }

## The connection to the server.

connection-unreachable = The server cannot be reached. Check your connection.
connection-too-large = That is too large for the server to read.
connection-reconnecting = Connection lost. Reconnecting…

## A move as an infinitive without "to". $card and $cards are short labels, and $meld is a number.

move-instruction-take = take the discard
move-instruction-draw = draw
move-instruction-call = call “May I?”
move-instruction-pass = pass
move-instruction-down = go down with { $cards }
move-instruction-add = add the { $card } to meld { $meld }
move-instruction-swap = swap the { $card } into meld { $meld }
move-instruction-discard = discard the { $card }
move-instruction-meld = lay a new meld of { $cards }
move-instruction-protect = discard and protect the { $card }
move-instruction-catch = catch the discard for meld { $meld }
move-instruction-end-hand = end the hand by agreement
move-instruction-late-call = call the { $card } after it went by
move-instruction-last-hand = agree that this hand is the last

## The home page.

home-tagline = Contract rummy, by your family’s rules
home-bot-count = Bots
home-solo = Play against bots
home-family = Play with family
home-family-description = Invite them by link or QR code
home-name-prompt = What should the others call you?
home-create-table = Make a table
home-learn = Learn to play
home-learn-description = A guided hand, in three minutes
home-pad = Keep score
home-pad-description = For a game with real cards
home-rules = House rules
home-rules-description = Make them, share them, print them
home-room-code = Have a table code?
home-join = Join
home-open-record = Open a saved game record
home-not-compiled = This server runs without its compiled core, so the coach’s reviews are rougher.
home-unfinished-games = Unfinished games ({ $count })
home-finished-games = Finished games ({ $count })
# $progress is one of the three entries that follow.
home-game-details = { $kind ->
    [pad] { $rules } · Score pad, { $progress } · { $date }
   *[table] { $rules } · { $progress } · { $date }
}
home-game-not-started = not started
home-game-in-progress = hand { $hand }
home-game-finished = finished

## The groups in a list of rule sets.

rule-sets-saved = Our house rules
rule-sets-presets = Presets

## Invitations, and moving a seat to another device.

share-invite = Invite
share-scan = Scan to join or watch
share-qr-code = QR code of the link
share-room-code = Table code
share-link = Link
share-copy = Copy link
share-copied = The link is copied.
share-copy-manually = The link is selected. Copy it from there.
share-send = Send…
share-local-only = Only this computer can open this link. To invite others, start May I? with no options, and use the browser that it opens.
share-transfer = Move to another device
share-transfer-instructions = Scan this with your other device, within ten minutes. Whoever uses it takes your place, so show it to nobody else.
share-transfer-code = Or type this as the table code on its home page
share-transferred = Your seat is no longer on this device.

## Scores and standings.

scores-hand = Hand
scores-start = Start
scores-total = Total
scores-empty = No hand has been scored yet.
scores-entry = { $name }, hand { $hand }: { $points }
scores-start-entry = { $name }, start: { $points }
scores-entry-empty = { $name }, hand { $hand }: no entry
scores-standings = Standings
scores-chart = Chart of the totals after each hand. Lowest wins.
scores-winner = { $actor ->
    [you] You win!
   *[other] { $name } wins
}
scores-shared-win = { $names } share the win
scores-remaining-cards = Cards left in hand
scores-no-remaining-cards = Out

## Device settings.

settings-title = On this device
settings-theme = Colours
settings-theme-auto = Automatic
settings-theme-light = Light
settings-theme-dark = Dark
settings-four-colour-suits = Four-colour suits
settings-reduced-motion = Less movement
settings-confirm-discard = Confirm every discard
settings-turn-sound = Sound on my turn
settings-turn-vibration = Buzz on my turn
settings-turn-in-title = Show my turn in the tab’s title

## Replay and review. $move, $best_move and $played_move are move-instruction entries.

replay-title = Replay
replay-choose-record = Choose a game record
replay-download-record = Download the record
replay-hand = Hand
replay-viewpoint = Seen by
replay-face-up = All cards face up
replay-discard = Discard
replay-slider = Move
replay-previous-move = Previous move
replay-next-move = Next move
replay-hand-over = The hand is over.
# $actor is "all" for a vote.
replay-move = { $actor ->
    [you] You chose to { $move }
    [all] Players chose to { $move }
   *[other] { $name } chose to { $move }
}
replay-start-review = { $actor ->
    [you] Review your game
   *[other] Review { $name }’s game
}
replay-review-in-progress = The coach is going through the game. This takes a few seconds…
replay-review-title = The costliest decisions
replay-review-explanation = The points are what a choice was likely to cost, given what could be seen then. Luck may have made up for it.
replay-no-mistakes = The coach found no decision that was clearly worse than another.
replay-mistake = { $point_loss ->
    [one] Hand { $hand }: better to { $best_move } than to { $played_move }, by about { $point_loss } point.
   *[other] Hand { $hand }: better to { $best_move } than to { $played_move }, by about { $point_loss } points.
}
replay-show-mistake = Show me
