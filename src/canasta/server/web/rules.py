"""The routes of the set-up screen: trying house rules, rule files, and the rules that a device has saved."""

from fastapi import APIRouter, Request, Response

from canasta.rulebook.errors import RulesError
from canasta.rulebook.files import read_rule_file
from canasta.server import limits
from canasta.server.errors import Refusal
from canasta.server.protocol.base import RuleChoice
from canasta.server.protocol.rules import Forget, RulesForm, SavedRules
from canasta.server.saved_rules import RuleShelf
from canasta.server.tables.table import resolve_rules
from canasta.server.views.rules import choice_of, rules_form
from canasta.server.web.visitor import Visiting, Visitor
from canasta.server.web.waiting import Waiting

router = APIRouter(prefix="/api/rules")


@router.post("")
async def try_rules(choice: RuleChoice, visitor: Visiting) -> RulesForm:
    visitor.spend(limits.CONNECTS)
    return rules_form(resolve_rules(choice))


@router.post("/file")
async def read_file(request: Request, visitor: Visiting, wait: Waiting) -> Response:
    visitor.spend(limits.UPLOADS)
    body = await request.body()
    return await wait.answer(wait.for_file(body, lambda: _choice_in(body).model_dump_json()))


def _choice_in(file: bytes) -> RuleChoice:
    try:
        return choice_of(read_rule_file(file).resolve())
    except RulesError as error:
        raise Refusal("bad-rules", str(error), 422) from None


@router.post("/saved")
async def save(choice: RuleChoice, visitor: Visiting) -> SavedRules:
    tidy = choice_of(resolve_rules(choice))
    if not tidy.name:
        raise Refusal("bad-rules", "Give your rules a name of their own.", 422)
    return await _replace(visitor, tidy.name, [tidy])


@router.post("/forget")
async def forget(request: Forget, visitor: Visiting) -> SavedRules:
    return await _replace(visitor, request.name, [])


async def _replace(visitor: Visitor, name: str, new: list[RuleChoice]) -> SavedRules:
    def change(rules: RuleShelf | None) -> RuleShelf:
        saved = new + [each for each in (rules.saved if rules else ()) if each.name != name]
        if len(saved) > limits.SAVED_RULES:
            raise Refusal(
                "too-many-saved", f"You can save {limits.SAVED_RULES} sets of rules. Delete one first."
            )
        return RuleShelf(saved=saved)

    visitor.spend(limits.SAVES)
    shelf = await visitor.hub.store.papers.change(RuleShelf, visitor.device, change)
    return SavedRules(saved=shelf.saved)
