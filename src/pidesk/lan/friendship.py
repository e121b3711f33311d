"""How two sides come to agree on whether they are friends.

They are friends when both have said yes in the same round. A yes is never taken back: a no begins the next round, in
which nobody has said yes yet. So what one side tells the other may be lost, late or doubled.
"""

from typing import Annotated

import msgspec

LAST_ROUND = 1 << 53


class Bond(msgspec.Struct, frozen=True):
    """As one side sees it."""

    round: Annotated[int, msgspec.Meta(ge=0)] = 0
    mine: bool = False
    theirs: bool = False

    @property
    def friends(self) -> bool:
        return self.mine and self.theirs

    def agreed(self) -> "Bond":
        return Bond(self.round, True, self.theirs)

    def ended(self) -> "Bond":
        return Bond(self.round + 1) if self.mine or self.theirs else self

    def mirrored(self) -> "Bond":
        """As the other side sees it, once they agree."""
        return Bond(self.round, self.theirs, self.mine)

    def hearing(self, told: "Bond") -> "Bond":
        """`told` is the other side's view. Nothing in it can say yes for this side."""
        if not self.round <= told.round <= LAST_ROUND:
            return self
        mine, theirs = (self.mine, self.theirs) if told.round == self.round else (False, False)
        if told.theirs and not mine:  # They hold a yes that this side has no record of, as after a restored backup.
            return Bond(told.round + 1)
        return Bond(told.round, mine, theirs or told.mine)
