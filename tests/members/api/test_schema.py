from drf_spectacular.validation import validate_schema
from jsonschema import Draft4Validator


def closed(node):
    """OpenAPI as JSON Schema, in which a field that is not described is a fault."""
    if not isinstance(node, dict):
        return node
    found = {key: closed(value) for key, value in node.items()}
    if found.get("nullable") and "type" in found:
        found["type"] = [found["type"], "null"]
    return found | ({"additionalProperties": False} if "properties" in found else {})


def test_the_schema_describes_the_members_own_routes(ann, member, start, set_word, go_to):
    ann.play(start("crane"), "hello audio jumpy fuzzy")
    ann.post("hint", wordId=ann.daily())
    ann.play(ann.daily(), "crane", first_try=5)
    ann.play(set_word, "hello")
    go_to("2027-02-02T12:00")
    schema = ann.get("schema").json()
    validate_schema(schema)
    assert schema["servers"] == [{"url": "/e/team"}]
    assert schema["paths"]["/api/guess"]["post"]["security"] == [{"member": []}]
    assert schema["paths"]["/api/join"]["post"]["security"] == []
    for asker in [ann, member("Bo")]:
        for route in ["me", "table", "results"]:
            described = schema["paths"][f"/api/{route}"]["get"]["responses"]["200"]["content"]
            shape = {"components": schema["components"], **described["application/json"]["schema"]}
            Draft4Validator(closed(shape)).validate(asker.get(route, date="2027-01-04").json())
