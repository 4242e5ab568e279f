"""`python -m hearts.server` prints the OpenAPI schema, from which the page's types are made."""

import json

from hearts.server.application import create_app

print(json.dumps(create_app().openapi(), indent=2))
