"""Routes, templates and static files. Internal; `docs/program/http.md` lists the public routes."""
