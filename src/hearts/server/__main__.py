"""`python -m hearts.server` prints the OpenAPI schema, from which the page's types are made."""

import json

from hearts.server.openapi import api_schema

print(json.dumps(api_schema(), indent=2))
