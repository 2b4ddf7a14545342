"""Reading a list of students: pasted lines, or a register saved from a spreadsheet.

`grid` lays the file out in cells. `columns` and `rows` each guess by a few rules, and say what they
doubt. `roster` puts the guesses together with the teacher's corrections. A register that they get
wrong needs no new rule, so long as they doubt it: the teacher corrects it in the grid.
"""
