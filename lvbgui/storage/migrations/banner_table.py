"""Reads the table in which document format 2 and library format 1 stored each banner once."""

from lvbgui.storage.decoding import Json


def unpacked(value: Json, banners: dict[str, Json]) -> Json:
    """Put the banner in place of each `banner` field that holds its key."""
    if isinstance(value, list):
        return [unpacked(item, banners) for item in value]
    if not isinstance(value, dict):
        return value
    fields = {name: unpacked(item, banners) for name, item in value.items()}
    if isinstance(key := fields.get("banner"), str):
        if key not in banners:
            raise ValueError(f"the banner {key!r:.80} is missing")
        fields["banner"] = banners[key]
    return fields
