"""An OpenAPI schema as lines, one for each thing that the manual lets a client rely on.

A field is named by its JSON path, and is left out unless the manual names it. The names of the
schema's components appear nowhere, so they may change.
"""

import json
import re

SOCKETS = {"/api/tables/{id}/events": "SocketMessage", "/api/pads/{id}/events": "PadMessage"}
# These shapes recur in many answers. Each is spelled out only for the route that reads it.
RECURRING = {
    "/api/tables/{id}": "the table",
    "/api/pads/{id}": "the pad",
    "/api/rules/{code}": "the rules",
}


def schema_lines(schema, manual):
    code = " ".join(re.findall(r"(?s)```.*?```|`[^`\n]+`", manual))
    shapes = Shapes(schema["components"]["schemas"], set(re.findall(r"[\w-]+", code)))
    for path, name in RECURRING.items():
        answer = schema["paths"][path]["get"]["responses"]["200"]["content"]["application/json"]
        shapes.recurring[answer["schema"]["$ref"]] = (f"GET {path} 200 $", name)
    for path, methods in schema["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            # The manual lists a table's actions by their last word alone.
            action = path.removeprefix("/api/tables/{id}/")
            if re.search(rf"`({re.escape(route)}|{re.escape(action)})[`?]", manual):
                yield from shapes.route_lines(route, operation)
    for path, name in SOCKETS.items():
        yield from shapes.lines(f"WS {path} $", {"$ref": name}, sent=False)


class Shapes:
    def __init__(self, components, documented):
        self.components, self.documented = components, documented
        self.recurring = {}

    def route_lines(self, route, operation):
        queries = [each for each in operation.get("parameters", []) if each["in"] == "query"]
        needed = [each["name"] for each in queries if each.get("required")]
        yield f"{route} query needs {', '.join(needed) or '-'}"
        for each in queries:
            if each["name"] in self.documented:
                yield from self.lines(f"{route} query {each['name']}", each["schema"], sent=True)
        body = operation.get("requestBody", {}).get("content", {}).get("application/json")
        if body and route != "POST /api/reviews":  # formats.md promises the record
            yield from self.lines(f"{route} body $", body["schema"], sent=True)
        for status, answer in operation["responses"].items():
            for media, content in answer.get("content", {}).items() if status < "3" else ():
                yield f"{route} {status} {media}"
                if media == "application/json":
                    yield from self.lines(f"{route} {status} $", content["schema"], sent=False)

    def choices(self, shape):
        if "$ref" in shape:
            return self.choices(self.components[shape["$ref"].rpartition("/")[2]])
        options = shape.get("anyOf") or shape.get("oneOf")
        return [each for option in options for each in self.choices(option)] if options else [shape]

    def lines(self, path, shape, *, sent):
        """What a client sends may come to take more types, but what it is told may not."""
        home, name = self.recurring.get(shape.get("$ref"), (path, ""))
        if home != path:
            yield f"{path}: {name}"
            return
        choices = self.choices(shape)
        types = sorted({each.get("type", "anything") for each in choices})
        for kind in types if sent else ["|".join(types)]:
            # A client may leave a field out, so nothing more is promised of null.
            if not (sent and kind == "null"):
                yield f"{path}: {kind}"
        for each in choices:
            yield from (f"{path} = {json.dumps(value)}" for value in values_of(each))
            if "items" in each:
                yield from self.lines(f"{path}[]", each["items"], sent=sent)
            elif "properties" in each:
                fields = each["properties"]
                tags = values_of(fields.get("type", fields.get("kind", {}))) if choices[1:] else []
                for tagged in [f"{path}<{tag}>" for tag in tags] or [path]:
                    yield from self.field_lines(tagged, each, sent=sent)
            elif isinstance(values := each.get("additionalProperties"), dict):
                yield from self.lines(f"{path}.*", values, sent=sent)

    def field_lines(self, path, shape, *, sent):
        required = shape.get("required", [])
        if sent:
            yield f"{path} needs {', '.join(sorted(required)) or '-'}"
        for name, field in shape["properties"].items():
            if name in self.documented:
                maybe = "" if sent or name in required else "?"
                yield from self.lines(f"{path}.{name}{maybe}", field, sent=sent)


def values_of(shape):
    return shape.get("enum", [shape["const"]] if "const" in shape else [])
