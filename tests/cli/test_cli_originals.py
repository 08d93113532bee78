from cli_support import SOURCES, calamo, finished


def test_a_changed_original_is_named_until_it_is_read_again(tmp_path):
    project, original = finished(tmp_path), tmp_path / "sources" / "courier.txt"
    original.write_text(SOURCES["courier.txt"].replace("1852", "1853"), encoding="utf-8")
    status, export = calamo("status", project), calamo("export", project)
    assert status.out.count("stale") == 3 and "1852" in export.out
    for said in (status.out, export.err):
        assert "courier.txt" in said and "register.txt" not in said
        assert "calamo run --out" in said

    calamo("run", "--out", project, "--yes")
    export = calamo("export", project)
    assert "1853" in export.out and not export.err
    assert "stale" not in calamo("status", project).out


def test_a_deleted_original_is_no_change(tmp_path):
    project = finished(tmp_path)
    (tmp_path / "sources" / "courier.txt").unlink()
    assert "stale" not in calamo("status", project).out
    assert not calamo("export", project).err
