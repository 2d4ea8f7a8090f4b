"""Looking at the bot's replies."""

import zipfile
from io import BytesIO


def block(text):
    return f"```\n{text}```"


def file_names(reply):
    return [attachment.filename for attachment in reply.attachments]


async def file_in(reply, suffix):
    [attachment] = [file for file in reply.attachments if file.filename.endswith(suffix)]
    return await attachment.read()


def unzipped(data):
    with zipfile.ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def buttons(reply):
    """Each button's label, and whether it can be pressed."""
    message = getattr(reply, "message", reply)
    return {
        button.label: not button.disabled
        for row in message.components
        for button in row.children
        if hasattr(button, "label")
    }


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def choices(reply):
    """The menu's values, by their labels."""
    message = getattr(reply, "message", reply)
    [menu] = message.components[0].children
    return {option.label: option.value for option in menu.options}


def words_in(reply):
    """How many words a reply has outside its code blocks."""
    text = "".join(reply.content.split("```")[::2])
    return sum(any(map(str.isalnum, word)) for word in text.split())
