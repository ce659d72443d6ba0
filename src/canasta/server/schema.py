"""Print the protocol as JSON Schema. `make client` turns it into TypeScript."""

import json
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from canasta.server.protocol import event, http, pad, rules
from canasta.server.protocol.commands import Command
from canasta.server.protocol.messages import Message
from canasta.server.protocol.progress import Progress


class Protocol(BaseModel):
    command: Command
    message: Message
    request: http.NewTable | http.Joining | http.Claim | pad.NewPad | pad.RoundEntry | event.NewEvent
    event_command: event.EventCommand
    response: (
        http.Home
        | http.TableLink
        | http.Claimed
        | http.Invitation
        | http.PastGame
        | http.Replay
        | http.Problem
        | rules.RulesForm
        | rules.SavedRules
        | http.Learning
        | http.Review
        | Progress
        | pad.PadView
        | event.EventPage
        | event.Consequences
    )


class _WithoutFieldTitles(GenerateJsonSchema):
    """Each title would become a type of its own."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


if __name__ == "__main__":
    print(json.dumps(Protocol.model_json_schema(mode="serialization", schema_generator=_WithoutFieldTitles)))
