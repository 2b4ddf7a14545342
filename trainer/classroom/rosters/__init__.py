"""Reading a list of students: pasted lines, or a register saved from a spreadsheet.

`grid` lays the file out in cells. `header`, `columns` and `rows` each make one guess, from the
`headings` and the `contents`, and say what they doubt. `roster` puts them together with whatever
the teacher has chosen in their place.
"""
