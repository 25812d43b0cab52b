"""All that Walter can say, by topic, with the face that goes with it.

A remark must be true of every moment that has its topic, under any rules. So none names a bonus,
and those for a showdown say nothing of a game or a next hand, which a practice hand doesn't have.
"""

from enum import Enum, StrEnum

LONGEST_REMARK = 40  # characters: two lines of a phone's bubble


class Mood(StrEnum):
    USUAL = ""
    THINKING = "thinking"
    PLEASED = "pleased"
    RUEFUL = "rueful"
    IMPRESSED = "impressed"


class Topic(Enum):
    def __init__(self, mood: Mood, *remarks: str) -> None:
        self.mood, self.remarks = mood, remarks

    # As a hand is dealt.
    GREETING = (
        Mood.USUAL,
        "Good to see you. Good luck!",
        "Pull up a chair. Good luck!",
        "I’ve been looking forward to this.",
        "The kettle’s on. Shall we?",
        "Make yourself comfortable.",
        "Nothing like a hand of cards.",
    )
    FRESH_HAND = (
        Mood.USUAL,
        "Fresh cards, fresh hopes.",
        "Off we go, then.",
        "I do like the sound of a shuffle.",
        "A clean slate for us both.",
        "Anything can happen from here.",
        "Just let me polish my glasses.",
        "This beats weeding the garden.",
        "Good company, and a new deal.",
    )
    DOUBLE_STAKES = (Mood.IMPRESSED, "A spade! This one counts double.", "Double points this hand.")
    ONLY_GIN = (Mood.IMPRESSED, "An ace up, so it’s Gin or nothing.", "Only Gin will do this time.")
    NECK_AND_NECK = (
        Mood.PLEASED,
        "There’s hardly anything in it.",
        "Neck and neck. Just how I like it.",
        "We’re well matched today.",
    )
    YOU_NEAR_THE_END = (Mood.RUEFUL, "You’re nearly home.", "You have the finish in sight.")
    YOU_WELL_AHEAD = (
        Mood.RUEFUL,
        "I have some catching up to do.",
        "You’re setting quite a pace.",
        "Time I sat up straight.",
    )
    YOU_WELL_BEHIND = (
        Mood.USUAL,
        "One good hand can change a lot.",
        "Luck has a way of changing sides.",
        "I never count my chickens.",
    )

    # During a hand.
    YOU_TAKE_THE_UPCARD = (
        Mood.USUAL,
        "Straight to business, I see.",
        "That one caught your eye.",
        "No time wasted there.",
    )
    BOTH_PASS = (Mood.USUAL, "No takers. Poor little card.", "That’s a no from us both.")
    YOU_TAKE_TWO = (
        Mood.RUEFUL,
        "Another? I’m being generous.",
        "Glad to be of service.",
        "That’s two you’ve had from me.",
        "My cast-offs seem to suit you.",
    )
    YOU_TAKE_THREE = (
        Mood.IMPRESSED,
        "I’d better watch what I throw.",
        "Three of mine! You don’t miss much.",
        "Shall I just pass them over?",
    )
    HE_TAKES_ONE = (
        Mood.USUAL,
        "I’ll have that one, thank you.",
        "Don’t mind if I do.",
        "If you’ve finished with it…",
        "Waste not, want not.",
    )
    LONG_HAND = (
        Mood.USUAL,
        "This one is taking us a while.",
        "A proper tussle, this.",
        "My tea’s gone cold. No matter.",
    )
    FEW_DRAWS_LEFT = (
        Mood.USUAL,
        "Not many draws left now.",
        "This is going down to the wire.",
        "We’re running out of road.",
    )

    # At a showdown.
    YOU_KNOCK = (
        Mood.RUEFUL,
        "Ouch. Nicely timed.",
        "You caught me there.",
        "Well played.",
        "A good knock.",
        "You got there first.",
        "Neatly done.",
        "That one’s yours, fair and square.",
        "I can’t argue with that.",
        "You picked your moment.",
        "Well judged.",
    )
    YOU_KNOCK_EARLY = (
        Mood.IMPRESSED,
        "Already? I’d barely sat down.",
        "That was quick!",
        "I was still sorting my cards.",
    )
    YOU_KNOCK_BIG = (
        Mood.RUEFUL,
        "Oh dear. Look at all my deadwood.",
        "Caught with my hands full.",
        "I could build a shed with that lot.",
    )
    YOU_KNOCK_NARROWLY = (Mood.IMPRESSED, "By a whisker! Well judged.", "Close, but it’s yours.")
    YOUR_THIRD_RUNNING = (Mood.IMPRESSED, "Three hands running. Bravo!", "That’s three in a row!")
    HE_KNOCKS = (
        Mood.PLEASED,
        "The cards were kind to me.",
        "That one fell my way.",
        "I thought I’d better not wait.",
        "A bit of luck on my side.",
        "I didn’t dare give you longer.",
        "A bird in the hand, as they say.",
        "I’ll take that, and be thankful.",
        "I knocked with my fingers crossed.",
        "It goes that way sometimes.",
        "Fortune smiled on an old man.",
    )
    HE_KNOCKS_EARLY = (
        Mood.USUAL,
        "You hardly had a chance there.",
        "That was the deal’s doing, not mine.",
    )
    HE_KNOCKS_NARROWLY = (
        Mood.IMPRESSED,
        "Phew. You nearly had me.",
        "That was too close for comfort.",
        "Only just! You were right behind me.",
    )
    YOU_LAY_OFF = (
        Mood.USUAL,
        "Laying off saved you a little.",
        "You found a use for my melds.",
        "A tidy lay-off, that.",
    )
    YOU_UNDERCUT = (
        Mood.RUEFUL,
        "An undercut! Well held.",
        "I knocked too soon.",
        "I walked right into that.",
        "So that’s why you were so quiet.",
        "That will teach me to knock.",
    )
    HE_UNDERCUTS = (
        Mood.USUAL,
        "Bad luck. That happens to us all.",
        "Hard lines. You couldn’t see my cards.",
        "I’ve been caught that way myself.",
        "No shame in that. Knocking takes nerve.",
    )
    YOUR_GIN = (
        Mood.IMPRESSED,
        "Gin! That’s a lovely hand.",
        "Not a card out of place.",
        "Beautiful. I’d frame that one.",
        "Gin! My hat’s off to you.",
        "All ten, neat as a pin.",
        "Now that is how it’s done.",
        "A pleasure to lose to that.",
    )
    HIS_GIN = (
        Mood.PLEASED,
        "It all came together for me.",
        "More luck than skill, I assure you.",
        "Well, I never. They all fit.",
        "The deck did me a favour.",
        "Even I get one now and then.",
        "I had to look twice myself.",
    )
    YOUR_BIG_GIN = (
        Mood.IMPRESSED,
        "All eleven! I’ll remember that one.",
        "Big Gin! Wait till I tell the club.",
    )
    HIS_BIG_GIN = (Mood.PLEASED, "I don’t see that often myself.", "All eleven. Pure good fortune.")
    CALLED_OFF = (
        Mood.USUAL,
        "Neither of us gave an inch.",
        "Honours even.",
        "No harm done to either of us.",
        "A stubborn pair, aren’t we?",
    )
    YOU_CLOSE_A_COLUMN = (Mood.IMPRESSED, "And that wins you a game.", "There’s a game to you.")

    # At the end of a game.
    YOU_WIN = (
        Mood.PLEASED,
        "A fine game. Well done!",
        "You earned that one.",
        "You beat me, and I enjoyed it.",
        "Congratulations! Nicely played.",
        "The better player won today.",
    )
    YOU_WIN_EVERY_HAND = (
        Mood.IMPRESSED,
        "I never won a hand. Magnificent!",
        "A clean sweep. Hats off to you!",
    )
    YOU_COME_BACK = (
        Mood.IMPRESSED,
        "What a comeback! Well played.",
        "From so far behind, too. Bravo!",
    )
    YOU_WIN_NARROWLY = (
        Mood.PLEASED,
        "Right to the wire. Well done!",
        "A close one, and you held your nerve.",
    )
    HE_WINS = (
        Mood.USUAL,
        "Thank you for the game.",
        "The cards ran my way. Thank you.",
        "It’s always a pleasure to play you.",
        "My turn today. It will be yours soon.",
    )
    HE_WINS_NARROWLY = (
        Mood.USUAL,
        "That could have gone either way.",
        "You made me work for that one.",
    )
