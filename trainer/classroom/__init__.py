"""A class: its roster, assignments, deadlines, homework, reports and live quizzes."""
