from graphlib import TopologicalSorter

import grimp


def test_no_module_of_rooms_or_web_is_in_an_import_cycle():
    """The graph holds imports inside functions, and those made only for types."""
    graph = grimp.build_graph("tiltboard", cache_dir=None)
    modules = graph.find_descendants("tiltboard.rooms") | graph.find_descendants("tiltboard.web")
    imports = {module: graph.find_modules_directly_imported_by(module) for module in modules}
    assert modules <= set(TopologicalSorter(imports).static_order())
