from driver import opened, project_of


def order(user):
    return [unit.id for unit in user.project.plan().in_order]


async def test_a_unit_moves_with_the_cursor_and_the_move_is_undone(tmp_path):
    async with opened(project_of(tmp_path, approved=True), "4") as user:
        first, second, third, *_ = before = order(user)
        await user.press("J", "J")
        assert order(user)[:3] == [second, third, first]
        assert user.screen.rows.current.id == first and "Not approved" in user.sees
        await user.press("u", "u")
        assert order(user) == before and "Not approved" not in user.sees


async def test_a_unit_unfolds_to_its_chunks_with_their_evidence(tmp_path):
    async with opened(project_of(tmp_path), "4", "right", "down") as user:
        chunk = user.project.materials().chunk[user.screen.rows.current.id]
        assert chunk.evidence[0].quote in user.screen.detail.text
        assert chunk.id not in user.sees and "Left out" not in user.sees


async def test_what_compressing_drops_is_listed(tmp_path):
    async with opened(project_of(tmp_path), "4", "g", "end", "enter") as user:
        assert user.project.plan().in_order[0].granularity == "compressed"
        await user.press("end")
        assert "compressed" in user.screen.detail.text


async def test_the_plan_is_approved_only_when_the_operator_says_so(tmp_path):
    async with opened(project_of(tmp_path), "5") as user:
        assert "approved" in user.sees
        await user.press("n", "n", "escape")
        assert not user.project.is_approved(user.project.plan())
        await user.press("n", "enter")
        await user.reaches("TextScreen")
        assert user.project.is_approved(user.project.plan())
