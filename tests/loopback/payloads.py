"""The least of Discord's objects that discord.py accepts."""

import discord

# discord.py finds a mention only if its id is as long as a real one.
BOT_ID, BOT_ROLE_ID, GUILD_ID = 10**17 + 1, 10**17 + 4, 2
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


def application(install_types):
    texts = dict.fromkeys(["name", "description", "verify_key"], "")
    switches = dict.fromkeys(["bot_public", "bot_require_code_grant"], False)
    installs = {"integration_types_config": {str(kind): {} for kind in install_types}}
    return {"id": BOT_ID, "icon": None, "owner": user(3), **texts, **switches, **installs}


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
        "roles": [
            {"id": GUILD_ID, "name": "@everyone", "permissions": str(GRANTED)},
            {"id": BOT_ROLE_ID, "name": "mazebot", "permissions": "0", "tags": {"bot_id": BOT_ID}},
        ],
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
        **{key: [] for key in ("embeds", "mentions", "mention_roles", "components")},
        **dict.fromkeys(["pinned", "tts", "mention_everyone"], False),
    }


def interaction(id, author, type, data):
    return {
        "id": id,
        "application_id": BOT_ID,
        "type": type,
        "token": f"secret-{id}",
        "version": 1,
        "guild_id": GUILD_ID,
        "channel": channel("mazes"),
        "member": member(author),
        "attachment_size_limit": FILE_LIMIT,
        "data": data,
    }


def slash_command(id, author, name, options):
    """An option's value is text, or an attachment."""
    files = {str(file["id"]): file for file in options.values() if isinstance(file, dict)}
    given = [
        {"name": name, "type": 11, "value": str(value["id"])}
        if isinstance(value, dict)
        else {"name": name, "type": 3, "value": value}
        for name, value in options.items()
    ]
    data = {"id": 4, "type": 1, "name": name, "options": given, "resolved": {"attachments": files}}
    return interaction(id, author, 2, data)


def button_press(id, author, custom_id, attachments):
    on = message(id, CHANNELS["mazes"], BOT_ID, "", attachments)
    data = {"component_type": 2, "custom_id": custom_id}
    return {**interaction(id, author, 3, data), "message": on}


def form_submission(id, author, custom_id, texts):
    fields = [
        {"type": 18, "component": {"type": 4, "custom_id": field, "value": text}}
        for field, text in texts.items()
    ]
    return interaction(id, author, 5, {"custom_id": custom_id, "components": fields})
