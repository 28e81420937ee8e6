"""Where features plug in, so that the code below them need not know their names."""

# Each is called with a change and one of its `games.table.events`. A result is rated before it is told.
TABLE_EVENT_HANDLERS = [
    "games.lobby.ranked.rating.rate_match",
    "games.solo.sprints.finishing.follow",
    "games.competitions.tournaments.running.tables.follow",
    "games.people.profile.figures.sum_up_match",
    "games.competitions.clubs.results.count_match",
    "games.lobby.rooms.room_notices.notify",
    "games.lobby.ranked.queue_notices.notify",
    "games.people.notices.match_notices.notify",
    "games.lobby.rooms.rematch_offer.refresh_offer",
    "games.lobby.status.refresh_pages",
    "games.table.timing.pauses.keep_rhythm",
]

# Each is called with a player who has just blocked somebody, to undo what the two have between them.
BLOCK_HANDLERS = [
    "games.lobby.rooms.blocks.keep_apart",
    "games.solo.challenges.keep_apart",
    "games.people.friends.friendships.keep_apart",
    "games.competitions.tournaments.entering.keep_apart",
]

# Each is called with a player and somebody whom they invite by name, and may raise a `RefusedError`.
INVITATION_CHECKS = ["games.people.friends.friendships.check_invitation"]

# Each is called with the ids of matches, and whether they are now voided or count again.
VOIDING_HANDLERS = ["games.people.moderation.moderation_notices.tell_of_voiding"]

# Tables store these keys, so none may be renamed.
DEAL_SOURCES = {
    "shuffle": "games.table.deal_source.DealSource",
    "set_deal": "games.review.play_again.SetDeal",
    **dict.fromkeys(
        ("lesson", "lesson_bolts", "lesson_barrel", "lesson_bomb", "lesson_lock"), "games.review.guide.Lesson"
    ),
    **dict.fromkeys(("ladder", "daily", "practice", "challenge"), "games.solo.sprints.source.SprintDeals"),
    "duplicate": "games.competitions.tournaments.running.source.DuplicateDeals",
}

# Modules that declare subclasses of `accounts.notices.occasions.Occasion`.
NOTICE_OCCASIONS = [
    "games.lobby.rooms.room_notices",
    "games.lobby.ranked.queue_notices",
    "games.lobby.calls.occasions",
    "games.solo.occasions",
    "games.people.friends.occasions",
    "games.competitions.tournaments.running.occasions",
    "games.people.notices.match_occasions",
    "games.people.moderation.moderation_notices",
    "games.competitions.clubs.occasions",
]

PERSONAL_DATA = [
    "games.table.personal_data.ROWS",
    "games.house_rules.personal_data.ROWS",
    "games.lobby.ranked.personal_data.ROWS",
    "games.lobby.calls.personal_data.ROWS",
    "games.review.personal_data.ROWS",
    "games.scorepad.personal_data.ROWS",
    "games.solo.personal_data.ROWS",
    "games.solo.puzzles.personal_data.ROWS",
    "games.people.friends.personal_data.ROWS",
    "games.competitions.tournaments.personal_data.ROWS",
    "games.competitions.clubs.personal_data.ROWS",
    "ratings.personal_data.ROWS",
    "accounts.personal_data.ROWS",
]
