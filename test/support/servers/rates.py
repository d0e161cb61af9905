"""A server on the official Python SDK. The rates are invented."""

from mcp.server import MCPServer
from mcp.types import ToolAnnotations
from pydantic import BaseModel

server = MCPServer("rates")
RATES = {"Lyon": 120, "杭州": 450}


class Trip(BaseModel):
    city: str
    nights: int


@server.tool(annotations=ToolAnnotations(readOnlyHint=True))
def hotel_allowance(trip: Trip, note: str | None = None) -> dict[str, int]:
    """What the company pays for a stay."""
    return {"allowance": RATES[trip.city] * trip.nights}


@server.tool()
def save_note(path: str, text: str) -> str:
    """Saves a note."""
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)
    return "Saved."


server.run()
