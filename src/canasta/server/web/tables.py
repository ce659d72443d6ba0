"""The routes that list, make and join tables."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from canasta.rulebook.presets import rule_set
from canasta.server import limits
from canasta.server.bookmarks import Bookmarks
from canasta.server.errors import Refusal
from canasta.server.live.hub import check_admitted
from canasta.server.protocol import http
from canasta.server.protocol.rules import RulesView
from canasta.server.reach import qr_code
from canasta.server.saved_rules import RuleShelf
from canasta.server.tables import devices, membership
from canasta.server.tables.table import Table
from canasta.server.views.rules import catalogue, rules_view
from canasta.server.web.visitor import Visiting

router = APIRouter(prefix="/api")

Most = Annotated[int, Query(ge=1, le=100_000)]  # of a list that starts with the latest


@router.get("/home")
async def home(visitor: Visiting, most: Most = 30) -> http.Home:
    saved = await visitor.hub.store.papers.read(RuleShelf, visitor.device)
    bookmarks = await visitor.hub.store.papers.read(Bookmarks, visitor.device)
    marked = bookmarks.listed if bookmarks else []
    # Each kind has its own count, so that games against bots never crowd out a friends' table.
    alone = await visitor.hub.store.tables_of(visitor.device, most + 1, solo=True)
    shared = await visitor.hub.store.tables_of(visitor.device, most + 1, solo=False)
    tables = sorted(alone[:most] + shared[:most], key=lambda table: table[2], reverse=True)
    return http.Home(
        bookmarks=[http.Bookmark(**each.model_dump()) for each in marked[:most]],
        has_more=max(len(alone), len(shared), len(marked)) > most,
        rule_sets=catalogue(),
        saved_rules=saved.saved if saved else [],
        tables=[
            http.TableSummary(
                link=f"{table_id}-{document.secret}",
                solo=document.solo,
                rules=document.rules.name or rule_set(document.rules.id).name,
                people=[member.name for member in document.members],
                standing=document.standing,
                updated=updated,
            )
            for table_id, document, updated in tables
        ],
    )


@router.post("/tables")
async def make_table(request: http.NewTable, visitor: Visiting) -> http.TableLink:
    visitor.spend(limits.LESSONS if request.lesson else limits.NEW_TABLES)
    table = membership.new_table(request, visitor.device)
    await visitor.hub.store.save(None, table)
    return http.TableLink(link=table.link)


@router.get("/tables/{link}")
async def invitation(link: str, visitor: Visiting) -> http.Invitation:
    visitor.spend(limits.CONNECTS)
    async with visitor.hub.room(link) as room:
        table = room.table
        check_admitted(table, link, visitor.device)
        names = {member.id: member.name for member in table.document.members}
        return http.Invitation(
            host="" if table.document.fixture else names.get(table.document.host, ""),
            rules=table.rules.name,
            people=list(names.values()),
            is_member=table.member_with(visitor.device) is not None,
        )


@router.post("/tables/{link}/join")
async def join(link: str, request: http.Joining, visitor: Visiting) -> http.TableLink:
    visitor.spend(limits.JOINS)
    async with visitor.hub.room(link) as room:
        check_admitted(room.table, link, visitor.device)
        await room.change(lambda table: membership.join(table, request.name, visitor.device))
        return http.TableLink(link=room.table.link)


@router.post("/tables/{link}/claim")
async def claim(link: str, request: http.Claim, visitor: Visiting) -> http.Claimed:
    def move(table: Table) -> http.Claimed:
        member, user = devices.owner_of(table, request.key, visitor.device), table.member_with(visitor.device)
        if request.ask_first and user and user is not member:
            return http.Claimed(link=table.link, name=member.name, in_use_by=user.name)
        devices.move(table, member, visitor.device)
        return http.Claimed(link=table.link, name=member.name, in_use_by=None)

    visitor.spend(limits.JOINS)
    async with visitor.hub.room(link) as room:
        return await room.change(move)


@router.get("/tables/{link}/games")
async def past_games(link: str, visitor: Visiting, most: Most = 200) -> list[http.PastGame]:
    visitor.spend(limits.CONNECTS)
    async with visitor.hub.room(link) as room:
        check_admitted(room.table, link, visitor.device)
        return await visitor.hub.store.past_games(room.table.id, most)


@router.get("/tables/{link}/rules")
async def rules_in_force(link: str, visitor: Visiting) -> RulesView:
    visitor.spend(limits.CONNECTS)
    async with visitor.hub.room(link) as room:
        check_admitted(room.table, link, visitor.device)
        return rules_view(room.table.rules)


@router.get("/tables/{link}/qr.svg")
async def invitation_code(link: str, visitor: Visiting) -> Response:
    visitor.spend(limits.CONNECTS)
    async with visitor.hub.room(link) as room:
        check_admitted(room.table, link, visitor.device)
        url = room.address.url_of(f"/t/{room.table.link}")
    if url is None:
        raise Refusal("not-shared", "No other device can reach this server.", 404)
    picture = qr_code(url).svg_inline(light="white", omitsize=True)
    return Response(
        picture.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1), media_type="image/svg+xml"
    )
