ARG BASE_IMAGE=python:3.13-slim

FROM ${BASE_IMAGE} AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY solver solver
RUN python -m venv /opt/mazebot \
    && /opt/mazebot/bin/pip install --no-cache-dir --quiet -c constraints.txt .

FROM ${BASE_IMAGE}
COPY --from=build /opt/mazebot /opt/mazebot
RUN useradd --uid 10001 --create-home mazebot
ENV PATH=/opt/mazebot/bin:$PATH PYTHONUNBUFFERED=1
USER 10001
# A config.toml mounted here is read. The token comes from it, or from DISCORD_TOKEN.
WORKDIR /home/mazebot
CMD ["mazebot"]
