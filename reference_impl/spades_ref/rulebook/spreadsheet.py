"""The blank score sheet as CSV or as a workbook, to be filled in on a computer and audited."""

import csv
from io import BytesIO, StringIO

from spades_ref.rulebook.document import bare
from spades_ref.rulebook.sheet import sheet_grid
from spades_ref.rulebook.wording import Wording, language
from spades_ref.rulesets.ruleset import Ruleset

_TEXT = "@"  # the number format under which "5/7" is not made a date


def sheet_csv(rules: Ruleset, code: str = "en") -> bytes:
    """Return the sheet as CSV, with the mark by which spreadsheets know UTF-8."""
    text = StringIO()
    csv.writer(text).writerows(sheet_grid(Wording(rules, language(code))))
    return text.getvalue().encode("utf-8-sig")


def sheet_workbook(rules: Ruleset, code: str = "en") -> bytes:
    """Return the sheet as an .xlsx workbook that prints one page wide."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Border, Font, Side
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.properties import PageSetupProperties

    words = Wording(rules, language(code))
    names, header, *hands = sheet_grid(words)
    as_text = {bare(words.say(f"sheet.{column}")) for column in ("bid", "bids", "tricks", "penalty")}
    book, line = Workbook(), Side("thin", "999999")
    sheet = book.worksheets[0]
    sheet.title = bare(words.say("heading.sheet"))
    sheet.append([bare(words.language.name(rules))])
    sheet["A1"].data_type, sheet["A1"].font = "s", Font(bold=True, size=14)  # a name is never a formula
    for row in (names, header, *hands):
        sheet.append([int(cell) if cell.isdigit() else cell or None for cell in row])
    for place, column in enumerate(sheet.iter_cols(min_row=2)):
        sheet.column_dimensions[get_column_letter(place + 1)].width = 12
        column[0].font = column[1].font = Font(bold=True)
        for cell in column[1:]:
            cell.border, cell.alignment = Border(line, line, line, line), Alignment("center")
            cell.number_format = _TEXT if header[place] in as_text else "General"
    sheet.freeze_panes = "B4"
    sheet.sheet_view.rightToLeft = words.language.locale.text_direction == "rtl"
    sheet.sheet_properties.pageSetUpPr, sheet.page_setup.fitToHeight = PageSetupProperties(fitToPage=True), 0
    data = BytesIO()
    book.save(data)
    return data.getvalue()
