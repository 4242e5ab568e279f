"""Choosing rules, and reading about them."""

from fastapi import Response

from hearts.core.presets import PRESETS
from hearts.server.routing import answer, api_router
from hearts.server.rules_info import chosen_rules, rulebook_json, rules_json, rules_json_of
from hearts.server.schema.requests import RulesChoice
from hearts.server.schema.rules import Rulebook, RulesInfo

router = api_router()


@router.get("/presets", response_model=list[RulesInfo])
async def list_presets() -> Response:
    return answer([rules_json_of(name) for name in PRESETS])


@router.post("/rules", response_model=RulesInfo)
async def check_rules(body: RulesChoice) -> Response:
    """Nothing is stored: the answer's `code` holds the rules themselves."""
    return answer(rules_json(*chosen_rules(body.preset, body.rules)))


@router.get("/rules/{code}", response_model=RulesInfo)
async def read_rules(code: str) -> Response:
    return answer(rules_json_of(code))


@router.get("/rules/{code}/book", response_model=Rulebook)
async def read_rulebook(code: str) -> Response:
    return answer(rulebook_json(code))
