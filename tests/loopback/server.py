"""Enough of Discord's gateway and REST API, on loopback, to run the real bot against.

It enforces what SimCord does not: upload limits, Attach Files and Read Message History, install
types, AutoMod and, for a benchmark, the three-second deadline. It can also fail, drop or hold up
any request, or lose its answer.
"""

import asyncio
import itertools
import json
import math
import re
import time
from collections import defaultdict
from dataclasses import dataclass, field

import discord
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.loopback import payloads
from tests.loopback.gateway import Gateway

TOKEN = "a-token-for-loopback"
DEADLINE = 3
UPDATE, FORM = 7, 9
PRIVATE = 64
DROPPED, ANSWER_LOST = "dropped", "answer lost"
"""Faults that close the connection: before the request is carried out, and after."""


@dataclass
class Sent:
    """A message from the bot."""

    content: str
    files: dict
    replying_to: int | None
    kept: tuple = ()
    """For an edit, the ids of the attachments that it lists. Discord drops the rest."""
    at: float = field(default_factory=time.perf_counter)


@dataclass
class Command:
    """A slash command, and what has come of it."""

    at: float = field(default_factory=time.perf_counter)
    acknowledged_at: float | None = None
    answers: list = field(default_factory=list)
    form_id: str | None = None
    response_type: int | None = None


class ApiError(Exception):
    def __init__(self, status, code=0, message="Refused", retry_after=0.1):
        self.status = status
        self.body = {"message": message, "code": code, "retry_after": retry_after}


class Discord:
    def __init__(self, *, install_types=(0, 1), **gateway):
        self.gateway = Gateway(**gateway)
        self.install_types = install_types
        self.automod_blocks = None
        self.forces_private = False
        self.deadline = math.inf
        """The seconds in which a command must be acknowledged. Only a benchmark may be timed."""
        self.posts = {}
        self.messages = {}
        self.commands = {}
        self.requests = []
        self.registered = []
        self._ids = itertools.count(1000)
        self._files = {}
        self._faults = defaultdict(list)
        self._holds = {}

    async def __aenter__(self):
        app = web.Application(middlewares=[self._interfere], client_max_size=25 << 20)
        message = "/api/channels/{channel}/messages/{id}"
        app.add_routes(
            [
                web.get("/gateway", self.gateway.connect),
                web.get("/files/{id}", self._download),
                web.get("/api/users/@me", self._log_in),
                web.get("/api/oauth2/applications/@me", self._application),
                web.put("/api/applications/{id}/commands", self._register),
                web.post("/api/interactions/{id}/{token}/callback", self._acknowledge),
                web.patch("/api/webhooks/{app}/secret-{id}/messages/@original", self._answer),
                web.post("/api/webhooks/{app}/secret-{id}", self._answer),
                web.post("/api/channels/{channel}/messages", self._write),
                web.get(message, self._fetch),
                web.patch(message, self._write),
                web.delete(message, self._delete),
            ]
        )
        self._server = TestServer(app, host="127.0.0.1")
        await self._server.start_server()
        self.address = f"127.0.0.1:{self._server.port}"
        return self

    async def __aexit__(self, *_):
        await self._server.close()

    # What students do.

    def upload(self, name, data):
        id = next(self._ids)
        self._files[id] = data
        url = f"http://{self.address}/files/{id}"
        return {"id": id, "filename": name, "size": len(data), "url": url, "proxy_url": url}

    async def slash(self, name, file=None, author=5, **options):
        options |= {"file": file} if file else {}
        return await self._interact(payloads.slash_command(next(self._ids), author, name, options))

    async def press(self, custom_id, *attachments, author=5, **message):
        """Press a button on a message that carries these attachments, and has these fields."""
        press = payloads.button_press(next(self._ids), author, custom_id, attachments)
        return await self._interact(press | {"message": press["message"] | message})

    async def choose(self, custom_id, value, *attachments, author=5):
        choice = payloads.button_press(next(self._ids), author, custom_id, attachments)
        choice["data"] |= {"component_type": 3, "values": [value]}
        return await self._interact(choice)

    async def slash_elsewhere(self, name, roles, **options):
        """A command from a server that the bot is not in, by a member with these role ids."""
        command = payloads.slash_command(next(self._ids), 5, name, options)
        command["member"]["roles"] = [*map(str, roles)]
        return await self._interact(command | {"guild_id": payloads.GUILD_ID + 1})

    async def submit(self, form_id, texts, author=5):
        return await self._interact(
            payloads.form_submission(next(self._ids), author, form_id, texts)
        )

    async def _interact(self, interaction):
        command = self.commands[interaction["id"]] = Command()
        await self.gateway.dispatch("INTERACTION_CREATE", interaction)
        return command

    async def post(self, content, *attachments, channel="mazes", author=5, **fields):
        post = payloads.message(
            next(self._ids), payloads.CHANNELS[channel], author, content, attachments
        )
        self.posts[post["id"]] = post
        await self.gateway.dispatch("MESSAGE_CREATE", post | fields)
        return post

    async def edit(self, post, content):
        edited = {"edited_timestamp": discord.utils.utcnow().isoformat(), "attachments": []}
        await self.gateway.dispatch("MESSAGE_UPDATE", {**post, **edited, "content": content})

    async def delete(self, post):
        await self.gateway.dispatch(
            "MESSAGE_DELETE", {key: post[key] for key in ("id", "channel_id")}
        )

    def replies_to(self, post):
        return [sent for sent in self.messages.values() if sent.replying_to == post["id"]]

    def has_expired(self, command):
        return not command.acknowledged_at and time.perf_counter() - command.at > self.deadline

    # What goes wrong.

    def fail(self, pattern, *statuses):
        """The next requests that match `METHOD /path` get these statuses or faults, in turn."""
        self._faults[pattern] += statuses

    def hold(self, pattern):
        """The next request that matches waits: (set when it arrives, set it to let it go)."""
        self._holds[pattern] = (asyncio.Event(), asyncio.Event())
        return self._holds[pattern]

    @web.middleware
    async def _interfere(self, request, handler):
        line = f"{request.method} {request.path}"
        self.requests.append(line)
        if pattern := next((key for key in self._holds if re.search(key, line)), None):
            arrived, released = self._holds.pop(pattern)
            arrived.set()
            await released.wait()
        try:
            for pattern, statuses in self._faults.items():
                if statuses and re.search(pattern, line):
                    fault = statuses.pop(0)
                    await (handler(request) if fault == ANSWER_LOST else request.read())
                    if fault in (DROPPED, ANSWER_LOST):
                        request.transport.close()
                        return web.Response()
                    raise fault if isinstance(fault, ApiError) else ApiError(fault)
            result = await handler(request)
        except ApiError as error:
            return _json(error.body, error.status)
        return result if isinstance(result, web.StreamResponse) else _json(result)

    # The REST API.

    async def _log_in(self, request):
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            raise ApiError(401)
        return payloads.user(payloads.BOT_ID)

    async def _application(self, _):
        return payloads.application(self.install_types)

    async def _register(self, request):
        commands = await request.json()
        if any(set(c["integration_types"]) - set(self.install_types) for c in commands):
            raise ApiError(400, 50035, "An install type is not supported by the application")
        self.registered = commands
        return []

    async def _download(self, request):
        return web.Response(body=self._files[int(request.match_info["id"])])

    async def _acknowledge(self, request):
        id, now = int(request.match_info["id"]), time.perf_counter()
        command, body = self.commands[id], await request.json()
        if command.acknowledged_at:
            raise ApiError(400, 40060)
        if self.has_expired(command):
            raise ApiError(404, 10062)
        command.acknowledged_at, command.response_type = now, body["type"]
        if body["type"] == FORM:
            command.form_id = body["data"]["custom_id"]
        elif "content" in body.get("data", {}):
            command.answers.append(_sent(body["data"], {}))
        return {"interaction": {"id": id, "type": 2}}

    async def _answer(self, request):
        command = self.commands[int(request.match_info["id"])]
        if not command.acknowledged_at:
            raise ApiError(404, 10015)
        command.answers.append(sent := await _read(request))
        channel, flags = payloads.CHANNELS["mazes"], PRIVATE if self.forces_private else 0
        message = payloads.message(next(self._ids), channel, payloads.BOT_ID, sent.content)
        return message | {"flags": flags}

    async def _fetch(self, request):
        return self.posts[int(request.match_info["id"])]

    async def _write(self, request):
        channel, sent = int(request.match_info["channel"]), await _read(request)
        denied = payloads.DENIED.get(channel, discord.Permissions.none())
        if sent.files and denied.attach_files:
            raise ApiError(403, 50013)
        if sent.replying_to and denied.read_message_history:
            raise ApiError(400, 160002)
        if self.automod_blocks and self.automod_blocks in sent.content:
            raise ApiError(400, 200000)
        id = int(request.match_info.get("id") or next(self._ids))
        if request.method == "PATCH":
            sent.replying_to = self.messages[id].replying_to
        self.messages[id] = sent
        return payloads.message(id, channel, payloads.BOT_ID, sent.content)

    async def _delete(self, request):
        del self.messages[int(request.match_info["id"])]
        return web.Response(status=204)


async def _read(request):
    files = {}
    if request.content_type == "application/json":
        body = await request.json()
    else:
        async for part in await request.multipart():
            if part.filename:
                files[part.filename] = bytes(await part.read())
            else:
                body = await part.json()
    if len(body["content"]) > 2000 or len(files) > 10:
        raise ApiError(400, 50035)
    sizes = [len(data) for data in files.values()]
    if max(sizes, default=0) > payloads.FILE_LIMIT or sum(sizes) > 25 << 20:
        raise ApiError(413, 40005)
    return _sent(body, files)


def _sent(body, files):
    kept = tuple(int(file["id"]) for file in body.get("attachments", ()))
    return Sent(body["content"], files, body.get("message_reference", {}).get("message_id"), kept)


def _json(data, status=200):
    # discord.py wants this exact type, and takes a 429 with no Via header for a ban.
    headers = {"Content-Type": "application/json", "Via": "loopback"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)
