"""What tools/fuzz_audit.py has found, each cut down to what matters."""

from audited import audit_sheet, found


def test_a_blind_nil_that_the_rules_lack_in_a_sheet_whose_headings_need_its_score(tmp_path):
    report = audit_sheet(tmp_path, "NS bags", "BN,3,4,3,2,4,3,4,2")
    assert found(report) == [("blind-nil", "2, hand 1")]
