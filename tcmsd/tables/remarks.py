"""The warnings about some rows of a file. Each is given once, after the last row, with the rows' numbers."""

from tcmsd.language import marked

WITHOUT_VALUE = marked(
    "{name} has an error such as #REF!, or a formula with no stored value, in {rows}; "
    "those cells are read as empty, so correct them in Excel."
)
HIDDEN = marked(
    "{name} has hidden or filtered rows, in {rows}; they are read like the others, "
    "so delete them if they do not belong."
)
STRUCK = marked(
    "{name} has hidden or struck-out text in {rows}; it is read like any other, "
    "so delete it if it does not hold."
)
FURNITURE = marked("{name} has totals, notes or banners in {rows}; they are not records, and are left out.")
STRAY_QUOTES = marked(
    "{name} has a stray quote in {rows}; the lines between two such quotes are read as records of their own, "
    "so check them."
)
