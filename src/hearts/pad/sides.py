"""Numbers and names by side. With no teams, each seat is a side."""

from collections.abc import Iterable, Sequence

from hearts.core.laws import Laws


def side_sums(laws: Laws, numbers: Sequence[int]) -> tuple[int, ...]:
    """Adds partners' numbers together. Numbers that are already by side stay as they are."""
    return tuple(sum(numbers[side :: laws.sides]) for side in range(laws.sides))


def for_each_seat(laws: Laws, by_side: Sequence[int]) -> tuple[int, ...]:
    return tuple(by_side[seat % laws.sides] for seat in range(laws.players))


def partners_agree(laws: Laws, numbers: Sequence[int]) -> bool:
    """Do partners have the same number, as they do once a deal is scored?"""
    return all(number == numbers[seat % laws.sides] for seat, number in enumerate(numbers))


def by_side(laws: Laws, numbers: Sequence[int]) -> tuple[int, ...]:
    """Each side's number, whether its partners repeat it or each has a part of it."""
    if partners_agree(laws, numbers):
        return tuple(numbers[: laws.sides])
    return side_sums(laws, numbers)


def side_name(partners: Iterable[str]) -> str:
    """Partners who all go by one name, such as "Us", are called by it once."""
    first, *others = partners
    return first if set(others) <= {first} else " & ".join([first, *others])


def side_names(laws: Laws, names: Sequence[str]) -> tuple[str, ...]:
    return tuple(side_name(names[side :: laws.sides]) for side in range(laws.sides))


def hides_who_took(laws: Laws, piles: int) -> bool:
    """Are these piles by side, though a moon must lie in one player's?"""
    return piles < laws.players and not laws.shared_moon
