"""The cartridge files described in JSON Schema, for editors to complete and check them."""

from typing import Any

from .schema import CARTRIDGES, Kind


def json_schema(kind: Kind) -> dict[str, Any]:
    """The models leave open what depends on the kind, so that is filled in here."""
    model = CARTRIDGES[kind]
    schema, settings = model.model_json_schema(), model.SETTINGS.model_json_schema()
    parts = schema["$defs"] = schema["$defs"] | settings.pop("$defs", {})
    parts["Rule"]["properties"]["sets"] = settings
    parts["Identity"]["properties"]["kind"] = {"const": kind}
    for name in ("version", "date"):  # unquoted, YAML reads 1.0 and 1871 as numbers
        parts["Identity"]["properties"][name]["type"] = ["string", "number"]
    schema["properties"]["AXES"]["propertyNames"] = {"enum": model.AXIS_IDS}
    header = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return header | schema | {"title": f"A Calamo {kind} cartridge"}
