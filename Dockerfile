FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/tallystick \
    && /opt/tallystick/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.13-slim
# A new volume takes its owner from this folder.
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin tallystick \
    && install -d -o tallystick -g tallystick -m 700 /data
COPY --from=build /opt/tallystick /opt/tallystick
ENV PATH=/opt/tallystick/bin:$PATH \
    TALLYSTICK_DB=/data/tallystick.sqlite3
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=5m CMD ["tallystick", "health"]
# No shell in between, so that the SIGTERM of `docker stop` reaches the bot.
ENTRYPOINT ["tallystick"]
CMD ["run"]
