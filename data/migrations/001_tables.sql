-- A table is known by the id of the channel it was set up in, and every key starts with that id.
BEGIN;

CREATE TABLE rows (
    table_id INTEGER NOT NULL,
    shelf TEXT NOT NULL,
    key TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (table_id, shelf, key)
) WITHOUT ROWID;
-- Finds a channel's table, and stops two tables from claiming one channel.
CREATE UNIQUE INDEX links ON rows (key) WHERE shelf = 'link';

CREATE TABLE log (
    table_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    interaction INTEGER,
    parent INTEGER,
    undone INTEGER NOT NULL DEFAULT 0,
    entry TEXT NOT NULL
);
CREATE UNIQUE INDEX log_by_id ON log (table_id, id);
CREATE UNIQUE INDEX log_by_interaction ON log (interaction);
CREATE INDEX log_by_parent ON log (table_id, parent, id) WHERE parent IS NOT NULL;

-- The before and after images of each channel's latest actions.
CREATE TABLE steps (
    table_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0,
    images TEXT NOT NULL
);
CREATE UNIQUE INDEX steps_by_channel ON steps (table_id, channel, undone, id);

-- What is kept about a table but is no part of its game: where trackers are, and pasted blocks.
CREATE TABLE memos (
    table_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (table_id, key)
);

CREATE TABLE host (setting TEXT PRIMARY KEY, value TEXT NOT NULL);

PRAGMA application_id = 1414286425;
PRAGMA user_version = 1;
COMMIT;
