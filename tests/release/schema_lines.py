"""An OpenAPI schema as lines, one for each thing that a client may rely on."""

import json


def schema_lines(schema):
    for path, methods in schema["paths"].items():
        for method, operation in methods.items():
            yield from route_lines(f"{method.upper()} {path}", operation)
    for name, shape in schema["components"]["schemas"].items():
        yield from shape_lines(name, shape)


def route_lines(route, operation):
    parameters = operation.get("parameters", [])
    needed = [each["name"] for each in parameters if each.get("required")]
    body = operation.get("requestBody", {})
    yield f"{route} needs {', '.join([*needed, *['a body'] * body.get('required', False)]) or '-'}"
    for each in parameters:
        yield from shape_lines(f"{route} {each['in']} {each['name']}", each["schema"])
    yield from content_lines(f"{route} body", body)
    for status, answer in operation["responses"].items():
        if status.startswith("2"):
            yield from content_lines(f"{route} {status}", answer)


def content_lines(name, holder):
    for media, content in holder.get("content", {}).items():
        kind = "" if media == "application/json" else f" {media}"
        yield from shape_lines(name + kind, content.get("schema", {}))


def shape_lines(name, shape):
    if choices := shape.get("anyOf") or shape.get("oneOf"):
        for choice in choices:
            yield from shape_lines(name, choice)
    elif "$ref" in shape:
        yield f"{name}: {shape['$ref'].rsplit('/', 1)[1]}"
    elif "enum" in shape or "const" in shape:
        yield from (
            f"{name}: {json.dumps(value)}" for value in shape.get("enum", [shape.get("const")])
        )
    elif "items" in shape:
        yield from shape_lines(f"{name}[]", shape["items"])
    elif "properties" in shape:
        yield from field_lines(name, shape)
    elif isinstance(values := shape.get("additionalProperties"), dict):
        yield from shape_lines(f"{name}{{}}", values)
    else:
        yield f"{name}: {shape.get('type', 'anything')}"


def field_lines(name, shape):
    required = shape.get("required", [])
    # Only requests refuse unknown fields. A new required field breaks them, and not an answer.
    is_request = shape.get("additionalProperties") is False
    if is_request:
        yield f"{name} needs {', '.join(sorted(required)) or '-'}"
    for field, its_shape in shape["properties"].items():
        maybe = "" if is_request or field in required else "?"
        yield from shape_lines(f"{name}.{field}{maybe}", its_shape)
