import msgspec


class Record(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An immutable value. Stored records leave their defaults out, so changing a default needs a migration."""
