"""The messages and the routes' bodies. The client's TypeScript types are generated from them."""

from typing import Final

PROTOCOL_VERSION: Final = 1
