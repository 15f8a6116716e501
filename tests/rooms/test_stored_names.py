from pathlib import Path

from tests.support.stored_names import check_pinned, field_paths
from tiltboard.rooms.classes.state import ClassState
from tiltboard.rooms.state import RoomState


def test_rooms_and_classes_keep_the_fields_that_databases_store(request):
    found = {
        "fields of a room": field_paths(RoomState),
        "fields of a class": field_paths(ClassState),
    }
    path = Path(__file__).with_name("stored-names.json")
    check_pinned(path, found, request.config.getoption("--rewrite"))
