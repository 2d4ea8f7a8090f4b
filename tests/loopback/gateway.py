"""Discord's gateway: identifying, resuming, and the ways that it turns a bot away."""

import discord
from aiohttp import web

from tests.loopback import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11


class Gateway:
    def __init__(self, *, message_content=True, closes_with=None, server_loads=True):
        self.message_content, self.closes_with = message_content, closes_with
        self.server_loads = server_loads
        self.identified = []
        self.resumes = 0
        self._events = []
        self._socket = None

    async def connect(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
        async for frame in socket:
            op, data = frame.json()["op"], frame.json()["d"]
            if op == HEARTBEAT:
                await socket.send_json({"op": HEARTBEAT_ACK})
            elif op == IDENTIFY:
                await self._identify(socket, data, request.host)
            elif op == RESUME:
                self._socket = socket
                self.resumes += 1
                for missed in self._events[data["seq"] :]:
                    await socket.send_json(missed)
                await self.dispatch("RESUMED", {})
        return socket

    async def dispatch(self, name, data):
        self._events.append({"op": DISPATCH, "t": name, "d": data, "s": len(self._events) + 1})
        if self._socket is not None:
            await self._socket.send_json(self._events[-1])

    async def drop_connection(self):
        socket, self._socket = self._socket, None
        await socket.close(code=4000)

    async def _identify(self, socket, data, address):
        self.identified.append(data)
        refused = (
            data["intents"] & discord.Intents.message_content.flag and not self.message_content
        )
        if code := 4014 if refused else self.closes_with:
            await socket.close(code=code)
            return
        self._socket, self._events = socket, []
        # Discord sends the server a moment later, and discord.py waits for it by the clock.
        server = payloads.guild() if self.server_loads else {"id": payloads.GUILD_ID}
        ready = {
            "user": payloads.user(payloads.BOT_ID),
            "guilds": [server | {"unavailable": not self.server_loads}],
            "session_id": "session",
            "resume_gateway_url": f"ws://{address}/gateway",
            "shard": data.get("shard", [0, 1]),
        }
        await self.dispatch("READY", ready)
