"""Prints each preset's rulebook as JSON, from which the build prerenders the rules pages."""

import json

from hearts.core.presets import PRESETS
from hearts.rulebook.views import rulebook_view

print(json.dumps({preset: rulebook_view(preset) for preset in PRESETS}))
