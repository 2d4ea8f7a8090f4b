"""The least of Discord's objects that discord.py accepts."""

import discord

BOT_ID, GUILD_ID = 1, 2
CHANNELS = {"mazes": 10, "no-files": 11, "no-history": 12}
DENIED = {
    CHANNELS["no-files"]: discord.Permissions(attach_files=True),
    CHANNELS["no-history"]: discord.Permissions(read_message_history=True),
}
GRANTED = 274878024704
FILE_LIMIT = 10 << 20
NOW = "2026-01-01T00:00:00+00:00"


def user(id):
    return {
        "id": id,
        "username": f"user{id}",
        "discriminator": "0",
        "avatar": None,
        "bot": id == BOT_ID,
    }


def member(id):
    return {"user": user(id), "roles": [], "joined_at": NOW, "flags": 0}


def application():
    texts = dict.fromkeys(["name", "description", "verify_key"], "")
    switches = dict.fromkeys(["bot_public", "bot_require_code_grant"], False)
    return {"id": BOT_ID, "icon": None, "owner": user(3), **texts, **switches}


def channel(name):
    denied = DENIED.get(CHANNELS[name], discord.Permissions.none())
    overwrite = {"id": GUILD_ID, "type": 0, "allow": "0", "deny": str(denied.value)}
    return {
        "id": CHANNELS[name],
        "type": 0,
        "name": name,
        "position": 0,
        "permission_overwrites": [overwrite],
    }


def guild():
    return {
        "id": GUILD_ID,
        "name": "Class",
        "owner_id": 3,
        "member_count": 1,
        "roles": [{"id": GUILD_ID, "name": "@everyone", "permissions": str(GRANTED)}],
        "channels": [channel(name) for name in CHANNELS],
        "members": [member(BOT_ID)],
    }


def message(id, channel_id, author, content, attachments=()):
    return {
        "id": id,
        "channel_id": channel_id,
        "guild_id": GUILD_ID,
        "author": user(author),
        "content": content,
        "attachments": list(attachments),
        "timestamp": NOW,
        "edited_timestamp": None,
        "type": 0,
        **{key: [] for key in ("embeds", "mentions", "mention_roles")},
        **dict.fromkeys(["pinned", "tts", "mention_everyone"], False),
    }


def slash_command(id, author, name, attachment):
    return {
        "id": id,
        "application_id": BOT_ID,
        "type": 2,
        "token": f"secret-{id}",
        "version": 1,
        "guild_id": GUILD_ID,
        "channel": channel("mazes"),
        "member": member(author),
        "attachment_size_limit": FILE_LIMIT,
        "data": {
            "id": 4,
            "type": 1,
            "name": name,
            "options": [{"name": "file", "type": 11, "value": str(attachment["id"])}],
            "resolved": {"attachments": {str(attachment["id"]): attachment}},
        },
    }


def button_press(id, author, custom_id, attachment):
    on = message(id, CHANNELS["mazes"], BOT_ID, "", [attachment])
    data = {"component_type": 2, "custom_id": custom_id}
    return {**slash_command(id, author, "", attachment), "type": 3, "message": on, "data": data}
