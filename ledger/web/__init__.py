"""The campaign site: our pages, served inside Datasette or written out as static files."""
