from benchmarks.soak_ledger import Ledger, drift, stored_prompts
from pidesk.testing import write_session


def test_the_soak_notices_what_is_lost_doubled_unapproved_or_growing(tmp_path):
    path = write_session(tmp_path, tmp_path, [(text, "Yes") for text in ("kept", "twice", "twice", "both")]).path
    path.with_name("copy.jsonl").write_bytes(path.read_bytes() + b'{"torn')
    stored = stored_prompts(tmp_path / "sessions")
    ledger = Ledger(["kept", "twice", "both", "back", "gone"], returned=["both", "back"], approved={"yes", "again"})
    assert ledger.lost(stored) == ["gone"]
    assert ledger.doubled(stored) == ["both", "twice"]
    assert ledger.unapproved(["yes", "no", "again", "again"]) == ["again", "no"]
    assert drift([0, 1, 5, 5, 6, 7, 8, 10]) == (5, 9)
