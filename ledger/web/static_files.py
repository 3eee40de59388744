"""The site's scripts, styles and fonts."""

from pathlib import Path

ASSETS = Path(__file__).parent / "assets"
CONTENT_TYPES = {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2", ".svg": "image/svg+xml"}
