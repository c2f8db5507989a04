## Errors.

group-text-length = Type between 1 and { $max_length } characters.
group-invalid-url = Paste a link that starts with https:// and has at most { $max_length } characters.
group-members-only = This is for the members of a group. To join, open the group’s link.
group-organizers-only = Only an organiser of the group can do that.
group-not-found = This link does not lead to a group. If it used to, ask a member for the new one.
group-deleted-error = This group has been deleted.
group-member-not-found = That person is no longer in the group.
group-name-taken = The group already has a member with that name.
group-full = A group can have up to { $count } members.
group-last-organizer = A group needs an organiser who has a device. Make someone else an organiser first.
group-request-not-found = That request has been answered or withdrawn.
group-game-not-finished = That game is not finished.
group-game-in-other-group = That game already counts in another group.
group-game-not-own = Only someone who played in a game, or kept its score, can add it.
group-result-other-reporter = Another member has added this game from their own device. Only they can change it.
group-result-outdated = The group already has a newer version of this game.
group-merge-shared-game = These two have played in the same game, so they cannot be one person.
group-history-full = A group’s history can have up to { $count } games.
group-result-members = Choose at least one member, and nobody twice.
group-result-incomplete = A result needs at least two players, with points for all of them or places for all of them.
group-result-needs-places = Under these rules the points do not decide the order. Enter each player’s place.
group-result-date = Choose a date between 1900 and today.
room-list-not-solo = Others have a part in this game, so it cannot be deleted. You can hide it instead.

## The home page.

group-list-title = Your groups
group-list-deleted = { $name } (deleted)
group-create = Start a group
group-create-description = One link for every week, with standings that last for years.
group-name-label = The group’s name
room-list-hidden = Hidden games ({ $count })
room-list-your-turn = Your turn
room-list-score = { $name } { $points }
room-list-group-details = { $group } · { $details }
room-list-more = Show more
room-list-manage = Hide or delete the game of { $names }
room-list-hide = Hide from my list
room-list-unhide = Put back in my list
room-list-hide-note = Hiding a game changes nothing for anyone else. You will find it under Hidden games.
room-list-delete = Delete this game
room-list-delete-question = Delete this game for good?
room-list-delete-note = Its scores and its record go with it. This cannot be undone.

## Joining.

group-join-prompt = This group is private. Ask to join, and any member can let you in.
group-join = Ask to join
group-join-waiting = You have asked to join. This page opens as soon as a member lets you in.
group-seat-link-note = This link moves a player’s seat to this device, and lets the device into their group.
group-join-withdraw = Withdraw my request
group-request = { $name } asks to join.
group-request-identity = Let them in as
group-request-new-member = A new member
group-request-existing-member = { $name }, on this device
group-request-approve = Let in
group-request-decline = Decline

## The group's page.

group-section-label = Section
group-section-play = Play
group-section-members = Members
group-section-settings = Settings
group-standings = Standings
group-open-rooms = Playing now
group-open-room = { $kind ->
    [pad] Score pad: { $names }
   *[table] Table: { $names }
}
group-no-open-rooms = No table is open.
group-start-table = Start a table
group-start-pad = Keep score
group-start-who = Who is playing? They sit in this order.
group-call-join = Join the call at { $host }
group-start-shared = shares this device
group-start-confirm = Start
group-rules-line = House rules: { $name }
group-invite-note = This link stays the same. Someone new sees only the group’s name until a member lets them in.
group-open-page = Back to { $name }
group-deleted-note = This group has been deleted. An organiser can restore it until { $date }.
group-restore = Restore the group

## Members.

group-tag-organizer = organiser
group-tag-former = former member
group-device-count = { $count ->
    [0] no device
    [one] 1 device
   *[other] { $count } devices
}
group-device-added = { $name } added a device on { $date }.
group-device-added-by-host = The host added a device on { $date }.
group-role-suspended = { $name } is an organiser again once another member confirms that the new device is theirs.
group-role-confirm = Confirm { $name }’s device
group-role-confirm-note = Ask { $name } first whether they opened the host’s link themselves.
group-edit-member = Edit { $name }
group-edit = Edit
group-add-member = Add
group-add-member-label = Someone without a device
group-color = Colour
group-color-name = { $index ->
    [0] Gold
    [1] Sky blue
    [2] Red
    [3] Green
    [4] Purple
    [5] Orange
    [6] Teal
    [7] Indigo
    [8] Lime
   *[9] Pink
}
group-picture = Picture
group-picture-name = { $picture ->
    [fox] Fox
    [owl] Owl
    [cat] Cat
    [dog] Dog
    [bear] Bear
    [frog] Frog
    [penguin] Penguin
    [turtle] Turtle
    [bee] Bee
    [whale] Whale
    [sunflower] Sunflower
    [cactus] Cactus
    [strawberry] Strawberry
    [teapot] Teapot
    [sailboat] Sailboat
   *[guitar] Guitar
}
group-organizer-switch = Organiser
group-other-device = Use another device
group-other-device-note = Open this link on your other device. It joins your groups as you, and takes over your seats and score pads. It works once, so keep it to yourself.
group-revoke-devices = Sign out my other devices
group-revoke-devices-note = They lose access to this group until they are let in again.
group-merge = Merge results
group-merge-label = Merge into another member
group-merge-choose = Choose a member
group-merge-note = The results of { $source } will count for { $target }, and their devices will be { $target }’s. Seats in games stay where they are. This cannot be undone.
group-remove = Remove from the group
group-remove-note = { $name } loses access, and a bot takes any seat of theirs. Their results stay.
group-leave = Leave the group
group-leave-note = You lose access, and a bot takes any seat of yours. Your results stay.

## Settings.

group-phrases = Our phrases
group-phrases-note = They are one tap away at the group’s tables.
group-phrase-label = A new phrase
group-phrase-add = Add
group-phrase-remove = Remove “{ $phrase }”
group-call-url = Link to our video call
group-saved = Saved.
group-replace-link = Replace the link
group-replace-link-note = The old link stops working for everyone who is not a member, and waiting requests are dropped. Members need do nothing.
group-delete = Delete the group
group-delete-note = It closes for everyone. An organiser can restore it for 30 days, after which its history is gone.

## History.

group-period = Period
group-all-time = All time
group-history-empty = No games yet. Each table and score pad that you finish here is counted.
group-points-rules = Points under
group-rules-usage = { $count ->
    [one] { $name } (1 game)
   *[other] { $name } ({ $count } games)
}
group-standings-note = Place and points are averages. Points count only whole games under the same rules.
group-current-streak = { $name } has won { $count } in a row.
group-chart = Wins over time
group-head-to-head = Head to head
group-head-to-head-member = How the games ended for
group-records = Records
group-record = { $kind ->
    [lowest-score] Lowest score: { $value }
    [highest-score] Highest score: { $value }
    [widest-win] Widest win: by { $value }
   *[longest-streak] Most wins in a row: { $value }
}
group-game-kind = { $kind ->
    [pad] Score pad
    [paper] On paper
   *[table] Table
}
group-game-details = { $date } · { $kind }
group-game-excluded = Not counted
group-game-open = Open the game
group-game-correct = Correct the result
group-game-reassign = Change who played
group-game-counts = Count this game in the standings
group-games-newer = Newer
group-games-older = Older
group-export = Download as a spreadsheet
group-paper = Type in a result
group-paper-date = Date
group-paper-note = Leave out anyone who did not play.
group-paper-has-rules = Played by our house rules
group-paper-has-places = Enter the places too
group-paper-points = { $name }: points
group-paper-place = { $name }: place
group-add-game = Add an earlier game
group-add-game-none = You have no other finished games, on this server or on this device.
group-add-game-who = Who was who?
group-add-game-nobody = Not a member

## Column headings.

group-column-period = Period
group-column-member = Member
group-column-games = Games
group-column-wins = Wins
group-column-average-place = Average place
group-column-average-points = Average points
group-column-streak = Most wins in a row
group-column-rules = Rules
group-column-opponent = Opponent
group-column-ahead = Ahead
group-column-behind = Behind
group-column-tied = Level
group-column-game = Game
group-column-date = Date
group-column-kind = Kind
group-column-player = Player
group-column-place = Place
group-column-points = Points
